title: A breath usually catches three, and recharges on a 5
cast:
  guard: {hero: yes, max_hp: 60, ac: 10, count: 3}
  archer: {hero: yes, max_hp: 60, ac: 10, rank: back}
  dragon: {from: young-green-dragon, targeting: first}
events:
  # A 30-foot cone: three of the front rank. 12d6, DC 14, half on a save.
  - event: auto_turn
    who: dragon
    rolls: {caught: 3, damage: 41, save: [14, 13, 13]}
    expect:
      - guard1.hp + guard2.hp + guard3.hp is 180 - 20 - 41 - 41
      - archer.hp is 60
  - {event: use_power, who: dragon, power: poison breath, refused: used up the poison breath}
  - {event: override, id: guard1, hp: 60}
  # Bite for 2d10 + 4 and 2d6 poison, and two claws for 2d6 + 4.
  - event: auto_turn
    who: dragon
    rolls: {recharge: 4, to_hit: [3, 3, 2], damage: [24, 16], extra_damage: 12}
    expect:
      - guard1.hp is 8
  - {event: turn, who: dragon, rolls: {recharge: 5}}
  - event: use_power
    who: dragon
    power: poison breath
    targets: [archer]
    rolls: {damage: 12, save: 1}
    expect:
      - archer.hp is 48
