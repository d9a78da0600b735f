title: Sneak Attack once a turn, and Uncanny Dodge
cast:
  zoe: {from: rogue-5}
  orc: {max_hp: 200, ac: 10, attacks: [greataxe]}
events:
  - {event: turn, who: zoe}
  - event: attack
    attacker: zoe
    target: orc
    hit: yes
    rolls: {damage: {faces: [8]}}
    expect:
      - orc.hp is 188
  - {event: enter, id: ann, hero: yes, max_hp: 20, ac: 10}
  - event: attack
    attacker: zoe
    target: orc
    hit: yes
    disadvantage: yes
    rolls: {damage: {faces: [8]}}
    expect:
      - orc.hp is 176
  # 1d8 + 4 + 3d6
  - event: attack
    attacker: zoe
    target: orc
    hit: yes
    rolls: {damage: 30}
    expect:
      - orc.hp is 146
  - event: attack
    attacker: zoe
    target: orc
    hit: yes
    rolls: {damage: {faces: [8]}}
    expect:
      - orc.hp is 134
  - event: attack
    attacker: orc
    target: zoe
    hit: yes
    rolls: {damage: 11}
    answers: {uncanny_dodge: take}
    expect:
      - zoe.hp is 27
  - event: attack
    attacker: orc
    target: zoe
    hit: yes
    rolls: {damage: 11}
    expect:
      - zoe.hp is 22
  - event: attack
    attacker: orc
    target: zoe
    hit: yes
    rolls: {damage: 11}
    offered: {uncanny_dodge: []}
    expect:
      - zoe.hp is 11
