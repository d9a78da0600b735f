title: What each condition does to attacks and saves
cast:
  ann: {max_hp: 99, ac: 10, attacks: [mace]}
  orc: {max_hp: 99, ac: 10, attacks: [mace], condition_immunities: [deafened]}
events:
  - event: condition
    target: orc
    condition: deafened
    expect:
      - count(orc.conditions) is 0
  - {event: condition, target: ann, condition: poisoned}
  - event: attack
    attacker: ann
    target: orc
    rolls: {to_hit: {faces: [19, 2]}}
    expect:
      - orc.hp is 99
  - {event: override, id: ann, conditions: [weakened]}
  - event: attack
    attacker: ann
    target: orc
    rolls: {to_hit: {faces: [19, 2]}}
    expect:
      - orc.hp is 99
  - {event: saving_throw, who: ann, ability: strength, dc: 10, rolls: {save: {faces: [19, 2]}}}
  - {event: override, id: ann, conditions: [invisible]}
  - event: attack
    attacker: ann
    target: orc
    rolls: {to_hit: {faces: [19, 2]}, damage: 1}
    expect:
      - orc.hp is 98
  - event: attack
    attacker: orc
    target: ann
    rolls: {to_hit: {faces: [19, 2]}}
    expect:
      - ann.hp is 99
  - {event: override, id: ann, conditions: [blinded]}
  - event: attack
    attacker: orc
    target: ann
    rolls: {to_hit: {faces: [19, 2]}, damage: 1}
    expect:
      - ann.hp is 98
  - {event: override, id: ann, conditions: []}
  - {event: condition, target: ann, condition: charmed, source: orc}
  - {event: attack, attacker: ann, target: orc, refused: charmed by orc}
  - event: condition
    target: ann
    condition: paralyzed
    expect:
      - ann.speed is 0
  - {event: attack, attacker: ann, target: orc, refused: incapacitated}
  # Advantage, and the hit is critical: 2d6.
  - event: attack
    attacker: orc
    target: ann
    rolls: {to_hit: {faces: [12, 2]}, damage: 12}
    expect:
      - ann.hp is 86
  - {event: saving_throw, who: ann, ability: dexterity, dc: 1}
  - event: condition
    target: ann
    condition: paralyzed
    ends: yes
    expect:
      - ann.speed is 30
  - event: condition
    target: ann
    condition: slowed
    expect:
      - ann.speed is 15
  - {event: condition, target: ann, condition: petrified}
  - event: damage
    target: ann
    amount: 9
    expect:
      - ann.hp is 82
      - not in_the_fight(ann)
  - event: condition
    target: orc
    condition: unconscious
    expect:
      - prone in orc.conditions
