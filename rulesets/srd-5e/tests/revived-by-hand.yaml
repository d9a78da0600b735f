title: One who is revived by an override starts the next death saves afresh
seed: 1
cast: {ida: {from: fighter}}
events:
  - {event: damage, target: ida, amount: 12}
  - {event: turn, who: ida, rolls: {death_save: 1}, expect: [ida.failed_saves is 2]}
  - {event: override, id: ida, hp: 1, status: fighting}
  - {event: damage, target: ida, amount: 1, expect: [ida.failed_saves is 0, ida.status is dying]}
  - {event: turn, who: ida, rolls: {death_save: 2}}
  - {event: override, id: ida, hp: 1, status: fighting}
  - {event: damage, target: ida, amount: 1, expect: [ida.failed_saves is 0]}
