title: Uses come back with any turn, with one's own, in a lull, or with a rest
cast:
  ann:
    hero: yes
    max_hp: 20
    ac: 10
    features: [{name: jab, uses: 1, back_on: any_turn}, {name: feint, uses: 1, back_on: own_turn}]
  orc: {max_hp: 99, ac: 10}
events:
  - {event: turn, who: ann}
  - {event: use, who: ann, feature: &jab {name: jab, uses: 1, back_on: any_turn}}
  - {event: turn, who: orc, expect: "[uses_left(ann, f) for f in ann.features] is [1, 1]"}
  - {event: use, who: ann, feature: &feint {name: feint, uses: 1, back_on: own_turn}}
  - {event: turn, who: orc, expect: "[uses_left(ann, f) for f in ann.features] is [1, 0]"}
  - {event: turn, who: ann, expect: "[uses_left(ann, f) for f in ann.features] is [1, 1]"}
  - {event: use, who: ann, feature: *feint}
  - {event: time_passes, rounds: 1, expect: "[uses_left(ann, f) for f in ann.features] is [1, 1]"}
  - {event: enter, id: bo, classes: [fighter-1, barbarian-1], second_winds: 0, rages: 0}
  - {event: short_rest, who: bo, expect: [bo.second_winds is 1, bo.rages is 0]}
