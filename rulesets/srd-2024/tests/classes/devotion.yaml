title: The Oath of Devotion
cast:
  ann: {classes: [paladin-20], strength: 16, charisma: 16, attacks: [club], masteries: [], rank: front}
  bo: {max_hp: 50, hp: 1, ac: 10, hero: true, type: undead}
  imp: {max_hp: 500, ac: 10, type: fiend, resistances: [bludgeoning], spell_slots: [1]}
events:
  - {event: turn, who: ann}
  - {event: use, who: ann, feature: lay on hands, target: bo, amount: 10,
    expect: [bo.hp is 11, ann.actions_left is 1]}
  - {event: use, who: ann, feature: sacred weapon,
    expect: ['uses_left(ann, sacred_oath) is 2', ann.actions_left is 1]}
  # 2 + 9 + 3 hits AC 14, for radiant damage.
  - {event: override, id: imp, ac: 14}
  - {event: attack, attacker: ann, target: imp, rolls: {to_hit: 2, damage: 6, extra_damage: 1},
    expect: [imp.hp is 493]}
  - {event: turn, who: ann}
  - {event: attack, attacker: ann, target: imp, hit: true, expect: [bo.ac is 12]}
  - {event: turn, who: ann, expect: [bo.ac is 10]}
  - {event: use, who: ann, feature: abjure foes, rolls: {save: 16},
    expect: [dazed in imp.conditions, frightened in imp.conditions]}
  - {event: use, who: ann, feature: holy nimbus}
  - {event: override, id: imp, hp: 500}
  - {event: turn, who: imp, expect: [imp.hp is 491]}
  - {event: cast, caster: imp, spell: burning hands, targets: [ann], rolls: {save: {faces: [1, 2]}}}
  - {event: use, who: ann, feature: holy nimbus, expect: ['ann.spell_slots[5] is 1']}
  - {event: condition, target: bo, condition: stunned}
  - {event: condition, target: bo, condition: deafened}
  - {event: auto_turn, who: ann,
    expect: [stunned not in bo.conditions, deafened not in bo.conditions, ann.lay_on_hands is 80]}
  - {event: short_rest}
  - {event: override, id: bo, hp: 1}
  - {event: damage, target: bo, amount: 1}
  - {event: auto_turn, who: ann, expect: [bo.status is fighting, wielding_light in ann.effects]}
