# SRD 5.1, Long Rest: it needs at least 1 hit point at the start. The stable hero only wakes.
title: A long rest begun at 0 hit points gives nothing
cast: {bo: {from: fighter-5, max_hp: 40}}
events:
  - {event: damage, target: bo, amount: 40}
  - {event: stabilise, target: bo}
  - {event: long_rest, rolls: {hours_out: 4}, expect: [bo.hp is 1]}
