title: Hunter's Mark and Colossus Slayer
cast:
  wren: {from: ranger-5}
  orc: {max_hp: 60, ac: 12, count: 2}
events:
  # + 9 to hit with Archery. 1d8 + 4 + 1d6, and 1d8 more once the orc is hurt.
  - event: auto_turn
    who: wren
    rolls: {to_hit: [3, 3], damage: [18, 26]}
    expect:
      - orc1.hp is 16
      - wren.spell_slots is [3, 2]
  - {event: move_mark, who: wren, target: orc2, refused: has not dropped yet}
  - {event: damage, target: orc1, amount: 16}
  - event: auto_turn
    who: wren
    rolls: {to_hit: [2, 3], damage: 18}
    expect:
      - orc2.hp is 42
      - wren.spell_slots is [3, 2]
