title: The merciful subdue, and the rest kill
with: [quarter-and-injury]
cast:
  ann: {hero: yes, max_hp: 20, ac: 10, attacks: [club], stance: merciful}
  bob: {hero: yes, max_hp: 20, ac: 10, attacks: [club]}
  rat: {max_hp: 1, ac: 10, count: 2}
events:
  - event: auto_turn
    who: ann
    rolls: {to_hit: 10, injury: 20}
    expect:
      - rat1.status is stable
  - event: auto_turn
    who: bob
    rolls: {to_hit: 10}
    expect:
      - rat2.status is dead
