title: One whose turn is played for it gets out of a zone half the time
rules: ../homebrew.house
cast:
  ann: {hero: yes, max_hp: 20, ac: 10, effects: [{name: fumes, zone: {at: target_turn_ends, type: poison}, dice: 1}]}
  bo: {hero: yes, max_hp: 20, ac: 10, effects: [{name: glow}]}
events:
  - {event: befall, who: bo, what: close_turn}
  - {event: befall, who: ann, what: close_turn, rolls: {way_out: 1}, expect: count(ann.effects) is 1}
  - {event: befall, who: ann, what: close_turn, rolls: {way_out: 2}, expect: count(ann.effects) is 0}
