title: Conditions that last a moment
cast:
  ann: {from: cleric-1, attacks: [mace], max_hp: 100}
  orc: {max_hp: 500, ac: 10}
events:
  - {event: condition, target: ann, condition: hampered, expect: [ann.speed is 20]}
  - {event: condition, target: ann, condition: hobbled, expect: [ann.speed is 10]}
  - {event: condition, target: ann, condition: rooted, expect: [ann.speed is 0]}
  - {event: condition, target: ann, condition: screened, expect: [ann.ac is 20]}
  - {event: condition, target: ann, condition: sickened, expect: [ann.ac is 18]}
  # Half cover makes a 10 into 12, against Burning Hands' DC of 8 + 2 + 2.
  - {event: override, id: orc, spell_slots: [1], intelligence: 14}
  - {event: cast, caster: orc, spell: burning hands, targets: [ann], rolls: {damage: 10, save: 10},
    expect: [ann.hp is 95]}
  - {event: condition, target: ann, condition: emboldened}
  - {event: attack, attacker: ann, target: orc, rolls: {to_hit: {faces: [1, 10]}, damage: 3}, expect: [orc.hp is 497]}
  - {event: condition, target: ann, condition: emboldened, ends: true}
  - {event: condition, target: ann, condition: rattled}
  - {event: attack, attacker: ann, target: orc, rolls: {to_hit: {faces: [1, 10]}}, expect: [orc.hp is 497]}
  - {event: condition, target: ann, condition: addled}
  - {event: attack, attacker: ann, target: orc, using: reaction, refused: cannot make an opportunity attack}
  - {event: cast, caster: ann, spell: bless}
  - {event: condition, target: ann, condition: distracted}
  - {event: damage, target: ann, amount: 1, rolls: {save: {faces: [1, 20]}}, expect: [blessed not in ann.conditions]}
  - {event: condition, target: ann, condition: dazed}
  - {event: turn, who: ann}
  - {event: cast, caster: ann, spell: healing word, targets: [ann], expect: [ann.actions_left is 0]}
  - {event: override, id: ann, spell_slots: []}
  - {event: auto_turn, who: ann}
  - {event: auto_turn, who: ann, expect: [not ann.bonus_action_left]}
  - {event: condition, target: orc, condition: numbed}
  - {event: turn, who: orc, expect: [not orc.bonus_action_left, not can_react(orc)]}
  - {event: condition, target: ann, condition: stifled}
  - {event: cast, caster: ann, spell: sacred flame, targets: [orc], refused: stifled}
