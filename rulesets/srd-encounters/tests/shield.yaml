title: Shield is offered when it would help
cast:
  ilsa: {from: wizard-5}
  mage: {from: mage}
events:
  - event: attack
    attacker: mage
    target: ilsa
    rolls: {to_hit: 12, damage: 3}
    offered: {shield: []}
    expect:
      - ilsa.hp is 29
  - event: attack
    attacker: mage
    target: ilsa
    rolls: {to_hit: 11, damage: 3}
    answers: {shield: take}
    expect:
      - ilsa.hp is 26
  - event: attack
    attacker: mage
    target: ilsa
    rolls: {to_hit: 11}
    expect:
      - ilsa.hp is 26 and ilsa.ac is 17
      - ilsa.spell_slots is [3, 3, 2]
  - event: turn
    who: ilsa
    expect:
      - ilsa.ac is 12
  - event: cast
    caster: ilsa
    spell: magic missile
    targets: [mage]
    expect:
      - mage.hp is 40
