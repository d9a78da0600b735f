title: Spells that hinder foes
cast:
  ann: {max_hp: 200, ac: 10, hero: yes, spell_slots: [20, 20, 20, 20, 20, 20, 20, 20, 20], spell_dc: 15, spell_attack: 5, wisdom: 16}
  bo: {max_hp: 200, ac: 10, hero: yes, attacks: [club]}
  orc: {max_hp: 200, ac: 10, attacks: [mace]}
  imp: {max_hp: 200, ac: 10, type: fiend, rank: front, spell_slots: [9], spell_dc: 15}
  rat: {max_hp: 20, ac: 10, type: beast, intelligence: 2}
events:
  - {event: cast, caster: ann, spell: faerie fire, targets: [orc], rolls: {save: 14}}
  - {event: attack, attacker: bo, target: orc, rolls: {to_hit: {faces: [1, 7]}},
    expect: [orc.hp is 200]}
  - {event: cast, caster: ann, spell: spirit guardians, expect: [count(ann.near_guardians) is 3]}
  - {event: cast, caster: imp, spell: sanctuary, targets: [orc]}
  - {event: cast, caster: ann, spell: sacred flame, targets: [orc], rolls: {save: 11},
    expect: [orc.hp is 200]}
  - {event: cast, caster: ann, spell: bane, targets: [orc], rolls: {save: 14}}
  - {event: attack, attacker: orc, target: bo, rolls: {bane: 4, to_hit: 11},
    expect: [bo.hp is 200, sheltered not in orc.conditions]}
  - {event: saving_throw, who: orc, ability: wisdom, dc: 10, rolls: {bane: 1, save: 10}}
  - {event: cast, caster: ann, spell: enlarge/reduce, targets: [orc], rolls: {save: 14}}
  - {event: attack, attacker: orc, target: bo, rolls: {to_hit: 8, damage: 6, reduction: 4},
    expect: [bo.hp is 198]}
  - {event: saving_throw, who: orc, ability: strength, dc: 10, rolls: {save: {faces: [1, 20]}}}
  - {event: cast, caster: ann, spell: ray of enfeeblement, targets: [orc], rolls: {to_hit: 5}}
  - {event: attack, attacker: orc, target: bo, rolls: {to_hit: 8, damage: 5},
    expect: [bo.hp is 196]}
  - {event: cast, caster: ann, spell: hideous laughter, targets: [rat],
    expect: [count(rat.conditions) is 0]}
  - {event: cast, caster: ann, spell: hideous laughter, targets: [orc], rolls: {save: 14},
    expect: [incapacitated in orc.conditions, prone in orc.conditions]}
  - {event: damage, target: orc, amount: 1, rolls: {save: {faces: [1, 14]}},
    expect: [incapacitated in orc.conditions]}
  - {event: damage, target: orc, amount: 1, rolls: {save: {faces: [1, 15]}},
    expect: [incapacitated not in orc.conditions]}
  - {event: stand_up, who: orc}
  - {event: cast, caster: ann, spell: grease, targets: [orc], rolls: {save: 14},
    expect: [prone in orc.conditions]}
  - {event: stand_up, who: orc}
  - {event: cast, caster: ann, spell: color spray, targets: [orc, rat], rolls: {color_spray: 20},
    expect: [blinded in rat.conditions, blinded not in orc.conditions]}
  - {event: cast, caster: ann, spell: slow, targets: [orc], rolls: {save: 14},
    expect: [orc.ac is 8, orc.speed is 15, not can_react(orc)]}
  - {event: cast, caster: ann, spell: grease, targets: [orc], rolls: {save: 16},
    expect: [prone in orc.conditions]}
  - {event: stand_up, who: orc}
  - {event: cast, caster: ann, spell: fear, targets: [orc], rolls: {save: 14},
    expect: [frightened in orc.conditions, orc.ac is 10]}
  - {event: turn, who: orc, expect: [orc.actions_left is 0]}
  - {event: turn, who: bo, rolls: {save: 15}, expect: [frightened not in orc.conditions]}
  - {event: cast, caster: ann, spell: bestow curse, targets: [orc], rolls: {save: 14}}
  - {event: turn, who: orc, rolls: {save: 14}, expect: [orc.actions_left is 0]}
  - {event: turn, who: orc, rolls: {save: 15}, expect: [orc.actions_left is 1]}
  - {event: cast, caster: ann, spell: confusion, targets: [orc], rolls: {save: 14},
    expect: [not can_react(orc)]}
  - {event: turn, who: orc, rolls: {save: 14, confusion: 6}, expect: [orc.actions_left is 0]}
  - {event: turn, who: orc, rolls: {save: 14, confusion: 7, victim: 2, to_hit: 8, damage: 6},
    expect: [imp.hp is 194, orc.actions_left is 0]}
  - {event: turn, who: orc, rolls: {save: 14, confusion: 9}, expect: [orc.actions_left is 1]}
  # It turns on its friends, until damage frees it.
  - {event: cast, caster: ann, spell: dominate beast, targets: [orc],
    expect: [charmed not in orc.conditions]}
  - {event: cast, caster: ann, spell: dominate person, targets: [orc], rolls: {save: 14},
    expect: [charmed in orc.conditions]}
  - {event: auto_turn, who: orc, rolls: {foe: 1, to_hit: 8, damage: 6}, expect: [imp.hp is 188]}
  - {event: damage, target: orc, amount: 1, rolls: {save: 15},
    expect: [charmed not in orc.conditions]}
  - {event: cast, caster: ann, spell: dominate monster, targets: [imp], rolls: {save: 14},
    expect: [dominated in imp.effects]}
  - {event: cast, caster: ann, spell: charm person, targets: [orc], rolls: {save: 14},
    expect: [charmed in orc.conditions]}
  - {event: damage, target: orc, amount: 1, expect: [charmed not in orc.conditions]}
  - {event: cast, caster: ann, spell: eyebite, targets: [orc], rolls: {save: 14},
    expect: [unconscious(orc)]}
  - {event: cast, caster: ann, spell: irresistible dance, targets: [orc],
    expect: [not unconscious(orc)]}
  - {event: stand_up, who: orc}
  - {event: attack, attacker: orc, target: bo, rolls: {to_hit: {faces: [20, 1]}},
    expect: [bo.hp is 196]}
  - {event: attack, attacker: bo, target: orc, rolls: {to_hit: {faces: [1, 8]}, damage: 4},
    expect: [orc.hp is 192]}
  - {event: saving_throw, who: orc, ability: dexterity, dc: 10, rolls: {save: {faces: [1, 20]}}}
  - {event: auto_turn, who: orc, rolls: {save: 15}, expect: [dancing not in orc.effects]}
  - {event: cast, caster: ann, spell: resilient sphere, targets: [orc], rolls: {save: 14}}
  - {event: damage, target: orc, amount: 10, expect: [orc.hp is 192]}
  - {event: cast, caster: ann, spell: fireball, targets: [orc], expect: [orc.hp is 192]}
  - {event: cast, caster: ann, spell: maze, targets: [orc]}
  - {event: turn, who: orc}
  - {event: turn, who: orc, rolls: {maze: 19}, expect: [elsewhere in orc.conditions]}
  - {event: turn, who: bo, rolls: {maze: 20}, expect: [elsewhere not in orc.conditions]}
  - {event: cast, caster: ann, spell: power word stun, targets: [orc],
    expect: [stunned not in orc.conditions]}
  - {event: cast, caster: ann, spell: power word kill, targets: [orc],
    expect: [orc.status is fighting]}
  - {event: override, id: orc, hp: 150}
  - {event: cast, caster: ann, spell: power word stun, targets: [orc],
    expect: [stunned in orc.conditions]}
  # A slot of level 3 against a spell of level 8 takes 18: 15 and Wisdom's 3.
  - {event: cast, caster: ann, spell: dispel magic, targets: [orc], rolls: {spellcasting: 14},
    expect: [stunned in orc.conditions]}
  - {event: cast, caster: ann, spell: dispel magic, targets: [orc], rolls: {spellcasting: 15},
    expect: [stunned not in orc.conditions]}
  - {event: cast, caster: ann, spell: flesh to stone, targets: [orc], rolls: {save: 14},
    expect: [restrained in orc.conditions]}
  - {event: turn, who: orc}
  - {event: turn, who: orc, rolls: {save: 14}}
  - {event: turn, who: orc, rolls: {save: 15}}
  - {event: turn, who: orc, rolls: {save: 14}, expect: [petrified not in orc.conditions]}
  - {event: turn, who: bo, rolls: {save: 14}, expect: [petrified in orc.conditions]}
  - {event: cast, caster: ann, spell: greater restoration, targets: [orc],
    expect: [count(orc.conditions) is 0]}
  - {event: cast, caster: imp, spell: bless, targets: [orc]}
  - {event: cast, caster: ann, spell: earthquake, targets: [imp, orc], rolls: {bless: 1, save: [14, 14, 14]},
    expect: [prone in imp.conditions, prone not in orc.conditions, blessed not in orc.conditions]}
  - {event: cast, caster: ann, spell: banishment, targets: [imp, orc], slot: 5, rolls: {save: [14, 14]},
    expect: [not in_the_fight(imp), in_the_fight(orc), elsewhere in orc.conditions]}
  - {event: time_passes, minutes: 1, expect: [imp.status is fled, elsewhere not in orc.conditions]}
  - {event: override, id: imp, status: fighting}
  - {event: override, id: orc, hp: 40}
  - {event: cast, caster: ann, spell: divine word, targets: [imp, orc, rat], rolls: {save: [14, 14, 14]},
    expect: [exiled in imp.conditions, rat.status is dead, blinded in orc.conditions, stunned not in orc.conditions]}
  - {event: cast, caster: ann, spell: power word kill, targets: [orc], expect: [orc.status is dead]}
