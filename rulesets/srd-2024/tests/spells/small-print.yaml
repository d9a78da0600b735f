title: Spells whose small print has changed
cast:
  ann: {max_hp: 100, ac: 10, hero: true, wisdom: 16, spell_slots: [9, 9, 9, 9, 9, 9, 9, 9, 9]}
  bo: {max_hp: 100, hp: 10, ac: 10, hero: true, spell_slots: [9], items: [potion of invisibility]}
  orc: {max_hp: 500, ac: 10, spell_slots: [9]}
  eye: {max_hp: 500, ac: 10, type: aberration}
  golem: {from: iron-golem}
events:
  - {event: cast, caster: ann, spell: prayer of healing, targets: [bo], rolls: {healing: 2}, expect: [bo.hp is 12]}
  - {event: cast, caster: ann, spell: prayer of healing, targets: [bo], refused: since their last long rest}
  - {event: long_rest}
  - {event: cast, caster: ann, spell: prayer of healing, targets: [bo]}
  # Any spell ends a Sanctuary, and any damage ends that and invisibility.
  - {event: cast, caster: ann, spell: sanctuary, targets: [ann], expect: [sheltered in ann.conditions]}
  - {event: cast, caster: ann, spell: cure wounds, targets: [bo], expect: [sheltered not in ann.conditions]}
  - {event: cast, caster: ann, spell: sanctuary, targets: [bo]}
  - {event: cast, caster: ann, spell: invisibility, targets: [bo]}
  - {event: use, who: bo, item: potion of invisibility}
  - {event: damage, target: orc, amount: 1, source: bo, expect: [count(bo.conditions) is 0]}
  - {event: cast, caster: ann, spell: heroism, targets: [bo]}
  - {event: turn, who: bo}
  - {event: concentration_ends, who: ann, expect: [bo.temp_hp is 3, count(bo.condition_immunities) is 0]}
  - {event: cast, caster: ann, spell: haste, targets: [bo]}
  - {event: concentration_ends, who: ann, expect: [incapacitated in bo.conditions, bo.speed is 0]}
  - {event: cast, caster: ann, spell: bestow curse, targets: [orc], rolls: {save: 12}}
  - {event: turn, who: orc, rolls: {save: 12}, expect: [dodging in orc.conditions, orc.actions_left is 0, orc.bonus_action_left]}
  - {event: cast, caster: ann, spell: confusion, targets: [orc], rolls: {save: 12}}
  - {event: turn, who: orc, rolls: {save: 12, confusion: 10}, expect: [orc.actions_left is 1, not orc.bonus_action_left]}
  - {event: cast, caster: ann, spell: slow, targets: [orc], rolls: {save: 12}}
  - {event: cast, caster: orc, spell: magic missile, targets: [ann], rolls: {gestures: 1},
    expect: [ann.hp is 100, 'orc.spell_slots is [8]']}
  # The tentacles crush only one who fails the save again, as its turn ends.
  - {event: cast, caster: ann, spell: black tentacles, targets: [eye], rolls: {damage: 10, save: 12}, expect: [eye.hp is 490]}
  - {event: turn, who: eye, expect: [eye.hp is 490]}
  - {event: turn, who: eye, rolls: {damage: 10, save: 13}, expect: [eye.hp is 490]}
  - {event: turn, who: orc, rolls: {damage: 10, save: 12}, expect: [eye.hp is 480]}
  - {event: concentration_ends, who: ann}
  - {event: cast, caster: ann, spell: forbiddance, targets: [eye]}
  - {event: turn, who: eye, expect: [eye.hp is 480]}
  - {event: turn, who: orc, rolls: {damage: 5}, expect: [eye.hp is 475]}
  - {event: cast, caster: ann, spell: banishment, targets: [eye], rolls: {save: 12}, expect: [exiled in eye.conditions]}
  - {event: cast, caster: ann, spell: flesh to stone, targets: [orc], rolls: {save: 13}, expect: [orc.speed is 0]}
  - {event: cast, caster: orc, spell: bless, targets: [golem], expect: [blessed in golem.conditions]}
  - {event: cast, caster: ann, spell: earthquake, targets: [orc], rolls: {save: 12},
    expect: [prone in orc.conditions, blessed not in golem.conditions]}
  - {event: cast, caster: ann, spell: befuddlement, targets: [orc], rolls: {save: 1}, expect: [befuddled in orc.conditions]}
  - {event: cast, caster: ann, spell: greater restoration, targets: [orc], expect: [befuddled not in orc.conditions]}
  - {event: cast, caster: ann, spell: polymorph, targets: [golem], expect: [golem.ac is 20, golem.temp_hp is 0]}
