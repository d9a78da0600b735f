title: Figures that the bestiary corrects
cast:
  fanatic: {from: cult-fanatic}
  basilisk: {from: basilisk}
  kraken: {from: kraken}
  worm: {from: purple-worm}
events:
- event: turn
  who: fanatic
  expect: [fanatic.max_hp is 33, basilisk.ac is 15, 'kraken.attacks["bite"].to_hit is 17', 'worm.attacks["bite"].to_hit
      is 14']
