title: A bonus-action spell leaves room only for a cantrip
cast:
  maeve: {from: cleric-5, hp: 1}
  orc: {max_hp: 99, ac: 10}
events:
  - {event: turn, who: maeve}
  # 1d4 + 4 for Wisdom + 3 for Disciple of Life.
  - event: cast
    caster: maeve
    spell: healing word
    targets: [maeve]
    rolls: {healing: 11}
    expect:
      - maeve.hp is 12
  - {event: cast, caster: maeve, spell: bless, refused: no other but a cantrip}
  # 2d8 at level 5, against DC 15.
  - event: cast
    caster: maeve
    spell: sacred flame
    targets: [orc]
    rolls: {damage: 16, save: 14}
    expect:
      - orc.hp is 83
  - {event: turn, who: maeve}
  # 2d8 + 4 + 4 with a slot of level 2.
  - event: cast
    caster: maeve
    spell: cure wounds
    slot: 2
    targets: [maeve]
    rolls: {healing: 24}
    expect:
      - maeve.hp is 36
      - maeve.spell_slots is [3, 2, 2]
  - {event: cast, caster: maeve, spell: healing word, refused: no other but a cantrip}
