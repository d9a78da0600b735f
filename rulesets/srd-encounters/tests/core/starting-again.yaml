title: Initiative can be rolled again, and a fight can end in mid-turn
cast:
  ann: {hero: yes, max_hp: 9, ac: 10, initiative: 20}
events:
  - {event: next_turn, expect: [under_way, first_standing is ann]}
  - {event: fight_ends, expect: [winner is "heroes", ann.initiative is 0, not ann.acting]}
  - {event: enter, id: orc, max_hp: 9, ac: 10}
  - {event: condition, target: ann, condition: deafened, rounds: 1}
  - {event: next_turn, rolls: {initiative: [20, 1]}, expect: [winner is none, "friends_with(ann) is [ann]"]}
  - event: roll_initiative
    surprised: monsters
    rolls: {initiative: [1, 20]}
    expect:
      - order is [orc, ann] and in_turn is none
      - deafened not in ann.conditions and rounds_fought is 3
  - {event: next_turn}
  - {event: dodge, who: orc, refused: is surprised}
  - {event: next_turn, expect: not orc.surprised}
  - {event: roll_initiative, surprised: heroes, rolls: {initiative: [1, 20]}}
  - {event: fight_ends, expect: [not ann.surprised, not stalled]}
  - {event: damage, target: ann, amount: 99}
  - {event: damage, target: orc, amount: 99, expect: heroes_hp_lost is 9}
  - {event: next_turn, refused: Nobody is left}
