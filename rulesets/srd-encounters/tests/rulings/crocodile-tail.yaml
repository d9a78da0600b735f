title: The tail is for a foe that is not in the jaws
cast:
  croc: {from: giant-crocodile}
  ann: {hero: true, max_hp: 100, ac: 10}
events:
- event: auto_turn
  who: croc
  rolls:
    to_hit: [1, 15]
  expect: [ann.hp < 100]
