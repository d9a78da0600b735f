title: Margins of ten, natural 20s and 1s, and the penalty that a turn's end lifts
seed: 1
cast: {val: {}, orc: {hp: 100}}
events:
  - {event: strike, attacker: val, target: orc, rolls: {die: 19, damage: 5}, expect: [orc.hp is 90]}
  - {event: strike, attacker: val, target: orc, rolls: {die: 13}, expect: [val.penalty is 10]}
  - {event: strike, attacker: val, target: orc, rolls: {die: 20, damage: 5}, expect: [orc.hp is 80]}
  - {event: turn_ends, who: val, expect: [val.penalty is 0]}
  - {event: blast, target: orc, damage: 6d6, difficulty: 20, rolls: {damage: 11, die: 3}, expect: [orc.hp is 58]}
  - {event: blast, target: orc, damage: 11, difficulty: 8, rolls: {die: 1}, expect: [orc.hp is 47]}
  - {event: blast, target: orc, damage: 11, difficulty: 20, rolls: {die: 13}, expect: [orc.hp is 42]}
  - {event: blast, target: orc, damage: 11, difficulty: 20, rolls: {die: 20}, expect: [orc.hp is 42]}
