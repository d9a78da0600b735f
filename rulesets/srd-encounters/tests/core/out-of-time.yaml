title: A fight that nobody has won by its last round is a stalemate
settings: {longest_fight: 1}
cast:
  orc: {max_hp: 1, ac: 10, initiative: 20, immunities: [bludgeoning]}
  ann: {hero: yes, max_hp: 9, ac: 10, initiative: 10, immunities: [bludgeoning]}
events:
  - {event: fight, expect: [stalled, round is 1]}
