title: Each caster picks the spell that the moment calls for
cast:
  tam: {max_hp: 200, ac: 10, hero: yes, strength: 18, attacks: [greatsword], attacks_per_action: 2}
  ann: {max_hp: 100, ac: 10, hero: yes, wisdom: 16, spell_dc: 15, spell_slots: [4, 3, 3, 3, 3, 1, 1, 1, 1],
    spells: [haste]}
  bea: {max_hp: 100, ac: 10, hero: yes, wisdom: 16, spell_dc: 15, spell_slots: [4, 3, 3, 3, 3, 1, 1, 1, 1],
    spells: [heal, mass heal]}
  cy: {max_hp: 100, ac: 10, hero: yes, wisdom: 16, spell_dc: 15, spell_slots: [4, 3, 3, 3, 3, 1, 1, 1, 1],
    spells: [lesser restoration]}
  di: {max_hp: 100, ac: 10, hero: yes, wisdom: 16, spell_dc: 15, spell_slots: [4, 3, 3, 3, 3, 1, 1, 1, 1],
    spells: [dispel magic]}
  ed: {max_hp: 100, ac: 10, hero: yes, wisdom: 16, spell_dc: 15, spell_slots: [0, 3],
    spells: [flaming sphere]}
  flo: {max_hp: 100, ac: 10, hero: yes, wisdom: 16, spell_dc: 15, spell_slots: [4, 3, 3, 3, 3, 1, 1, 1, 1],
    spells: [power word kill, power word stun]}
  gus: {max_hp: 100, ac: 10, hero: yes, wisdom: 16, spell_dc: 15, spell_slots: [4, 3, 3, 3, 3, 1, 1, 1, 1],
    spells: [banishment]}
  hal: {max_hp: 100, ac: 10, hero: yes, wisdom: 16, spell_dc: 15, spell_slots: [],
    spells: [shillelagh, spare the dying], attacks: [club]}
  ida: {max_hp: 100, ac: 10, hero: yes, wisdom: 16, spell_dc: 15, spell_slots: [4, 3, 3, 3, 3, 1, 1, 1, 1],
    spells: [goodberry]}
  jo: {max_hp: 100, ac: 10, hero: yes, wisdom: 16, spell_dc: 15, spell_slots: [4, 3, 3, 3, 3, 1, 1, 1, 1],
    spells: [earthquake]}
  kit: {max_hp: 100, ac: 10, side: heroes, wisdom: 16, spell_dc: 15, spell_slots: [0, 0, 1, 1],
    spells: [fireball]}
  orc: {max_hp: 300, ac: 10, targeting: first, spell_slots: [0, 9], spell_dc: 15, rank: front}
  imp: {max_hp: 90, ac: 10, targeting: first, multiattack: [[mace, mace]], attacks: [mace]}
events:
  - {event: auto_turn, who: ann, expect: [hasted in tam.effects]}
  - {event: auto_turn, who: tam, rolls: {to_hit: [1, 1, 1]}}
  # Heal waits until a friend could drop in a round.
  - {event: damage, target: tam, amount: 100}
  - {event: auto_turn, who: bea, rolls: {to_hit: 1}, expect: [tam.hp is 100]}
  - {event: damage, target: tam, amount: 97}
  - {event: override, id: bea, spell_slots: [1, 0, 0, 0, 0, 1]}
  - {event: auto_turn, who: bea, expect: [tam.hp is 73]}
  - {event: override, id: bea, spell_slots: [1, 0, 0, 0, 0, 0, 0, 0, 1]}
  - {event: damage, target: tam, amount: 70}
  - {event: auto_turn, who: bea, expect: [tam.hp is 200]}
  - {event: cast, caster: orc, spell: hold person, targets: [tam], rolls: {save: 1}}
  - {event: auto_turn, who: cy, expect: [paralyzed not in tam.conditions]}
  - {event: cast, caster: orc, spell: hold person, targets: [tam], rolls: {save: 1}}
  - {event: auto_turn, who: di, expect: [paralyzed not in tam.conditions, 'di.spell_slots[3] is 2']}
  # The sphere is cast with the action, and rammed with the bonus action. Its target then walks away.
  - {event: auto_turn, who: ed, rolls: {damage: 12, save: 1},
    expect: [imp.hp is 78, 'ed.spell_slots[2] is 2']}
  - {event: auto_turn, who: imp, rolls: {to_hit: [1, 1], way_out: 1, damage: 2, save: 1},
    expect: [imp.hp is 76]}
  - {event: auto_turn, who: imp, rolls: {to_hit: [1, 1], way_out: 2},
    expect: [imp.hp is 76, count(imp.effects) is 0]}
  - {event: cast, caster: ann, spell: dominate person, targets: [imp], rolls: {save: 1}}
  - {event: auto_turn, who: imp, rolls: {to_hit: [1, 1]}, expect: [count(imp.effects) is 1]}
  - {event: concentration_ends, who: ann}
  - {event: turn, who: jo}
  - {event: cast, caster: jo, spell: earthquake, targets: [imp], rolls: {save: 15}}
  - {event: turn, who: jo}
  - {event: turn, who: tam, rolls: {save: [14, 15]}, expect: [prone in orc.conditions]}
  - {event: concentration_ends, who: jo}
  # The stronger foe is sent away, and let back once the other is dead.
  - {event: auto_turn, who: gus, rolls: {save: 1}, expect: [elsewhere in orc.conditions]}
  - {event: auto_turn, who: hal, rolls: {to_hit: 5, damage: 4}, expect: [imp.hp is 72]}
  # Kit is no hero, and has no spell of level 4, so that slot goes on a Fireball of 9d6.
  - {event: auto_turn, who: kit, rolls: {damage: 54, save: 15},
    expect: [imp.hp is 45, 'kit.spell_slots is [0, 0, 1, 0]']}
  - {event: auto_turn, who: flo, expect: [imp.status is dead]}
  - {event: auto_turn, who: gus, rolls: {to_hit: 1},
    expect: [elsewhere not in orc.conditions, 'gus.spell_slots[4] is 2']}
  - {event: cast, caster: ida, spell: goodberry}
  - {event: damage, target: cy, amount: 100}
  - {event: auto_turn, who: ida, expect: [cy.hp is 1, ida.berries is 9]}
  - {event: damage, target: cy, amount: 1}
  - {event: damage, target: cy, amount: 1, critical: yes}
  - {event: auto_turn, who: hal, expect: [cy.status is stable]}
