title: A druid out of slots becomes a bear
cast:
  fern: {from: druid-8, spell_slots: []}
  orc: {max_hp: 99, ac: 10}
events:
  - event: auto_turn
    who: fern
    expect:
      - fern.beast_hp is 34 and fern.ac is 11 and fern.rank is front
  # 1d8 + 4 and 2d6 + 4
  - event: auto_turn
    who: fern
    rolls: {to_hit: [5, 5], damage: [12, 16]}
    expect:
      - orc.hp is 71
  - event: damage
    target: fern
    amount: 40
    expect:
      - fern.hp is fern.max_hp - 6
      - fern.ac is 16 and fern.strength is 10
  - {event: wild_shape, who: fern}
  - event: fight_ends
    expect:
      - fern.temp_hp is 0 and fern.ac is 16
  - {event: wild_shape, who: fern, refused: no Wild Shape left}
