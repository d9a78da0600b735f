title: Spells for friends
cast:
  ann: {max_hp: 200, ac: 10, hero: yes, spell_slots: [20, 20, 20, 20, 20, 20, 20, 20, 20], spell_dc: 15, spell_attack: 5, wisdom: 16}
  bo: {max_hp: 200, ac: 12, dexterity: 14, hero: yes, attacks: [club]}
  orc: {max_hp: 999, ac: 10, attacks: [mace, {name: drain, damage: 10, to_hit: 0, on_hit: [{drains: yes}]}]}
  imp: {max_hp: 999, ac: 10, attacks: [mace], type: fiend, spell_slots: [9, 9, 9], spell_dc: 15}
events:
  - {event: cast, caster: ann, spell: shield of faith, targets: [bo]}
  - {event: cast, caster: imp, spell: barkskin, targets: [bo], expect: [bo.ac is 16]}
  - {event: concentration_ends, who: ann, expect: [bo.ac is 16]}
  - {event: concentration_ends, who: imp, expect: [bo.ac is 12]}
  - {event: cast, caster: ann, spell: barkskin, targets: [bo], expect: [bo.ac is 16]}
  - {event: turn, who: bo}
  - {event: turn, who: orc, expect: [bo.ac is 16]}
  - {event: cast, caster: ann, spell: mage armor, targets: [bo], expect: [bo.ac is 16]}
  - {event: concentration_ends, who: ann, expect: [bo.ac is 15]}
  - {event: cast, caster: ann, spell: haste, targets: [bo], expect: [bo.ac is 17, bo.speed is 60]}
  - {event: saving_throw, who: bo, ability: dexterity, dc: 10, rolls: {save: {faces: [1, 20]}}}
  - {event: turn, who: bo}
  - {event: attack, attacker: bo, target: orc, hit: no, expect: [bo.actions_left is 1]}
  - {event: attack, attacker: bo, target: orc, hit: no, expect: [bo.actions_left is 0]}
  - {event: concentration_ends, who: ann, expect: [bo.speed is 30, bo.ac is 15]}
  - {event: turn, who: bo, expect: [bo.actions_left is 0]}
  - {event: turn, who: imp}
  - {event: cast, caster: ann, spell: resistance, targets: [bo]}
  - {event: saving_throw, who: bo, ability: wisdom, dc: 10, rolls: {resistance: 4, save: 6},
    expect: [braced not in bo.effects]}
  - {event: cast, caster: ann, spell: true strike}
  - {event: attack, attacker: ann, target: orc, weapon: club, rolls: {to_hit: {faces: [1, 10]}, damage: 4},
    expect: [orc.hp is 995]}
  # Wisdom 16 and a bonus of 5: the club hits AC 10 on a 5, for 1d8 + 3.
  - {event: cast, caster: ann, spell: shillelagh}
  - {event: attack, attacker: ann, target: orc, weapon: club, rolls: {to_hit: 5, damage: 11},
    expect: [orc.hp is 984]}
  - {event: cast, caster: ann, spell: magic weapon, targets: [bo], slot: 4}
  - {event: attack, attacker: bo, target: orc, rolls: {to_hit: 6, damage: 6},
    expect: [orc.hp is 978]}
  - {event: cast, caster: ann, spell: enlarge/reduce, targets: [bo]}
  - {event: attack, attacker: bo, target: orc, rolls: {to_hit: 8, damage: 8},
    expect: [orc.hp is 970]}
  - {event: saving_throw, who: bo, ability: strength, dc: 10, rolls: {save: {faces: [1, 20]}}}
  - {event: condition, target: bo, condition: frightened}
  - {event: cast, caster: ann, spell: heroism, targets: [bo],
    expect: [frightened not in bo.conditions]}
  - {event: turn, who: bo, expect: [bo.temp_hp is 3]}
  - {event: turn, who: ann}
  - {event: condition, target: bo, condition: frightened, expect: [frightened not in bo.conditions]}
  - {event: cast, caster: ann, spell: protection from evil and good, targets: [bo],
    expect: [bo.temp_hp is 0]}
  - {event: turn, who: bo}
  - {event: attack, attacker: imp, target: bo, rolls: {to_hit: {faces: [20, 1]}},
    expect: [bo.hp is 200]}
  - {event: cast, caster: imp, spell: fear, targets: [bo], rolls: {save: 1},
    expect: [frightened not in bo.conditions, bo.actions_left is 1, fleeing not in bo.effects]}
  - {event: cast, caster: ann, spell: stoneskin, targets: [bo]}
  - {event: damage, target: bo, amount: 10, type: slashing, expect: [bo.hp is 195]}
  - {event: damage, target: bo, amount: 10, type: slashing, magical: yes, expect: [bo.hp is 185]}
  - {event: cast, caster: ann, spell: protection from energy, targets: [bo], answers: {protection_from_energy: acid}}
  - {event: damage, target: bo, amount: 10, type: acid, expect: [bo.hp is 180]}
  - {event: condition, target: bo, condition: poisoned}
  - {event: cast, caster: ann, spell: protection from poison, targets: [bo],
    expect: [poisoned not in bo.conditions]}
  - {event: damage, target: bo, amount: 10, type: poison, expect: [bo.hp is 175]}
  - {event: cast, caster: imp, spell: stinking cloud, targets: [bo]}
  - {event: turn, who: bo, rolls: {save: {faces: [1, 14]}}, expect: [bo.actions_left is 0]}
  - {event: turn, who: imp}
  - {event: cast, caster: ann, spell: beacon of hope, targets: [bo]}
  - {event: cast, caster: ann, spell: cure wounds, targets: [bo], rolls: {healing: 4},
    expect: [bo.hp is 186]}
  - {event: saving_throw, who: bo, ability: wisdom, dc: 10, rolls: {save: {faces: [1, 20]}}}
  - {event: cast, caster: ann, spell: invisibility, targets: [bo]}
  - {event: attack, attacker: bo, target: orc, rolls: {to_hit: {faces: [1, 1]}},
    expect: [invisible not in bo.conditions]}
  - {event: cast, caster: ann, spell: invisibility, expect: [invisible in ann.conditions]}
  - {event: cast, caster: ann, spell: fire shield, answers: {fire_shield: yes},
    expect: [invisible not in ann.conditions]}
  - {event: attack, attacker: orc, target: ann, rolls: {to_hit: 10, damage: 6, fire_shield: 16},
    expect: [orc.hp is 954, ann.hp is 194]}
  - {event: damage, target: ann, amount: 8, type: fire, expect: [ann.hp is 190]}
  - {event: cast, caster: ann, spell: greater invisibility, targets: [bo]}
  - {event: attack, attacker: bo, target: orc, hit: no, expect: [invisible in bo.conditions]}
  - {event: cast, caster: ann, spell: holy aura, targets: [bo]}
  - {event: saving_throw, who: bo, ability: wisdom, dc: 10, rolls: {save: {faces: [1, 20]}}}
  - {event: turn, who: orc}
  - {event: attack, attacker: imp, target: bo, rolls: {to_hit: {faces: [19, 19]}, damage: 6, save: 14},
    expect: [blinded in imp.conditions, bo.hp is 180]}
  - {event: cast, caster: ann, spell: globe of invulnerability,
    expect: [blinded not in imp.conditions]}
  - {event: cast, caster: imp, spell: magic missile, targets: [ann], expect: [ann.hp is 190]}
  - {event: concentration_ends, who: ann}
  # A duplicate has AC 10. With three a 6 diverts the attack, with two an 8, and with one an 11.
  - {event: cast, caster: ann, spell: mirror image, expect: [ann.duplicates is 3]}
  - {event: attack, attacker: imp, target: ann, rolls: {to_hit: 8, mirror_image: 6},
    expect: [ann.duplicates is 2, ann.hp is 190]}
  - {event: attack, attacker: imp, target: ann, rolls: {to_hit: 7, mirror_image: 7},
    expect: [ann.duplicates is 2]}
  - {event: attack, attacker: imp, target: ann, rolls: {to_hit: 7, mirror_image: 8},
    expect: [ann.duplicates is 2]}
  - {event: attack, attacker: imp, target: ann, rolls: {to_hit: 20, mirror_image: 8},
    expect: [ann.duplicates is 1, ann.hp is 190]}
  - {event: attack, attacker: imp, target: ann, rolls: {to_hit: 8, mirror_image: 11},
    expect: [mirrored not in ann.effects]}
  - {event: cast, caster: ann, spell: freedom of movement, targets: [bo]}
  - {event: cast, caster: imp, spell: hold person, targets: [bo], rolls: {save: 1},
    expect: [paralyzed not in bo.conditions]}
  - {event: condition, target: bo, condition: grappled, escape_dc: 20}
  - {event: turn, who: bo, expect: [grappled not in bo.conditions]}
  - {event: condition, target: ann, condition: restrained, escape_dc: 20}
  - {event: cast, caster: ann, spell: misty step, expect: [restrained not in ann.conditions]}
  - {event: condition, target: ann, condition: grappled}
  - {event: cast, caster: ann, spell: dimension door, expect: [grappled not in ann.conditions]}
  - {event: condition, target: bo, condition: blinded}
  - {event: condition, target: bo, condition: deafened}
  - {event: cast, caster: ann, spell: lesser restoration, targets: [bo],
    expect: [blinded not in bo.conditions, deafened in bo.conditions]}
  - {event: condition, target: bo, condition: exhaustion}
  - {event: cast, caster: ann, spell: greater restoration, targets: [bo],
    expect: [bo.exhaustion is 0]}
  - {event: attack, attacker: orc, target: bo, hit: yes, weapon: drain, expect: [bo.max_hp is 190]}
  - {event: heal, target: bo, amount: 10}
  - {event: cast, caster: ann, spell: greater restoration, targets: [bo],
    expect: [bo.max_hp is 200]}
  - {event: cast, caster: ann, spell: mind blank, targets: [bo]}
  - {event: damage, target: bo, amount: 10, type: psychic, expect: [bo.hp is 180]}
  - {event: cast, caster: ann, spell: warding bond, targets: [bo], expect: [bo.ac is 16]}
  - {event: saving_throw, who: bo, ability: wisdom, dc: 10, rolls: {save: 9}}
  - {event: damage, target: bo, amount: 20, type: cold, expect: [bo.hp is 170, ann.hp is 180]}
  - {event: cast, caster: ann, spell: death ward, targets: [ann]}
  - {event: damage, target: ann, amount: 500, expect: [ann.hp is 1, death_ward not in ann.effects]}
  - {event: cast, caster: ann, spell: death ward, targets: [ann]}
  - {event: cast, caster: ann, spell: power word kill, targets: [ann], expect: [ann.hp is 1]}
  - {event: cast, caster: ann, spell: blink}
  - {event: turn, who: ann}
  - {event: turn, who: orc, rolls: {blink: 11}}
  - {event: attack, attacker: orc, target: ann, refused: out of everyone's reach}
  - {event: turn, who: ann, expect: [elsewhere not in ann.conditions]}
  - {event: time_passes, hours: 24, expect: [charmed not in bo.condition_immunities]}
  - {event: cast, caster: ann, spell: foresight, targets: [bo]}
  - {event: attack, attacker: bo, target: orc, rolls: {to_hit: {faces: [1, 1]}}}
  - {event: attack, attacker: orc, target: bo, rolls: {to_hit: {faces: [20, 1]}},
    expect: [bo.hp is 170]}
  - {event: saving_throw, who: bo, ability: wisdom, dc: 10, rolls: {save: {faces: [1, 20]}}}
  - {event: cast, caster: ann, spell: warding bond, targets: [bo]}
  - {event: damage, target: ann, amount: 1, expect: [bonded not in bo.effects]}
  - {event: roll_initiative, surprised: heroes, expect: [not bo.surprised]}
