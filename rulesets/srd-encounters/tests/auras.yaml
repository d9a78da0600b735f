title: Powers that go off by themselves
cast:
  ann: {hero: yes, max_hp: 60, ac: 10, attacks: [mace]}
  horror:
    max_hp: 10
    ac: 10
    auras: [{name: stench, area: around, effects: [{save: constitution, conditions: [poisoned]}]}]
    when_struck: [{name: spines, effects: [{damage: 1d6, extra: [{damage: 1d4, type: fire}]}]}]
    on_death: [{name: burst, area: around, effects: [{damage: 2d6, type: fire}]}]
    powers: [{name: spit, bonus_action: yes, per_day: 1, effects: [{damage: 1d4, type: acid}]}]
events:
  - event: next_turn
    rolls: {initiative: [1, 20], save: 9}
    expect:
      - poisoned in ann.conditions
  - event: auto_turn
    who: horror
    rolls: {damage: 4, to_hit: 1}
    expect:
      - ann.hp is 56
  - {event: use_power, who: horror, power: spit, refused: used up the spit}
  - {event: turn, who: horror}
  - event: attack
    attacker: ann
    target: horror
    hit: yes
    rolls: {damage: [2, 6], extra_damage: 4}
    expect:
      - ann.hp is 46
  - event: damage
    target: horror
    amount: 8
    rolls: {damage: 12}
    expect:
      - ann.hp is 34
      - poisoned not in ann.conditions
