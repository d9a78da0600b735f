title: A fight that is won with the last turn is no stalemate
settings: {longest_fight: 1}
cast:
  orc: {max_hp: 1, ac: 10, initiative: 20}
  ann: {hero: yes, max_hp: 9, ac: 30, initiative: 10, attacks: [mace]}
events:
  - {event: fight, rolls: {to_hit: [2, 19]}, expect: [not stalled, winner is "heroes"]}
