title: Spells whose dice have changed
cast:
  ann: {max_hp: 100, ac: 10, hero: true, wisdom: 16, spell_slots: [9, 9, 9, 9, 9, 9, 9, 9, 9]}
  orc: {max_hp: 2000, ac: 10}
events:
  # Each roll is the highest that the new dice can show. The DC is 13.
  - {event: cast, caster: ann, spell: inflict wounds, targets: [orc], rolls: {damage: 20, save: 13},
    expect: [orc.hp is 1990]}
  - {event: cast, caster: ann, spell: ice knife, targets: [orc], slot: 2, rolls: {to_hit: 10, damage: [10, 18], save: 1},
    expect: [orc.hp is 1962]}
  - {event: cast, caster: ann, spell: mind spike, targets: [orc], rolls: {damage: 24, save: 1},
    expect: [orc.hp is 1938]}
  - {event: cast, caster: ann, spell: wind wall, targets: [orc], rolls: {damage: 32, save: 1},
    expect: [orc.hp is 1906]}
  - {event: cast, caster: ann, spell: ice storm, targets: [orc], slot: 5, rolls: {damage: 30, extra_damage: 24, save: 1},
    expect: [orc.hp is 1852]}
  - {event: cast, caster: ann, spell: flame strike, targets: [orc], slot: 6, rolls: {damage: 36, extra_damage: 36, save: 1},
    expect: [orc.hp is 1780]}
  - {event: cast, caster: ann, spell: circle of death, targets: [orc], slot: 7, rolls: {damage: 80, save: 1},
    expect: [orc.hp is 1700]}
  - {event: cast, caster: ann, spell: arcane hand, targets: [orc], rolls: {to_hit: 10, damage: 40},
    expect: [orc.hp is 1660]}
  - {event: cast, caster: ann, spell: arcane sword, targets: [orc], rolls: {to_hit: 10, damage: 51},
    expect: [orc.hp is 1609]}
  - {event: cast, caster: ann, spell: flame blade, slot: 3}
  - {event: cast, caster: ann, spell: flame blade, targets: [orc], rolls: {to_hit: 10, damage: 27},
    expect: [orc.hp is 1582]}
  - {event: cast, caster: ann, spell: prismatic spray, targets: [orc], rolls: {ray: 1, damage: 72, save: 1},
    expect: [orc.hp is 1510]}
  - {event: cast, caster: ann, spell: befuddlement, targets: [orc], rolls: {damage: 120, save: 1},
    expect: [orc.hp is 1390, not can_cast(orc)]}
  - {event: cast, caster: ann, spell: power word kill, targets: [orc], rolls: {damage: 144}, expect: [orc.hp is 1246]}
  - {event: cast, caster: ann, spell: power word stun, targets: [orc],
    expect: [orc.speed is 0, stunned not in orc.conditions]}
  - {event: cast, caster: ann, spell: spiritual weapon, targets: [orc], slot: 3, rolls: {to_hit: 10, damage: 19},
    expect: [orc.hp is 1227, concentrating(ann)]}
  - {event: cast, caster: ann, spell: animate objects}
  - {event: cast, caster: ann, spell: animate objects, targets: [orc], rolls: {to_hit: [5, 5, 5], damage: [7, 7, 7]},
    expect: [orc.hp is 1206]}
  - {event: cast, caster: ann, spell: ray of sickness, targets: [orc], rolls: {to_hit: 10, damage: 16},
    expect: [orc.hp is 1190, poisoned in orc.conditions]}
  - {event: cast, caster: ann, spell: harm, targets: [orc], rolls: {damage: 84, save: 1},
    expect: [orc.hp is 1106, orc.max_hp is 1916]}
  - {event: override, id: orc, type: plant}
  - {event: cast, caster: ann, spell: blight, targets: [orc], rolls: {damage: 8}, expect: [orc.hp is 1098]}
  - {event: cast, caster: ann, spell: storm of vengeance, targets: [orc], rolls: {save: 20}}
  - {event: turn, who: ann, rolls: {damage: 24}, expect: [orc.hp is 1074]}
