title: Under oh-injury a troll at 0 opens the window, so that it can be captured or burnt
with: [oh-injury]
cast:
  ann: {from: fighter-5}
  troll: {from: troll}
events:
- event: damage
  target: troll
  amount: 84
  type: slashing
  source: ann
  answers: {you_can_kill: capture}
  expect: [troll.status is captured]
