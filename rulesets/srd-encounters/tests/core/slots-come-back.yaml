# SRD 5.1, Arcane Recovery.
title: Slots come back by a short rest, the highest first, and none above the fifth
cast:
  ann: {hero: yes, max_hp: 9, ac: 10, level: 20, features: [arcane recovery], spell_slots: [1, 1, 1, 1, 1, 1]}
  bo: {hero: yes, max_hp: 9, ac: 10, level: 20, features: [arcane recovery], spell_slots: [0, 0, 0], max_spell_slots: [1, 1, 1]}
events:
  # With nothing to get back, the use is kept.
  - {event: short_rest, who: ann}
  - {event: override, id: ann, spell_slots: [0, 0, 0, 0, 0, 0]}
  # 5 + 4 + 1, and 3 + 2 + 1.
  - {event: short_rest, expect: ["ann.spell_slots is [1, 0, 0, 1, 1, 0]", "bo.spell_slots is [1, 1, 1]"]}
