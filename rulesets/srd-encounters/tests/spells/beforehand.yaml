title: Spells that last for hours are cast before a fight, and paid for
cast:
  ann: {max_hp: 100, ac: 12, hero: yes, wisdom: 16, spell_dc: 15, spell_slots: [4, 3, 3, 3, 3, 1, 1, 1, 1],
    spells: [mage armor, false life, aid, death ward, mind blank, foresight], dexterity: 14}
  bo: {max_hp: 100, ac: 10, hero: yes, wisdom: 16, spell_dc: 15, spell_slots: [4, 3, 3, 3, 3, 1, 1, 1, 1],
    spells: [mage armor], armour: [leather]}
  cy: {max_hp: 100, ac: 10, hero: yes, wisdom: 16, spell_dc: 15, spell_slots: [4, 3, 3, 3, 3, 1, 1, 1, 1],
    spells: [mage armor], spending: never}
  imp: {max_hp: 1, ac: 1, innate_spells: [{spell: invisibility}]}
events:
  - {event: fight, rolls: {false_life: 8},
    expect: [ann.ac is 15, ann.temp_hp is 8, ann.max_hp is 105, 'ann.spell_slots is [2, 2, 3, 2, 3, 1, 1, 0, 0]', 'bo.spell_slots[1] is 4', cy.ac is 10]}
  - {event: enter, id: rat, max_hp: 1, ac: 1}
  - {event: fight, expect: ['ann.spell_slots is [2, 2, 3, 2, 3, 1, 1, 0, 0]']}
