title: Sleep takes the weakest first, and they are left until last
cast:
  ilsa: {from: wizard-1}
  ann: {hero: yes, max_hp: 20, ac: 10, attacks: [mace]}
  goblin: {from: goblin, count: 2}
  orc: {max_hp: 15, ac: 10}
  skeleton: {from: skeleton, hp: 1, rank: back}
events:
  # 7 and 7 leave 14, which is 1 short of the orc.
  - event: cast
    caster: ilsa
    spell: sleep
    targets: [orc, goblin1, goblin2, skeleton]
    rolls: {sleep: 28}
    expect:
      - unconscious in goblin1.conditions and unconscious in goblin2.conditions
      - count(orc.conditions + skeleton.conditions) is 0
  - event: auto_turn
    who: ann
    rolls: {to_hit: 10, damage: 5}
    expect:
      - orc.hp is 10
  - event: damage
    target: goblin1
    amount: 1
    expect:
      - goblin1.conditions is [prone]
