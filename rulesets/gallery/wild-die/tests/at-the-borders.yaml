title: Meeting parry is a hit, only the shaken recover, and a fourth wound ends it
seed: 1
cast: {red: {wounds: 2}, thug: {wild_card: false}}
events:
  - {event: turn, who: red, expect: [not red.shaken]}
  - {event: attack, attacker: thug, target: red, rolls: {trait: 5, damage: 9}, expect: [red.wounds is 3, not out(red)]}
  - {event: attack, attacker: thug, target: red, rolls: {trait: 5, damage: 5}, expect: [out(red)]}
  - {event: turn, who: red, expect: [red.shaken]}
