title: Cantrips
cast:
  ann: {max_hp: 100, ac: 10, hero: true, level: 5, intelligence: 16, attacks: [quarterstaff]}
  orc: {max_hp: 500, ac: 10, resistances: [bludgeoning], attacks: [club]}
events:
  - {event: cast, caster: ann, spell: chill touch, targets: [orc], rolls: {to_hit: 10, damage: 20},
    expect: [orc.hp is 480, not can_be_healed(orc)]}
  - {event: cast, caster: ann, spell: poison spray, targets: [orc], rolls: {to_hit: 10, damage: 24},
    expect: [orc.hp is 456]}
  - {event: cast, caster: ann, spell: vicious mockery, targets: [orc], rolls: {save: 1, damage: 12},
    expect: [orc.hp is 444]}
  - {event: cast, caster: ann, spell: shocking grasp, targets: [orc], rolls: {to_hit: 10, damage: 2},
    expect: [addled in orc.conditions, orc.reaction_left]}
  # The staff deals 1d6 + 3, which is halved, and 1d6 radiant.
  - {event: cast, caster: ann, spell: true strike, targets: [orc], rolls: {to_hit: 5, damage: 8, extra_damage: 6},
    expect: [orc.hp is 432]}
  - {event: cast, caster: ann, spell: shillelagh}
  - {event: attack, attacker: ann, target: orc, rolls: {to_hit: 5, damage: 13}, expect: [orc.hp is 419]}
  - {event: cast, caster: ann, spell: resistance}
  - {event: damage, target: ann, amount: 5, type: slashing, rolls: {resistance: 4, save: 20}, expect: [ann.hp is 99]}
  - {event: damage, target: ann, amount: 5, type: slashing, rolls: {save: 20}, expect: [ann.hp is 94]}
  - {event: turn, who: orc}
  - {event: damage, target: ann, amount: 5, type: slashing, rolls: {resistance: 1, save: 20}, expect: [ann.hp is 90]}
