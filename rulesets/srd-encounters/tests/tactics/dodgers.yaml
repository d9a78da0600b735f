title: One who can think passes over a foe who dodges
cast:
  ann: {hero: yes, max_hp: 50, ac: 10}
  bo: {hero: yes, max_hp: 60, ac: 10}
  orc: {from: orc, targeting: weakest}
  wolf: {max_hp: 10, ac: 10, intelligence: 3, attacks: [club], targeting: weakest}
  imp: {max_hp: 10, ac: 10, spells: [sacred flame], targeting: weakest}
events:
  - {event: dodge, who: ann}
  - {event: auto_turn, who: orc, rolls: {to_hit: 15, damage: 5}, expect: [bo.hp is 55]}
  - {event: auto_turn, who: wolf, rolls: {to_hit: 15, damage: 1}, expect: [ann.hp is 49]}
  # A spell is aimed as ever.
  - {event: auto_turn, who: imp, rolls: {save: 1, damage: 1}, expect: [ann.hp is 48]}
  - {event: dodge, who: bo}
  - {event: auto_turn, who: orc, rolls: {to_hit: 15, damage: 5}, expect: [ann.hp is 43]}
