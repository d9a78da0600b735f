title: A fight that nobody can win
settings: {longest_fight: 2}
cast:
  ann: {hero: yes, max_hp: 10, ac: 10, immunities: [bludgeoning]}
  orc: {max_hp: 10, ac: 10, immunities: [bludgeoning]}
events:
  - event: fight
    expect:
      - winner is none
      - round is 2
