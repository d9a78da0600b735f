title: Blindsight sees through Blur
cast:
  dragon: {from: young-red-dragon}
  ann: {hero: true, max_hp: 100, ac: 10}
events:
- {event: condition, target: ann, condition: blurred}
- event: attack
  attacker: dragon
  target: ann
  weapon: claw
  rolls:
    to_hit:
      faces: [15]
  expect: [ann.hp < 100]
