title: Rage, and the Berserker's Frenzy
cast:
  ann: {classes: [barbarian-6], strength: 16, attacks: [handaxe], masteries: [], max_hp: 100}
  orc: {max_hp: 500, ac: 10}
events:
  - {event: condition, target: ann, condition: frightened}
  - {event: turn, who: ann}
  - {event: use, who: ann, feature: rage, expect: [ann.rages is 3, frightened not in ann.conditions]}
  # It lasts through the next turn with no attack, where a bonus action keeps it up for nothing.
  - {event: turn, who: ann, expect: [raging in ann.conditions]}
  - {event: use, who: ann, feature: rage, expect: [ann.rages is 3]}
  - {event: turn, who: ann}
  # A thrown handaxe deals 1d6 + 3, 2 for the rage, and 2d6 for Frenzy.
  - {event: attack, attacker: ann, target: orc, distance: 20, recklessly: true, hit: true, rolls: {damage: 23},
    expect: [orc.hp is 477]}
  - {event: turn, who: ann}
  - {event: shove, who: ann, target: orc, rolls: {save: 20}}
  - {event: turn, who: ann, expect: [raging in ann.conditions]}
  - {event: damage, target: ann, amount: 2}
  - {event: turn, who: orc, expect: [raging not in ann.conditions]}
  - {event: use, who: ann, feature: rage}
  - {event: condition, target: ann, condition: incapacitated, expect: [raging not in ann.conditions]}
  - {event: condition, target: ann, condition: incapacitated, ends: true}
  - {event: condition, target: ann, condition: blinded}
  - {event: saving_throw, who: ann, ability: dexterity, dc: 10, rolls: {save: {faces: [1, 2]}}}
  - {event: short_rest, expect: [ann.rages is 3]}
  # With no attack to make, a turn that is played for it keeps the rage up.
  - {event: use, who: ann, feature: rage}
  - {event: turn, who: ann}
  - {event: dodge, who: ann}
  - {event: auto_turn, who: ann, expect: [raging in ann.conditions]}
