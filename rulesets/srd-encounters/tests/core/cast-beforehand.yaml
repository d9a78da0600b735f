title: Who casts a long spell before a fight
cast:
  ann: &ann {hero: yes, max_hp: 9, ac: 10, spell_slots: [2], spells: [&ward {name: ward, kind: boon, conditions: [invisible], rounds: 600, beforehand: yes, benefit: 1}]}
  miser: {hero: yes, max_hp: 9, ac: 10, spell_slots: [2], spells: [*ward], spending: never}
  loser: {hero: yes, max_hp: 9, ac: 10, spell_slots: [2], spells: [*ward], beaten: yes}
  idler: {hero: yes, max_hp: 9, ac: 10, spell_slots: [2], spells: [shield, {name: fad, kind: boon, conditions: [invisible], beforehand: yes, benefit: 0}]}
events:
  - {event: roll_initiative}
  - {event: fight, expect: "ann.spell_slots is [2]"}
  # The second time, it still lasts.
  - times: 2
    repeat: [{event: fight, expect: "[c.spell_slots[1] for c in every creature] is [1, 2, 2, 2]"}]
