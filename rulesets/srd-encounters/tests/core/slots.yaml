title: Slots of every level, and cantrips that grow
cast:
  ann: {hero: yes, max_hp: 20, ac: 10, caster_level: 4, spell_slots: [1, 1, 1, 1, 1, 1, 1, 1, 1]}
events:
  - event: turn
    who: ann
    expect:
      - all([lowest_slot(ann, n) is n for n in [1, 2, 3, 4, 5, 6, 7, 8, 9]])
      - cantrip_dice(ann) is 1
  - {event: cast, caster: ann, spell: shield, expect: "lowest_slot(ann, 1) is 2"}
  - {event: cast, caster: ann, spell: shield, refused: no spell slot of level 1}
  - {event: override, id: ann, caster_level: 23, expect: cantrip_dice(ann) is 4}
