title: A hero whom a monster drops is dying, and does not roll for instant death
seed: 6
with: [giving-quarter]
cast:
  ann: {from: fighter-5}
  orc: {from: orc}
events:
- event: damage
  target: ann
  amount: 44
  source: orc
  expect: [ann.status is dying]
