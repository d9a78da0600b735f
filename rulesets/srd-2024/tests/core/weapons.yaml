title: Weapons whose figures have changed
cast:
  ann: {classes: [fighter-1], masteries: [hand crosbow]}
  orc: {max_hp: 500, ac: 10}
events:
  - {event: attack, attacker: ann, target: orc, weapon: trident, hit: true, two_handed: true, rolls: {damage: 10},
    expect: [orc.hp is 490]}
  - {event: attack, attacker: ann, target: orc, weapon: musket, hit: true, rolls: {damage: 12},
    expect: [orc.hp is 478]}
  - {event: attack, attacker: ann, target: orc, weapon: lance, hit: true, rolls: {damage: 11}, refused: "11"}
  - {event: turn, who: ann,
    expect: ['ann.not_modelled is ["mastery of hand crosbow, which is no weapon that has one"]']}
