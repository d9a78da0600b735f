title: Cantrips grow, and rays and darts go round their targets
cast:
  ilsa: {from: wizard-5}
  hex: {from: warlock-5}
  orc: {max_hp: 99, ac: 10, count: 2}
events:
  - event: cast
    caster: ilsa
    spell: fire bolt
    targets: [orc1]
    rolls: {to_hit: 3, damage: 20}
    expect:
      - orc1.hp is 79
  - event: attack
    attacker: ilsa
    target: orc1
    rolls: {to_hit: 3, damage: 19}
    expect:
      - orc1.hp is 60
  # Four darts with a slot of level 2.
  - event: cast
    caster: ilsa
    spell: magic missile
    slot: 2
    targets: [orc1, orc2]
    rolls: {damage: [2, 3, 4, 5]}
    expect:
      - orc1.hp is 54 and orc2.hp is 91
  # Two beams of 1d10 + 4.
  - event: cast
    caster: hex
    spell: eldritch blast
    targets: [orc2]
    rolls: {to_hit: [3, 3], damage: [14, 5]}
    expect:
      - orc2.hp is 72
  # A warlock's slots are all of level 3: 5d6.
  - event: cast
    caster: hex
    spell: burning hands
    targets: [orc1, orc2]
    rolls: {damage: 29, save: [15, 14]}
    expect:
      - orc1.hp is 40 and orc2.hp is 43
      - hex.spell_slots is [0, 0, 1]
  - event: cast
    caster: ilsa
    spell: shocking grasp
    targets: [orc1]
    rolls: {to_hit: 3, damage: 2}
    expect:
      - not orc1.reaction_left
  - event: cast
    caster: ilsa
    spell: guiding bolt
    targets: [orc1]
    rolls: {to_hit: 3, damage: 4}
    expect:
      - glowing in orc1.conditions
  - event: attack
    attacker: ilsa
    target: orc1
    rolls: {to_hit: {faces: [1, 1]}}
    expect:
      - glowing not in orc1.conditions
  - event: cast
    caster: ilsa
    spell: vicious mockery
    targets: [orc1]
    rolls: {damage: 8, save: 1}
    expect:
      - mocked in orc1.conditions
  - event: attack
    attacker: orc1
    target: ilsa
    rolls: {to_hit: {faces: [20, 1]}}
    expect:
      - mocked not in orc1.conditions
  # Dark One's Blessing: 5 + 4.
  - event: damage
    target: orc1
    source: hex
    amount: 99
    expect:
      - hex.temp_hp is 9
