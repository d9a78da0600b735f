title: One spell at a time, and damage may end it
cast:
  maeve: {from: cleric-5}
  ann: {hero: yes, max_hp: 20, ac: 10, attacks: [mace]}
  orc: {max_hp: 99, ac: 10}
  rat: {max_hp: 9, ac: 10, type: beast}
events:
  - {event: cast, caster: maeve, spell: bless, targets: [ann]}
  # 4 + 2 + 4
  - event: attack
    attacker: ann
    target: orc
    rolls: {bless: 4, to_hit: 4, damage: 1}
    expect:
      - orc.hp is 98
  - {event: saving_throw, who: ann, ability: wisdom, dc: 10, rolls: {bless: 4, save: 6}}
  - event: cast
    caster: maeve
    spell: hold person
    slot: 3
    targets: [orc, rat]
    rolls: {save: 14}
    expect:
      - blessed not in ann.conditions
      - paralyzed in orc.conditions
      - count(rat.conditions) is 0
  # DC 10, and then DC 11 for 22 damage. She adds 2.
  - event: damage
    target: maeve
    amount: 1
    rolls: {save: 8}
    expect:
      - paralyzed in orc.conditions
  - event: damage
    target: maeve
    amount: 22
    rolls: {save: 8}
    expect:
      - paralyzed not in orc.conditions
  - event: cast
    caster: maeve
    spell: shield of faith
    targets: [ann]
    expect:
      - ann.ac is 12
  - event: condition
    target: maeve
    condition: stunned
    expect:
      - ann.ac is 10
