title: Spells for a friend
cast:
  ann: {max_hp: 100, ac: 10, hero: true, wisdom: 16, level: 9, spell_slots: [9, 9, 9, 9, 9, 9, 9, 9, 9], attacks: [club]}
  bo: {max_hp: 30, ac: 10, hero: true, level: 1}
  imp: {max_hp: 500, ac: 10, type: fiend, attacks: [club]}
events:
  - {event: cast, caster: ann, spell: barkskin, expect: [ann.ac is 17, not concentrating(ann)]}
  - {event: cast, caster: ann, spell: magic weapon, slot: 3}
  - {event: attack, attacker: ann, target: imp, rolls: {to_hit: 6, damage: 6},
    expect: [imp.hp is 494, not concentrating(ann)]}
  - {event: cast, caster: ann, spell: stoneskin}
  - {event: damage, target: ann, amount: 10, type: slashing, magical: true, expect: [ann.hp is 95]}
  - {event: cast, caster: ann, spell: mirror image}
  - {event: attack, attacker: imp, target: ann, rolls: {to_hit: 19, mirror_image: {faces: [1, 2, 3]}},
    expect: [ann.duplicates is 2, ann.hp is 95]}
  - {event: attack, attacker: imp, target: ann, rolls: {to_hit: 19, mirror_image: {faces: [1, 2]}, damage: 2},
    expect: [ann.duplicates is 2, ann.hp is 94]}
  - {event: override, id: ann, duplicates: 1}
  - {event: attack, attacker: imp, target: ann, rolls: {to_hit: 19, mirror_image: {faces: [6]}},
    expect: [mirrored not in ann.effects]}
  # A wolf has 11 hit points.
  - {event: cast, caster: ann, spell: polymorph, targets: [bo], answers: {polymorph: wolf},
    expect: [bo.temp_hp is 11, bo.type is humanoid]}
  - {event: damage, target: bo, amount: 13, expect: [bo.hp is 28, bo.beast is none]}
  - {event: cast, caster: ann, spell: holy aura}
  - {event: attack, attacker: imp, target: ann, hit: true, rolls: {save: [20, 1]},
    expect: [blinded in imp.conditions]}
  - {event: turn, who: imp}
  - {event: turn, who: bo, expect: [blinded not in imp.conditions]}
  - {event: cast, caster: ann, spell: true seeing, expect: ['has_sight(ann, truesight)']}
  - {event: cast, caster: ann, spell: foresight}
  - {event: hide, who: ann, rolls: {stealth: {faces: [1, 2]}}}
  - {event: roll_initiative, rolls: {initiative: [{faces: [1, 20]}, 1, 1]}, expect: [ann.initiative is 20]}
  - {event: condition, target: bo, condition: charmed, source: imp}
  - {event: cast, caster: ann, spell: dispel evil and good}
  - {event: use, who: ann, effect: dispelling, target: bo, expect: [charmed not in bo.conditions]}
  - {event: cast, caster: ann, spell: dispel evil and good}
  - {event: attack, attacker: imp, target: ann, rolls: {to_hit: {faces: [1, 20]}}}
  - {event: use, who: ann, effect: dispelling, target: imp, rolls: {save: 12}, expect: [imp.status is fled]}
  - {event: time_passes, hours: 2, expect: ['not has_sight(ann, truesight)']}
  - {event: cast, caster: ann, spell: teleport, targets: [bo], expect: [ann.status is fled, bo.status is fled]}
