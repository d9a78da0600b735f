# SRD 5.1, Rage.
title: A rage ends after a turn with no attack and no damage
cast: {bo: {from: barbarian-5}, orc: {from: orc}}
events:
  - {event: roll_initiative, rolls: {initiative: [20, 1]}}
  - {event: next_turn}
  - {event: rage, who: bo}
  - {times: 2, repeat: [{event: next_turn}]}
  - {event: next_turn, expect: [raging not in bo.conditions]}
