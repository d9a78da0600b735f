title: When concentration calls for a save
cast:
  lich: {max_hp: 99, ac: 10, spell_slots: [2], legendary_resistances: 1}
  rat: {max_hp: 1, ac: 10}
events:
  - {event: cast, caster: lich, spell: &glow {name: glow, kind: boon, conditions: [invisible], concentration: yes}}
  - {event: damage, target: lich, amount: 0}
  # Legendary Resistance is not spent on it.
  - {event: damage, target: lich, amount: 1, rolls: {save: 9}, offered: {legendary_resistance: []}, expect: not lich.focused}
  # There is nothing to keep up on the dead.
  - {event: cast, caster: lich, spell: *glow, targets: [rat]}
  - {event: damage, target: rat, amount: 1}
  - {event: damage, target: lich, amount: 1, expect: not concentrating(lich)}
