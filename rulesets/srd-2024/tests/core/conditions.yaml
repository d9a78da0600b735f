title: The stunned keep their speed, and stone is not proof against poison
cast:
  ann: {max_hp: 500, ac: 10}
  bo: {max_hp: 500, ac: 10}
events:
  - {event: condition, target: ann, condition: stunned, expect: [ann.speed is 30]}
  - {event: condition, target: bo, condition: petrified, expect: [bo.speed is 0]}
  - {event: damage, target: bo, amount: 10, type: poison, expect: [bo.hp is 495]}
  - {event: damage, target: bo, amount: 10, expect: [bo.hp is 490]}
