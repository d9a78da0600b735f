title: Hiding takes a 15, and makes one invisible
cast:
  ann: {from: wizard-1}
  zoe: {max_hp: 10, ac: 10, hero: true, hidden: true}
  orc: {max_hp: 500, ac: 10, wisdom: 30}
events:
  - {event: hide, who: ann, rolls: {stealth: 12}, expect: [not ann.hidden, invisible in zoe.conditions]}
  - {event: hide, who: ann, rolls: {stealth: 13}, expect: [ann.hidden, invisible in ann.conditions]}
  - {event: attack, attacker: ann, target: orc, weapon: dagger, rolls: {to_hit: {faces: [1, 15]}, damage: 3},
    expect: [orc.hp is 497, invisible not in ann.conditions]}
  - {event: hide, who: ann, rolls: {stealth: 13}}
  - {event: cast, caster: ann, spell: mage armor, expect: [not ann.hidden]}
  - {event: time_passes, rounds: 1, expect: [not zoe.hidden, invisible not in zoe.conditions]}
