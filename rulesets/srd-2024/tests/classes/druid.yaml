title: Wild Shape, and the Circle of the Land
cast:
  ann: {classes: [druid-20], wisdom: 16, max_hp: 100, features: [primal strike], terrain: polar, rank: front, spending: never}
  kit: {classes: [druid-2], spell_slots: [0], max_hp: 20, rank: back}
  orc: {max_hp: 500, ac: 10}
events:
  - {event: turn, who: ann}
  - {event: use, who: ann, feature: wild shape,
    expect: [ann.temp_hp is 20, 'ann.beast is "brown bear"', ann.actions_left is 1, ann.wild_shapes is 3]}
  - {event: damage, target: ann, amount: 30, expect: [ann.hp is 90, 'ann.beast is "brown bear"']}
  # The bite is 1d8 + 3, and Primal Strike 2d8.
  - {event: attack, attacker: ann, target: orc, hit: true, rolls: {damage: 11, extra_damage: 16},
    expect: [orc.hp is 473]}
  - {event: condition, target: ann, condition: incapacitated, expect: [ann.beast is none]}
  - {event: condition, target: ann, condition: incapacitated, ends: true}
  - {event: turn, who: orc}
  - {event: use, who: ann, feature: wild resurgence, expect: [ann.wild_shapes is 2, 'ann.spell_slots[1] is 5']}
  - {event: use, who: ann, feature: archdruid, amount: 2, expect: [ann.wild_shapes is 0, 'ann.spell_slots[4] is 4']}
  - {event: use, who: ann, feature: wild resurgence, expect: [ann.wild_shapes is 1, 'ann.spell_slots[1] is 4']}
  - {event: use, who: ann, feature: land's aid, rolls: {damage: 24, save: 1, healing: 4},
    expect: [orc.hp is 449, ann.hp is 94]}
  - {event: damage, target: ann, amount: 8, type: cold,
    expect: [ann.hp is 90, poisoned in ann.condition_immunities, 'innately(ann, hold_person)']}
  - {event: roll_initiative, expect: [ann.wild_shapes is 1]}
  - {event: use, who: ann, feature: nature's sanctuary, expect: [ann.ac is 12, kit.ac is 10]}
  - {event: condition, target: ann, condition: incapacitated, expect: [ann.ac is 10]}
  - {event: auto_turn, who: kit, expect: ['kit.beast is "panther"', kit.temp_hp is 2]}
