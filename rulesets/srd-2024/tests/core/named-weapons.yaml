title: A weapon that is written out keeps the mastery of its kind
cast:
  ann: {classes: [fighter-1], strength: 16, attacks: [{name: woe, like: greatsword, damage: 3d6, type: slashing}]}
  bo: {classes: [fighter-1], dexterity: 12, attacks: ["crossbow, light", "crossbow, heavy"], masteries: [light crossbow]}
  cy: {classes: [fighter-1], strength: 16, attacks: [lance], fighting_style: [dueling], masteries: []}
  orc: {max_hp: 100, ac: 10}
events:
  - {event: attack, attacker: ann, target: orc, rolls: {to_hit: 1}, expect: ['ann.masteries is ["greatsword"]', orc.hp is 97]}
  - {event: attack, attacker: bo, target: orc, hit: true, rolls: {damage: 2}, expect: [orc.speed is 20]}
  # It is heavy, and a Dexterity of 12 is too little.
  - {event: attack, attacker: bo, target: orc, weapon: "crossbow, heavy", rolls: {to_hit: {faces: [19, 1]}}, expect: [orc.hp is 95]}
  # A lance takes both hands, so Dueling adds nothing to the least of 1d10 + 3.
  - {event: attack, attacker: cy, target: orc, hit: true, rolls: {damage: 4}, expect: [orc.hp is 91]}
