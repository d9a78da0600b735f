title: A Champion's turn, and Indomitable
cast:
  ann: {from: fighter-9, hp: 10}
  orc: {max_hp: 200, ac: 10}
events:
  # Second Wind is 1d10 + 9. Four attacks of 1d8 + 5 + 2, and the 19 is critical.
  - event: auto_turn
    who: ann
    rolls: {healing: 19, to_hit: [2, 19, 1, 2], damage: [15, 23, 8]}
    expect:
      - ann.hp is 29
      - orc.hp is 154
  - event: saving_throw
    who: ann
    ability: wisdom
    dc: 15
    rolls: {save: 1}
    answers: {indomitable: accept}
    expect:
      - ann.indomitable is 1
  - event: saving_throw
    who: ann
    ability: wisdom
    dc: 15
    rolls: {save: [1, 14]}
    expect:
      - ann.indomitable is 0
