title: Initiative, rounds and latecomers
cast:
  ann: {hero: yes, max_hp: 10, ac: 10, dexterity: 14}
  bob: {hero: yes, max_hp: 10, ac: 10, initiative_bonus: 2}
  orc: {max_hp: 10, ac: 10}
events:
  # 10 + 2 and 10 + 2 tie, and Ann has the higher Dexterity.
  - event: roll_initiative
    rolls: {initiative: [10, 10, 15]}
    expect:
      - order is [orc, ann, bob]
      - round is 1
  - event: next_turn
    expect:
      - orc.acting
  - event: enter
    id: wolf
    max_hp: 5
    ac: 10
    rolls: {initiative: 13}
    expect:
      - order is [orc, wolf, ann, bob]
  - event: next_turn
    expect:
      - wolf.acting and not orc.acting
  - event: leave
    id: wolf
    expect:
      - order is [orc, ann, bob]
  - event: next_turn
    expect:
      - ann.acting
  # The stable are passed over.
  - {event: damage, target: bob, amount: 10}
  - {event: stabilise, target: bob}
  - event: next_turn
    expect:
      - orc.acting
      - round is 2
  - event: fight_ends
    expect:
      - winner is none
      - not orc.beaten and not bob.beaten
  # With no fight under way, the next turn begins one.
  - event: next_turn
    rolls: {initiative: [20, 1, 1]}
    expect:
      - ann.acting
      - round is 1
