title: Spells that a save ends or worsens
cast:
  ann: {max_hp: 100, ac: 10, hero: true, wisdom: 16, spell_slots: [9, 9, 9, 9, 9, 9, 9, 9, 9]}
  orc: {max_hp: 500, ac: 10, attacks: [club], type: undead, intelligence: 3}
  elf: {max_hp: 500, ac: 10, species: elf}
events:
  - {event: cast, caster: ann, spell: sleep, targets: [orc, elf], rolls: {save: 12},
    expect: [incapacitated in orc.conditions, count(elf.conditions) is 0]}
  - {event: turn, who: orc}
  - {event: turn, who: elf, rolls: {save: 12}, expect: [unconscious in orc.conditions]}
  - {event: damage, target: orc, amount: 1, expect: [unconscious not in orc.conditions]}
  - {event: condition, target: orc, condition: prone, ends: true}
  - {event: cast, caster: ann, spell: color spray, targets: [elf], rolls: {save: 12},
    expect: [blinded in elf.conditions]}
  - {event: cast, caster: ann, spell: hold monster, targets: [orc], rolls: {save: 1},
    expect: [paralyzed in orc.conditions]}
  - {event: cast, caster: ann, spell: irresistible dance, targets: [orc], rolls: {save: 13},
    expect: [dancing not in orc.effects]}
  - {event: cast, caster: ann, spell: ray of enfeeblement, targets: [elf], rolls: {save: 13},
    expect: [sapped in elf.conditions]}
  - {event: cast, caster: ann, spell: ray of enfeeblement, targets: [orc], rolls: {save: 12}}
  - {event: attack, attacker: orc, target: ann, rolls: {to_hit: {faces: [15, 19]}, damage: 4, enfeebled: 3, save: 20},
    expect: [ann.hp is 99]}
  - {event: saving_throw, who: orc, ability: strength, dc: 10, rolls: {save: {faces: [1, 20]}}}
  - {event: condition, target: orc, condition: restrained, escape_dc: 1}
  - {event: escape, who: orc, rolls: {escape: {faces: [1, 20]}}}
  - {event: cast, caster: ann, spell: phantasmal killer, targets: [orc], rolls: {damage: 40, save: 12},
    expect: [orc.hp is 459, rattled in orc.conditions]}
  - {event: cast, caster: ann, spell: weird, targets: [orc], rolls: {damage: 100, save: 12},
    expect: [orc.hp is 359, frightened in orc.conditions]}
  - {event: turn, who: orc}
  - {event: turn, who: elf, rolls: {save: 1, damage: 50}, expect: [orc.hp is 309]}
  - {event: cast, caster: ann, spell: black tentacles, targets: [orc], rolls: {damage: 18, save: 12},
    expect: [orc.hp is 291, restrained in orc.conditions]}
  - {event: cast, caster: ann, spell: vitriolic sphere, targets: [elf], rolls: {damage: 40, save: 1},
    expect: [elf.hp is 460]}
  - {event: turn, who: ann, rolls: {damage: 20}, expect: [elf.hp is 440]}
  - {event: cast, caster: ann, spell: charm monster, targets: [orc], rolls: {save: 1},
    expect: [charmed in orc.conditions]}
