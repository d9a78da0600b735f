title: Legendary actions and resistance, and Frightful Presence
settings: {room_to_fly: no}
cast:
  ann: {hero: yes, max_hp: 200, ac: 10, attacks: [mace]}
  dragon: {from: adult-red-dragon}
events:
  - event: saving_throw
    who: dragon
    ability: wisdom
    dc: 20
    rolls: {save: 1}
    expect:
      - dragon.legendary_resistances is 2
  - event: saving_throw
    who: dragon
    ability: wisdom
    dc: 20
    rolls: {save: 1}
    answers: {legendary_resistance: fail}
    expect:
      - dragon.legendary_resistances is 2
  # The tail is 2d8 + 8, as Ann's turn ends.
  - event: auto_turn
    who: ann
    rolls: {to_hit: [2, 2], damage: 24}
    expect:
      - ann.hp is 176
      - legendary_left(dragon) is 2
  - event: use_power
    who: dragon
    power: wing attack
    rolls: {damage: 20, save: 20}
    expect:
      - ann.hp is 156
      - prone in ann.conditions
  - {event: use_power, who: dragon, power: tail attack, refused: too few legendary actions}
  - event: turn
    who: dragon
    expect:
      - legendary_left(dragon) is 3
  - event: use_power
    who: dragon
    power: frightful presence
    rolls: {save: 18}
    expect:
      - frightened in ann.conditions
  - {event: turn, who: ann}
  - event: turn
    who: ann
    rolls: {save: 19, to_hit: 1}
    answers: {legendary_action: act}
    expect:
      - frightened not in ann.conditions
      - legendary_left(dragon) is 2
  - {event: turn, who: dragon, answers: {legendary_action: wait}}
  # She has saved, and is immune.
  - event: use_power
    who: dragon
    power: frightful presence
    targets: [ann]
    expect:
      - frightened not in ann.conditions
  # Its Multiattack opens with the Presence, against the one who has not met it yet.
  - {event: enter, id: bob, hero: yes, max_hp: 200, ac: 10}
  - {event: override, id: dragon, targeting: first}
  - {event: use_power, who: dragon, power: fire breath, targets: [bob], using: free}
  - event: auto_turn
    who: dragon
    rolls: {save: 19, to_hit: [1, 1, 1]}
    expect:
      - count(bob.immune_to) is 1
