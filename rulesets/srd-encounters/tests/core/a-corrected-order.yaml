title: A fight that is under way is finished in the corrected order, and the fallen are tended
settings: {longest_fight: 1}
cast:
  ann: {hero: yes, max_hp: 9, ac: 30, initiative: 20, attacks: [mace]}
  orc: {max_hp: 1, ac: 10, initiative: 30}
  bo: {hero: yes, max_hp: 9, hp: 0, status: dying, ac: 10, initiative: 1}
events:
  - {event: roll_initiative}
  - {event: override, id: orc, initiative: 10}
  - {event: fight, rolls: {to_hit: 19, damage: 1, medicine: 10}, expect: [ann.hp is 9, bo.status is stable]}
