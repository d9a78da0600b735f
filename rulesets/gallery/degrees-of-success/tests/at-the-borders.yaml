title: Each margin at its border, and a plain success that is not doubled
seed: 1
cast: {val: {}, orc: {}}
events:
  - {event: strike, attacker: val, target: orc, rolls: {die: 18, damage: 5}, expect: [orc.hp is 35]}
  - {event: turn_ends, who: val}
  - {event: strike, attacker: val, target: orc, rolls: {die: 9, damage: 5}, expect: [orc.hp is 30]}
  - {event: blast, target: orc, damage: 4, difficulty: 19, rolls: {die: 3}, expect: [orc.hp is 26]}
  - {event: blast, target: orc, damage: 4, difficulty: 19, rolls: {die: 11}, expect: [orc.hp is 22]}
