title: A troll that nobody can burn is not killed
cast:
  ann: {from: fighter-5}
  troll: {from: troll}
events:
- {event: roll_initiative}
- {event: damage, target: troll, amount: 84, type: slashing, source: ann}
- event: fight_ends
  expect: [troll.status is not dead]
