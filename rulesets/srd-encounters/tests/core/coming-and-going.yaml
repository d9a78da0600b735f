title: Those who join late, or leave
cast:
  ann: {hero: yes, max_hp: 9, ac: 10, initiative: 20, side: guild}
  orc: {max_hp: 9, ac: 10, initiative: 10}
  elk: {max_hp: 9, ac: 10, initiative: 5, side: heroes}
events:
  - event: next_turn
    expect:
      - with_the_heroes("guild") and with_the_heroes("heroes") and not with_the_heroes("monsters")
  # Its count has not passed.
  - {event: enter, id: bo, max_hp: 9, ac: 10, initiative: 20}
  - {event: leave, id: elk, expect: in_turn is ann}
  - {event: condition, target: ann, condition: deafened, rounds: 1}
  # Her turn ends only once, and the one in which it started does not count.
  - {event: next_turn, expect: [in_turn is bo, deafened in ann.conditions]}
  - {event: leave, id: bo, expect: in_turn is none}
  - {event: damage, target: ann, amount: 99, expect: first_standing is orc}
