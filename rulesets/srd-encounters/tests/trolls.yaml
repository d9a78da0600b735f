title: A troll stays down only when it is burnt
cast:
  ann: {hero: yes, max_hp: 60, ac: 10}
  troll: {from: troll, count: 2}
events:
  - {event: damage, target: troll1, amount: 30}
  - event: turn
    who: troll1
    expect:
      - troll1.hp is 64
  - {event: damage, target: troll1, amount: 4, type: fire}
  - event: turn
    who: troll1
    expect:
      - troll1.hp is 60
  - event: damage
    target: troll1
    amount: 60
    expect:
      - troll1.status is stable
  - event: damage
    target: troll1
    amount: 5
    expect:
      - troll1.status is stable
  - event: turn
    who: troll1
    expect:
      - troll1.hp is 10 and troll1.status is fighting
  - {event: damage, target: troll1, amount: 10}
  - event: damage
    target: troll1
    amount: 1
    type: acid
    expect:
      - troll1.status is dead
  - event: damage
    target: troll2
    amount: 84
    expect:
      - fight_over
  - event: fight_ends
    expect:
      - troll2.status is stable and troll2.beaten
