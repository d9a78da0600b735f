title: Counterspell calls for a save, and wastes no slot
answers: {counterspell: true}
cast:
  ann: {from: wizard-5, spells: [fireball]}
  mage: {from: mage}
events:
  # The mage's DC is 14, and Ann's save is +2. Its three uses are shared with Shield.
  - {event: cast, caster: ann, spell: fireball, targets: [mage], rolls: {save: 11},
    expect: [mage.hp is mage.max_hp, 'ann.spell_slots[3] is 2']}
  - {event: turn, who: mage}
  - {event: cast, caster: ann, spell: fireball, targets: [mage], rolls: {save: [12, 1], damage: 8},
    expect: [mage.hp is mage.max_hp - 8, 'ann.spell_slots[3] is 1']}
  - {event: turn, who: mage}
  - {event: cast, caster: ann, spell: fireball, targets: [mage], rolls: {save: 1},
    expect: ['not innately(mage, shield)']}
  # Its Fireball is of level 4.
  - {event: override, id: ann, max_hp: 100, hp: 100}
  - {event: cast, caster: mage, spell: fireball, targets: [ann], rolls: {damage: 54, save: 1}, expect: [ann.hp is 46]}
