title: A lion pounces once, and a gnoll rampages
cast:
  ann: {hero: yes, max_hp: 60, ac: 10}
  lion: {from: lion, targeting: first}
events:
  # Claw 1d6 + 3, DC 13 or prone, then a bite for 1d8 + 3 with advantage.
  - event: auto_turn
    who: lion
    rolls: {to_hit: [5, {faces: [1, 5]}], damage: [9, 11], save: 12}
    expect:
      - ann.hp is 40
  - event: auto_turn
    who: lion
    rolls: {to_hit: 5, damage: 11}
    expect:
      - ann.hp is 29
  - {event: leave, id: lion}
  - {event: enter, id: boar, from: boar}
  # The tusk's 1d6 + 1, and 1d6 for the charge.
  - event: attack
    attacker: boar
    target: ann
    charging: yes
    hit: yes
    rolls: {damage: 7, extra_damage: 6, save: 11}
    expect:
      - ann.hp is 16
  # Relentless, against 7 damage or less, once.
  - {event: damage, target: boar, amount: 6}
  - event: damage
    target: boar
    amount: 7
    expect:
      - boar.hp is 1
  - event: damage
    target: boar
    amount: 1
    expect:
      - boar.status is dead
  - {event: enter, id: gnoll, from: gnoll, targeting: weakest}
  - {event: enter, id: mule, side: heroes, max_hp: 1, ac: 10}
  - event: auto_turn
    who: gnoll
    rolls: {to_hit: [10, 10], damage: [3, 6]}
    expect:
      - mule.status is dead
      - ann.hp is 10
