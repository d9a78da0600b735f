title: What a hit brings with it
cast:
  ann: {hero: yes, max_hp: 40, ac: 10}
  ghoul: {from: ghoul}
  spider: {from: giant-spider}
  wight: {from: wight}
  mummy: {from: mummy}
events:
  # The ghoul prefers its claws: 2d4 + 2, and DC 10 or paralyzed.
  - event: auto_turn
    who: ghoul
    rolls: {to_hit: 10, damage: 4, save: 9}
    expect:
      - ann.hp is 36
      - paralyzed in ann.conditions
  - event: auto_turn
    who: ann
    rolls: {save: 10}
    expect:
      - paralyzed not in ann.conditions
  - event: attack
    attacker: wight
    target: ann
    weapon: life drain
    hit: yes
    rolls: {damage: 8, save: 12}
    expect:
      - ann.hp is 28 and ann.max_hp is 32
  - event: long_rest
    who: ann
    expect:
      - ann.hp is 40
  # A save that fails by 5 paralyzes as well. The fear ends with the mummy.
  - event: use_power
    who: mummy
    power: dreadful glare
    rolls: {save: 6}
    expect:
      - ann.conditions is [frightened, paralyzed]
  - event: condition
    target: ann
    condition: paralyzed
    ends: yes
    expect:
      - ann.conditions is [frightened]
  - event: attack
    attacker: mummy
    target: ann
    hit: yes
    rolls: {damage: 15, extra_damage: 15, save: 1}
    expect:
      - ann.hp is 10
  - event: heal
    target: ann
    amount: 5
    expect:
      - ann.hp is 10
  - event: damage
    target: mummy
    amount: 99
    magical: yes
    expect:
      - count(ann.conditions) is 0
  # 1d8 + 3, then 2d8 poison, which leaves her stable.
  - event: attack
    attacker: spider
    target: ann
    hit: yes
    rolls: {damage: [4, 16], save: 1}
    expect:
      - ann.status is stable
      - ann.conditions is [poisoned, paralyzed]
