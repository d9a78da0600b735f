title: Heroes use the tables, and the undead do not
settings: {heroes_use_tables: yes}
cast:
  fighter: {from: fighter}
  cleric: {from: cleric, hp: 2}
  skeleton: {from: skeleton, hp: 2}
  statue: {type: construct, max_hp: 2, ac: 10}
events:
  - event: attack
    attacker: skeleton
    target: cleric
    hit: yes
    rolls: {damage: 5, injury: 15, injury_days: 7}
    expect:
      - cleric.status is dying
      - cleric.injuries[1].days is 7
  - event: turn
    who: cleric
    rolls: {death_save: 11}
  - event: attack
    attacker: fighter
    target: skeleton
    blow: merciful
    hit: yes
    rolls: {damage: 4}
    expect:
      - skeleton.status is dead
  - event: damage
    target: statue
    amount: 2
    expect:
      - statue.status is dead
