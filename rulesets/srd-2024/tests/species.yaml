title: Species
cast:
  dwarf: {classes: [fighter-5], species: dwarf}
  gnome: {classes: [fighter-1], species: gnome}
  orc: {classes: [fighter-1], species: orc}
  drow: {classes: [fighter-5], species: drow}
  elf: {classes: [fighter-1], species: wood elf}
  tief: {classes: [fighter-3], species: abyssal tiefling}
  drake: {classes: [fighter-5], species: blue dragonborn, attacks: [club], masteries: []}
  foe: {max_hp: 500, ac: 10}
  foe2: {max_hp: 500, ac: 10}
events:
  # 10 + 4 × 6, and 1 for each level.
  - {event: saving_throw, who: dwarf, ability: constitution, dc: 10, against: [poisoned], rolls: {save: {faces: [1, 2]}},
    expect: [dwarf.max_hp is 39, dwarf.speed is 30, elf.speed is 35]}
  - {event: saving_throw, who: gnome, ability: wisdom, dc: 10, rolls: {save: {faces: [1, 2]}},
    expect: [gnome.speed is 30]}
  - {event: use, who: orc, feature: adrenaline rush, expect: [orc.temp_hp is 2]}
  - {event: damage, target: orc, amount: 12, expect: [orc.hp is 1]}
  - {event: damage, target: tief, amount: 10, type: poison,
    expect: [tief.hp is 17, 'innately(tief, ray_of_sickness)', 'not innately(tief, hold_person)', 'innately(drow, darkness)']}
  # The breath takes one of two attacks, and has DC 8 + 3.
  - {event: turn, who: drake}
  - {event: use, who: drake, feature: breath weapon, targets: [foe], rolls: {damage: 20, save: 11},
    expect: [foe.hp is 490, drake.attacks_left is 1, 'uses_left(drake, breath_weapon) is 2']}
  - {event: turn, who: foe}
  - {event: auto_turn, who: drake, expect: ['uses_left(drake, breath_weapon) is 0']}
