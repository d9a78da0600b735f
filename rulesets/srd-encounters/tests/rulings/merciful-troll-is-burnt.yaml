title: A troll felled by a merciful blow is not put to death afterwards
with: [giving-quarter]
cast:
  ann: {from: fighter-5, stance: merciful}
  troll: {from: troll, hp: 1}
events:
- {event: roll_initiative}
- {event: attack, attacker: ann, target: troll, blow: merciful, hit: true}
- event: fight_ends
  expect: [troll.status is not dead]
