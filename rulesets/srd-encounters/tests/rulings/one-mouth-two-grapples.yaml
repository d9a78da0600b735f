title: A snake holds one creature at a time
cast:
  snake: {from: giant-constrictor-snake}
  ann: {hero: true, max_hp: 100, ac: 10}
  bo: {hero: true, max_hp: 100, ac: 10}
events:
- {event: attack, attacker: snake, target: ann, weapon: constrict, hit: true}
- event: attack
  attacker: snake
  target: bo
  weapon: constrict
  hit: true
  expect: [not (restrained in ann.conditions and restrained in bo.conditions)]
