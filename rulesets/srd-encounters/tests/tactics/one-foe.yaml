title: The attacks of a turn go at one foe, until it drops
cast:
  ann: {hero: yes, max_hp: 40, ac: 10}
  bo: {hero: yes, max_hp: 35, ac: 10}
  beast: {max_hp: 50, ac: 10, attacks: [{name: claw, to_hit: 30, damage: 10}], multiattack: [[claw, claw, claw]]}
events:
  - {event: auto_turn, who: beast, rolls: {foe: 1, to_hit: [2, 2, 2]}, expect: [ann.hp is 10, bo.hp is 35]}
  # It picks anew in each turn. Bo is the strongest only at first.
  - {event: override, id: beast, targeting: strongest}
  - {event: auto_turn, who: beast, rolls: {to_hit: [2, 2, 2]}, expect: [ann.hp is 10, bo.hp is 5]}
  - {event: auto_turn, who: beast, rolls: {to_hit: [2, 1, 1]}, expect: [ann.hp is 0, ann.failed_saves is 0, bo.hp is 5]}
