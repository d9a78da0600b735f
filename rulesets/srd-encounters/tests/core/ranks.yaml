title: A spellcaster stands at the back, unless it is made for the front
events:
  - {event: enter, id: ann, max_hp: 9, spell_slots: [1], armour: [scale mail], expect: ann.rank is back}
  - {event: enter, id: bo, max_hp: 9, spell_slots: [1], armour: [chain mail], expect: bo.rank is front}
  - {event: enter, id: cy, max_hp: 9, ac: 10, spell_slots: [1], multiattack: [[claw, claw]], expect: cy.rank is front}
  - {event: enter, id: di, max_hp: 9, ac: 10, spell_slots: [1], attacks_per_action: 2, expect: di.rank is front}
  - {event: enter, id: ed, classes: [paladin-2], expect: ed.rank is front}
