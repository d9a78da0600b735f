title: Spells of the first levels that are new in 2024
cast:
  ann: {max_hp: 100, ac: 10, hero: true, charisma: 16, spell_slots: [9, 9], attacks: [javelin], spells: [searing smite]}
  orc: {max_hp: 100, ac: 10, resistances: [lightning], vulnerabilities: [thunder]}
  imp: {max_hp: 100, ac: 10}
events:
  # 4d8 of thunder, doubled.
  - {event: cast, caster: ann, spell: chromatic orb, slot: 2, targets: [orc], rolls: {to_hit: 10, damage: 4}, expect: [orc.hp is 92]}
  - {event: cast, caster: ann, spell: dissonant whispers, targets: [orc], rolls: {damage: 18, save: 12},
    expect: [orc.hp is 74, not orc.reaction_left]}
  - {event: cast, caster: ann, spell: starry wisp, targets: [orc], rolls: {to_hit: 10, damage: 8},
    expect: [orc.hp is 66, starlit in orc.conditions]}
  # A thrown javelin is a melee weapon. The fire burns once more before the save.
  - {event: attack, attacker: ann, target: orc, thrown: true, hit: true, answers: {searing_smite: true},
    rolls: {damage: 1, extra_damage: 6}, expect: [orc.hp is 59]}
  - {event: turn, who: orc, rolls: {damage: 6, save: 13}, expect: [orc.hp is 53, searing not in orc.effects]}
  - {event: cast, caster: ann, spell: hex, targets: [imp]}
  - {event: cast, caster: ann, spell: eldritch blast, targets: [imp], rolls: {to_hit: 10, damage: 10, extra_damage: 6},
    expect: [imp.hp is 84]}
  - {event: use, who: ann, effect: hexing, target: orc, refused: has not dropped yet}
  - {event: damage, target: imp, amount: 84}
  - {event: auto_turn, who: ann, rolls: {to_hit: 10, damage: 1, extra_damage: 6}, expect: [orc.hp is 46]}
  - {event: concentration_ends, who: ann}
  - {event: enter, id: lock, classes: [warlock-1], spells: [hex, eldritch blast], hero: true}
  - {event: auto_turn, who: lock, rolls: {to_hit: 1}, expect: [hexing in lock.effects]}
