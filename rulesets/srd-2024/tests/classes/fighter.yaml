title: A Champion
cast:
  ann: {from: fighter-18, spells: [fire bolt], attacks: [warhammer]}
  orc: {max_hp: 500, ac: 10, spell_slots: [1], spell_dc: 20}
events:
  - {event: roll_initiative, rolls: {initiative: [{faces: [1, 19]}, 1]},
    expect: [ann.initiative is 20, ann.second_winds is 4]}
  # 1 + 1 + 18 makes the save.
  - {event: override, id: ann, max_hp: 100, hp: 100}
  - {event: cast, caster: orc, spell: burning hands, targets: [ann], rolls: {damage: 10, save: [1, 1]},
    expect: [ann.hp is 95]}
  - {event: condition, target: ann, condition: restrained, escape_dc: 1}
  - {event: escape, who: ann, rolls: {escape: {faces: [1, 2]}}}
  - {event: next_turn, expect: [ann.inspiration]}
  - {event: cast, caster: ann, spell: fire bolt, targets: [orc], rolls: {to_hit: 15}}
  - {event: use, who: ann, feature: action surge}
  - {event: cast, caster: ann, spell: fire bolt, targets: [orc], refused: cannot cast a spell}
  # After a miss, the next attack has advantage. Tactical Master saps with a warhammer.
  - {event: attack, attacker: ann, target: orc, rolls: {to_hit: 1}}
  - {event: attack, attacker: ann, target: orc, mastery: sap, rolls: {to_hit: {faces: [1, 10]}},
    expect: [sapped in orc.conditions]}
  - {event: next_turn}
  - {event: condition, target: orc, condition: sapped, ends: true}
  - {event: auto_turn, who: ann, expect: [sapped in orc.conditions]}
  - {event: override, id: ann, hp: 1}
  - {event: damage, target: ann, amount: 1}
  - {event: turn, who: ann, rolls: {death_save: {faces: [1, 18]}}, expect: [ann.status is fighting]}
