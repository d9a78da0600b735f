title: Spells that hurt or heal at once
cast:
  ann: {max_hp: 200, ac: 10, hero: yes, spell_slots: [20, 20, 20, 20, 20, 20, 20, 20, 20], spell_dc: 15, spell_attack: 5, wisdom: 16}
  bo: {max_hp: 900, hp: 1, ac: 10, hero: yes}
  orc: {max_hp: 999, ac: 10, attacks: [mace], spell_slots: [0, 0, 0, 0, 0, 1]}
  elf: {max_hp: 999, ac: 10, attacks: [mace], armour: [plate]}
  tree: {max_hp: 999, ac: 10, attacks: [mace], type: plant}
  ghoul: {max_hp: 999, ac: 10, attacks: [mace], type: undead, resistances: [cold]}
events:
  # 10 + 12, and for the ghoul that saves, 5 and half of 6.
  - {event: cast, caster: ann, spell: ice storm, targets: [orc, ghoul], rolls: {damage: 10, extra_damage: 12, save: [14, 15]},
    expect: [orc.hp is 977, ghoul.hp is 991]}
  - {event: cast, caster: ann, spell: flame strike, targets: [orc], slot: 6, rolls: {damage: 30, extra_damage: 24, save: 1},
    expect: [orc.hp is 923]}
  - {event: cast, caster: ann, spell: meteor swarm, targets: [orc], rolls: {damage: 120, extra_damage: 20, save: 15},
    expect: [orc.hp is 853]}
  - {event: cast, caster: ann, spell: wind wall, targets: [orc], rolls: {damage: 24, save: 1},
    expect: [orc.hp is 829]}
  - {event: cast, caster: ann, spell: glyph of warding, targets: [orc], rolls: {damage: 40, save: 15},
    expect: [orc.hp is 809]}
  - {event: cast, caster: ann, spell: guardian of faith, targets: [orc, elf], rolls: {save: [1, 15]},
    expect: [orc.hp is 789, elf.hp is 989]}
  - {event: cast, caster: ann, spell: dream, targets: [orc], rolls: {damage: 18, save: 15},
    expect: [orc.hp is 789]}
  - {event: cast, caster: ann, spell: chain lightning, targets: [orc], rolls: {damage: 80, save: 1},
    expect: [orc.hp is 709]}
  - {event: cast, caster: ann, spell: circle of death, targets: [orc], slot: 7, rolls: {damage: 60, save: 1},
    expect: [orc.hp is 649]}
  - {event: cast, caster: ann, spell: freezing sphere, targets: [orc], rolls: {damage: 60, save: 15},
    expect: [orc.hp is 619]}
  - {event: cast, caster: ann, spell: wall of ice, targets: [orc], rolls: {damage: 60, save: 1},
    expect: [orc.hp is 559]}
  - {event: cast, caster: ann, spell: delayed blast fireball, targets: [orc], rolls: {damage: 72, save: 1},
    expect: [orc.hp is 487]}
  - {event: cast, caster: ann, spell: fire storm, targets: [orc], rolls: {damage: 70, save: 15},
    expect: [orc.hp is 452]}
  - {event: cast, caster: ann, spell: shatter, targets: [orc], rolls: {damage: 24, save: 15},
    expect: [orc.hp is 440]}
  - {event: cast, caster: ann, spell: lightning bolt, targets: [orc], rolls: {damage: 48, save: 1},
    expect: [orc.hp is 392]}
  - {event: cast, caster: ann, spell: cone of cold, targets: [orc], rolls: {damage: 64, save: 15},
    expect: [orc.hp is 360]}
  - {event: cast, caster: ann, spell: finger of death, targets: [orc], rolls: {damage: 86, save: 15},
    expect: [orc.hp is 317]}
  - {event: cast, caster: ann, spell: thunderwave, targets: [orc], rolls: {damage: 16, save: 1},
    expect: [orc.hp is 301]}
  - {event: cast, caster: ann, spell: inflict wounds, targets: [orc], rolls: {to_hit: 5, damage: 30},
    expect: [orc.hp is 271]}
  - {event: cast, caster: ann, spell: scorching ray, targets: [orc], rolls: {to_hit: [5, 4, 5], damage: [12, 2]},
    expect: [orc.hp is 257]}
  - {event: cast, caster: ann, spell: acid splash, targets: [orc], rolls: {damage: 6, save: 14},
    expect: [orc.hp is 251]}
  - {event: cast, caster: ann, spell: poison spray, targets: [orc], rolls: {damage: 12, save: 15},
    expect: [orc.hp is 251]}
  - {event: cast, caster: ann, spell: produce flame, targets: [orc], rolls: {to_hit: 5, damage: 8},
    expect: [orc.hp is 243]}
  # A plant takes all 64, and saves with disadvantage, as the undead do against sunlight.
  - {event: cast, caster: ann, spell: blight, targets: [tree], rolls: {save: {faces: [20, 14]}},
    expect: [tree.hp is 935]}
  - {event: cast, caster: ann, spell: sunburst, targets: [ghoul], rolls: {damage: 72, save: {faces: [20, 14]}},
    expect: [ghoul.hp is 919, blinded in ghoul.conditions]}
  # The acid burns again, once. A miss deals half.
  - {event: cast, caster: ann, spell: acid arrow, targets: [elf], slot: 3, rolls: {to_hit: 5, damage: 20},
    expect: [elf.hp is 969]}
  - {event: turn, who: elf}
  - {event: turn, who: ann, rolls: {damage: 12}, expect: [elf.hp is 957, count(elf.effects) is 0]}
  - {event: cast, caster: ann, spell: acid arrow, targets: [elf], rolls: {to_hit: 4, damage: 15},
    expect: [elf.hp is 950, count(elf.effects) is 0]}
  - {event: cast, caster: ann, spell: prayer of healing, targets: [bo], refused: takes 10 minutes}
  - {event: turn, who: bo}
  - {event: cast, caster: ann, spell: harm, targets: [elf], rolls: {damage: 84, save: 14},
    expect: [elf.hp is 866, elf.max_hp is 915]}
  - {event: cast, caster: ann, spell: harm, targets: [bo], rolls: {damage: 84, save: 15},
    expect: [bo.hp is 1, bo.max_hp is 900]}
  - {event: time_passes, hours: 1, expect: [elf.max_hp is 999]}
  - {event: cast, caster: ann, spell: feeblemind, targets: [elf], rolls: {damage: 24, save: 14},
    expect: [elf.hp is 842, not can_cast(elf)]}
  - {event: saving_throw, who: elf, ability: charisma, dc: 10, rolls: {save: 14}}
  # Wisdom 16 adds 3, but not to Heal or Regenerate.
  - {event: cast, caster: ann, spell: prayer of healing, targets: [bo], rolls: {healing: 19},
    expect: [bo.hp is 20]}
  - {event: cast, caster: ann, spell: mass cure wounds, targets: [bo], rolls: {healing: 27},
    expect: [bo.hp is 47]}
  - {event: condition, target: bo, condition: blinded}
  - {event: cast, caster: ann, spell: heal, targets: [bo], slot: 8,
    expect: [bo.hp is 137, blinded not in bo.conditions]}
  - {event: cast, caster: ann, spell: regenerate, targets: [bo], rolls: {healing: 47},
    expect: [bo.hp is 184]}
  - {event: turn, who: bo, expect: [bo.hp is 185]}
  - {event: time_passes, minutes: 1, expect: [bo.hp is 195]}
  - {event: cast, caster: ann, spell: mass heal, targets: [bo, orc, ghoul],
    expect: [bo.hp is 895, orc.hp is 243]}
  - {event: cast, caster: ann, spell: false life, slot: 2, rolls: {false_life: 13},
    expect: [ann.temp_hp is 13]}
  - {event: cast, caster: ann, spell: aid, targets: [bo], slot: 3,
    expect: [bo.max_hp is 910, bo.hp is 905]}
  - {event: cast, caster: ann, spell: aid, targets: [bo], slot: 3, expect: [bo.max_hp is 910]}
  - {event: time_passes, hours: 8, expect: [bo.max_hp is 900, bo.hp is 900]}
  - {event: damage, target: bo, amount: 900}
  - {event: cast, caster: ann, spell: aid, targets: [bo],
    expect: [bo.hp is 5, bo.status is fighting]}
  - {event: cast, caster: ann, spell: goodberry, expect: [ann.berries is 10]}
  - {event: use, who: ann, effect: goodberries, target: bo, expect: [bo.hp is 6, ann.berries is 9]}
  - {event: override, id: ann, berries: 1}
  - {event: use, who: ann, effect: goodberries, target: bo,
    expect: [bo.hp is 7, goodberries not in ann.effects]}
  # Red; then two rays, indigo and violet.
  - {event: cast, caster: ann, spell: prismatic spray, targets: [orc, tree], rolls: {ray: [1, 8], second_ray: [6, 7], damage: 60, save: [15, 1, 1]},
    expect: [orc.hp is 213, restrained in tree.conditions, blinded in tree.conditions]}
  - {event: turn, who: ann, rolls: {save: 14},
    expect: [exiled in tree.conditions, blinded not in tree.conditions]}
  - {event: turn, who: bo}
  - {event: cast, caster: ann, spell: chill touch, targets: [ghoul], rolls: {to_hit: 5, damage: 8},
    expect: [ghoul.hp is 911, not can_be_healed(ghoul)]}
  - {event: attack, attacker: ghoul, target: ann, rolls: {to_hit: {faces: [20, 1]}},
    expect: [ann.hp is 200]}
  - {event: cast, caster: ann, spell: shocking grasp, targets: [elf], rolls: {to_hit: {faces: [1, 5]}, damage: 8},
    expect: [elf.hp is 834]}
  - {event: cast, caster: ann, spell: detect magic, expect: ['ann.spell_slots[1] is 16']}
  - {event: damage, target: ann, amount: 213}
  - {event: cast, caster: orc, spell: disintegrate, targets: [ann], rolls: {damage: 50},
    expect: [ann.status is dead]}
