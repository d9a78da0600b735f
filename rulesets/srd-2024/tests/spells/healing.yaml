title: Healing spells
cast:
  ann: {max_hp: 100, ac: 10, hero: true, wisdom: 16, spell_slots: [9, 9, 9, 9, 9, 9, 9, 9, 9]}
  bo: {max_hp: 900, hp: 1, ac: 10, hero: true, type: construct, features: [action surge], action_surges: 0}
events:
  - {event: cast, caster: ann, spell: cure wounds, targets: [bo], slot: 2, rolls: {healing: 35},
    expect: [bo.hp is 36]}
  - {event: cast, caster: ann, spell: healing word, targets: [bo], slot: 2, rolls: {healing: 19},
    expect: [bo.hp is 55]}
  - {event: cast, caster: ann, spell: mass healing word, targets: [bo], slot: 4, rolls: {healing: 15},
    expect: [bo.hp is 70]}
  - {event: cast, caster: ann, spell: mass cure wounds, targets: [bo], rolls: {healing: 43}, expect: [bo.hp is 113]}
  - {event: cast, caster: ann, spell: prayer of healing, targets: [bo], rolls: {healing: 2},
    expect: [bo.hp is 115, bo.action_surges is 1]}
  - {event: condition, target: bo, condition: poisoned}
  - {event: cast, caster: ann, spell: heal, targets: [bo], expect: [bo.hp is 185, poisoned not in bo.conditions]}
  - {event: condition, target: bo, condition: stunned}
  - {event: cast, caster: ann, spell: power word heal, targets: [bo],
    expect: [bo.hp is 900, stunned not in bo.conditions]}
  - {event: cast, caster: ann, spell: false life, rolls: {false_life: 12}, expect: [ann.temp_hp is 12]}
  - {event: cast, caster: ann, spell: goodberry}
  - {event: turn, who: ann}
  - {event: use, who: ann, effect: goodberries, target: bo, expect: [ann.actions_left is 1]}
  - {event: turn, who: ann}
  - {event: cast, caster: ann, spell: lesser restoration, targets: [bo], expect: [ann.actions_left is 1]}
