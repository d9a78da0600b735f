title: The wild die saves a poor roll, a raise wounds, and an extra has no wild die
seed: 1
cast: {red: {fighting: 8}, thug: {wild_card: false}}
events:
  - {event: attack, attacker: thug, target: red, rolls: {trait: 5}, expect: [not red.shaken]}
  - {event: attack, attacker: thug, target: red, rolls: {trait: 7, damage: 5}, expect: [red.shaken, red.wounds is 0]}
  - {event: attack, attacker: thug, target: red, rolls: {trait: 7, damage: 5}, expect: [red.wounds is 1]}
  - {event: attack, attacker: red, target: thug, refused: cannot act}
  - {event: turn, who: red, rolls: {trait: 4, wild: 1}, expect: [red.shaken]}
  - {event: turn, who: red, rolls: {trait: 1, wild: 5}, expect: [not red.shaken]}
  - {event: attack, attacker: red, target: thug, rolls: {trait: 2, wild: 10, damage: 9}, expect: [out(thug)]}
