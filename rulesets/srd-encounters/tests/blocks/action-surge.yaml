# SRD 5.1, Action Surge.
title: One more action, once in a turn
cast:
  ann: {hero: yes, max_hp: 9, ac: 10, level: 17, action_surges: 5}
events:
  - {times: 2, repeat: [{event: action_surge, who: ann}]}
  - {event: turn, who: ann}
  - {event: action_surge, who: ann, expect: ann.actions_left is 2}
  - {event: dodge, who: ann, expect: ann.actions_left is 1}
  - {event: action_surge, who: ann, refused: in this turn already}
  - {event: time_passes, rounds: 1}
  - {event: action_surge, who: ann}
