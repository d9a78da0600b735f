title: Rage, Reckless Attack and Brutal Critical
cast:
  ulf: {from: barbarian-9}
  orc: {max_hp: 200, ac: 10, attacks: [mace]}
events:
  - event: roll_initiative
    rolls: {initiative: [{faces: [1, 18]}, 1]}
    expect:
      - ulf.initiative is 20
  # 1d12 + 5 + 3 for the rage. The critical hit has 2d12 and one more.
  - event: auto_turn
    who: ulf
    rolls: {to_hit: [{faces: [1, 5]}, {faces: [1, 20]}], brutal: 12, damage: [20, 44]}
    expect:
      - orc.hp is 136
      - ulf.rages is 3
  - event: attack
    attacker: orc
    target: ulf
    rolls: {to_hit: {faces: [1, 15]}, damage: 5}
    expect:
      - ulf.hp is ulf.max_hp - 2
  - {event: saving_throw, who: ulf, ability: strength, dc: 10, rolls: {save: {faces: [1, 2]}}}
  - {event: saving_throw, who: ulf, ability: dexterity, dc: 10, rolls: {save: {faces: [1, 8]}}}
  - {event: cast, caster: ulf, spell: fire bolt, refused: while raging}
  - event: damage
    target: ulf
    amount: 90
    type: fire
    expect:
      - raging not in ulf.conditions
