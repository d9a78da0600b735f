title: Spells of one's own, with the smallest figures
cast:
  ann: {hero: yes, max_hp: 20, hp: 10, ac: 10, wisdom: 2, spellcasting: wisdom, spell_slots: [9, 0, 1], conditions: [deafened]}
  orc: {max_hp: 99, ac: 10, resistances: [force unless magical]}
  ghoul: {max_hp: 20, hp: 10, ac: 10, type: undead}
events:
  - {event: cast, caster: ann, spell: {name: sting, damage: 1, second_damage: 1, second_type: fire}, targets: [orc], rolls: {save: 1}, expect: orc.hp is 97}
  - {event: cast, caster: ann, spell: {name: dart, kind: darts, damage: 2, per_level: 1d1}, slot: 3, targets: [orc], expect: orc.hp is 93}
  - {event: cast, caster: ann, spell: {name: balm, healing: 1, plus_modifier: no, targets: 2}, targets: [ann, ghoul], expect: [ann.hp is 11, ghoul.hp is 10]}
  # 1 - 4 heals nothing.
  - {event: cast, caster: ann, spell: cure wounds, targets: [ann], rolls: {healing: -3}, expect: ann.hp is 11}
  - event: cast
    caster: ann
    spell: {name: rinse, kind: other, cures: [deafened]}
    expect:
      - count(ann.conditions) is 0
      - aim_of(bless) is friend and aim_of(cure_wounds) is friend and aim_of(magic_missile) is foe
