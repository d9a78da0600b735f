title: In a turn that is played for someone, a spell of level 2 is worth countering
rules: ../homebrew.house
cast:
  ilsa: {hero: yes, max_hp: 99, ac: 10, spells: [counterspell], spell_slots: [0, 0, 1]}
  mage: {max_hp: 99, ac: 10, spell_slots: [1, 1]}
events:
  - {event: befall, who: mage, what: take_over}
  - {event: cast, caster: mage, spell: {name: zap, kind: darts, damage: 9}, targets: [ilsa], expect: ilsa.hp is 90}
  - {event: cast, caster: mage, spell: {name: zap, kind: darts, damage: 9}, slot: 2, targets: [ilsa], expect: ilsa.hp is 90}
