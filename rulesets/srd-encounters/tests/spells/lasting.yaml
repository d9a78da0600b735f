title: Zones, and spells that are worked again
cast:
  ann: {max_hp: 200, ac: 10, hero: yes, spell_slots: [20, 20, 20, 20, 20, 20, 20, 20, 20], spell_dc: 15, spell_attack: 5, wisdom: 16}
  bo: {max_hp: 99, ac: 10, hero: yes}
  orc: {max_hp: 999, ac: 10, attacks: [mace]}
  imp: {max_hp: 999, ac: 10, attacks: [mace], type: fiend}
events:
  - {event: cast, caster: ann, spell: moonbeam, targets: [orc], slot: 3, expect: [orc.hp is 999]}
  - {event: turn, who: orc, rolls: {damage: 30, save: 14}, expect: [orc.hp is 969]}
  # Moving it takes no slot, and keeps the dice of the one that it was cast with.
  - {event: cast, caster: ann, spell: moonbeam, targets: [imp],
    expect: ['ann.spell_slots[2] is 20', 'ann.spell_slots[3] is 19', count(orc.effects) is 0]}
  - {event: turn, who: imp, rolls: {damage: 30, save: 15}, expect: [imp.hp is 984]}
  - {event: step_out, who: imp, expect: [count(imp.effects) is 0]}
  - {event: cast, caster: ann, spell: cloudkill, targets: [orc],
    expect: ['not keeps_up(ann, moonbeam)']}
  - {event: turn, who: orc, rolls: {damage: 40, save: 1}, expect: [orc.hp is 929]}
  - {event: cast, caster: ann, spell: blade barrier, targets: [orc]}
  - {event: turn, who: orc, rolls: {damage: 60, save: 15}, expect: [orc.hp is 899]}
  - {event: cast, caster: ann, spell: control water, targets: [orc]}
  - {event: turn, who: orc, rolls: {damage: 16, save: 1}, expect: [orc.hp is 883]}
  - {event: cast, caster: ann, spell: wall of fire, targets: [orc], rolls: {damage: 40, save: 1},
    expect: [orc.hp is 843]}
  - {event: turn, who: orc, rolls: {damage: 40, save: 15}, expect: [orc.hp is 823]}
  - {event: cast, caster: ann, spell: insect plague, targets: [orc], rolls: {damage: 40, save: 1},
    expect: [orc.hp is 783]}
  - {event: cast, caster: ann, spell: wall of thorns, targets: [orc], rolls: {damage: 56, save: 1},
    expect: [orc.hp is 727]}
  - {event: cast, caster: ann, spell: incendiary cloud, targets: [orc], rolls: {damage: 80, save: 1},
    expect: [orc.hp is 647]}
  - {event: turn, who: orc, rolls: {damage: 80, save: 15}, expect: [orc.hp is 607]}
  - {event: cast, caster: ann, spell: spike growth, targets: [orc]}
  - {event: turn, who: orc, rolls: {damage: 8}, expect: [orc.hp is 599]}
  - {event: cast, caster: ann, spell: flaming sphere, targets: [orc], expect: [orc.hp is 599]}
  - {event: cast, caster: ann, spell: flaming sphere, targets: [orc], rolls: {damage: 12, save: 1},
    expect: [orc.hp is 587]}
  - {event: turn, who: bo, rolls: {damage: 12, save: 15}, expect: [orc.hp is 581]}
  - {event: cast, caster: ann, spell: call lightning, targets: [orc], rolls: {damage: 30, save: 1},
    expect: [orc.hp is 551]}
  - {event: cast, caster: ann, spell: call lightning, targets: [orc], rolls: {damage: 30, save: 15},
    expect: [orc.hp is 536, 'ann.spell_slots[3] is 18']}
  - {event: cast, caster: ann, spell: sunbeam, targets: [orc], rolls: {damage: 48, save: 1},
    expect: [orc.hp is 488, blinded in orc.conditions]}
  - {event: cast, caster: ann, spell: flame blade, slot: 4, expect: [blinded not in orc.conditions]}
  - {event: cast, caster: ann, spell: flame blade, targets: [orc], rolls: {to_hit: 5, damage: 24},
    expect: [orc.hp is 464]}
  - {event: damage, target: ann, amount: 20, rolls: {save: 20}}
  - {event: cast, caster: ann, spell: vampiric touch, targets: [orc], rolls: {to_hit: 5, damage: 17},
    expect: [orc.hp is 447, ann.hp is 188]}
  - {event: cast, caster: ann, spell: arcane hand, targets: [orc], slot: 6, rolls: {to_hit: 5, damage: 48},
    expect: [orc.hp is 399]}
  - {event: cast, caster: ann, spell: arcane sword, targets: [orc], rolls: {to_hit: 5, damage: 30},
    expect: [orc.hp is 369]}
  - {event: cast, caster: ann, spell: animate objects}
  - {event: cast, caster: ann, spell: animate objects, targets: [orc], rolls: {to_hit: [2, 2, 1, 1, 1, 1, 1, 1, 1, 1], damage: [8, 5]},
    expect: [orc.hp is 356]}
  - {event: cast, caster: ann, spell: black tentacles, targets: [orc], rolls: {save: 14},
    expect: [restrained in orc.conditions, orc.hp is 356]}
  - {event: turn, who: orc, rolls: {ongoing: 18}, expect: [orc.hp is 338]}
  - {event: cast, caster: ann, spell: phantasmal killer, targets: [orc], rolls: {save: 14},
    expect: [frightened in orc.conditions, orc.hp is 338]}
  - {event: turn, who: orc, rolls: {save: 14, damage: 40}, expect: [orc.hp is 298]}
  - {event: cast, caster: ann, spell: weird, targets: [imp], rolls: {save: 14},
    expect: [frightened in imp.conditions]}
  - {event: turn, who: imp}
  - {event: turn, who: bo, rolls: {save: 15},
    expect: [frightened not in imp.conditions, imp.hp is 984]}
  - {event: cast, caster: ann, spell: divine favor}
  - {event: attack, attacker: ann, target: orc, weapon: mace, rolls: {to_hit: 10, damage: 6, extra_damage: 4},
    expect: [orc.hp is 288]}
  - {event: cast, caster: ann, spell: branding smite, slot: 3}
  - {event: attack, attacker: ann, target: orc, weapon: mace, rolls: {to_hit: 10, damage: 6, extra_damage: 18},
    expect: [orc.hp is 264, branded in orc.conditions, branding not in ann.effects]}
  # Thunder, then acid, lightning, hail and cold.
  - {event: cast, caster: ann, spell: storm of vengeance, targets: [orc], rolls: {damage: 12, save: 1},
    expect: [orc.hp is 252, deafened in orc.conditions]}
  - {event: turn, who: ann, rolls: {damage: 6}, expect: [orc.hp is 246]}
  - {event: turn, who: ann, rolls: {damage: 60, save: [15, 15]}, expect: [orc.hp is 216]}
  - {event: turn, who: ann, rolls: {damage: 12}, expect: [orc.hp is 204]}
  - {event: turn, who: ann, rolls: {damage: 6}, expect: [orc.hp is 198, imp.hp is 930]}
  - {event: concentration_ends, who: ann}
  - {event: turn, who: bo}
  - {event: cast, caster: ann, spell: faithful hound}
  - {event: turn, who: ann, rolls: {to_hit: 5, damage: 32}, expect: [orc.hp is 166]}
  - {event: turn, who: bo}
  - {event: cast, caster: ann, spell: forbiddance, targets: [orc, imp],
    expect: [count(orc.effects) is 0]}
  - {event: turn, who: imp, rolls: {damage: 50}, expect: [imp.hp is 880]}
  - {event: cast, caster: ann, spell: symbol, targets: [orc], rolls: {damage: 100, save: 15},
    expect: [orc.hp is 116]}
  - {event: fight_ends, expect: [count(orc.effects) + count(imp.effects) is 0]}
