title: Innate Sorcery, and a dragon's gifts
cast:
  ann: {classes: [sorcerer-7], charisma: 16, dexterity: 14, spells: [fire bolt, burning hands]}
  orc: {max_hp: 500, ac: 10}
events:
  # 6 + 6 × 4, and 1 for each level. 10 + 2 + 3.
  - {event: use, who: ann, feature: innate sorcery, expect: [ann.max_hp is 37, ann.ac is 15]}
  # The DC is 8 + 3 + 3 + 1. Elemental Affinity adds 3.
  - {event: cast, caster: ann, spell: burning hands, targets: [orc], rolls: {damage: 21, save: 14},
    expect: [orc.hp is 479]}
  - {event: cast, caster: ann, spell: fire bolt, targets: [orc], rolls: {to_hit: {faces: [1, 2]}}}
  - {event: damage, target: ann, amount: 10, type: fire, expect: [ann.hp is 32]}
  - {event: use, who: ann, feature: innate sorcery}
  - {event: use, who: ann, feature: innate sorcery, expect: [ann.sorcery_points is 5]}
  - {event: override, id: ann, sorcery_points: 0}
  - {event: short_rest, expect: [ann.sorcery_points is 3]}
