title: One who is given a single use, and no class, has it used for it
cast:
  ann: {hero: yes, max_hp: 99, hp: 9, ac: 10, attacks: [mace], second_winds: 1, action_surges: 1}
  cy: {hero: yes, max_hp: 9, ac: 10, lay_on_hands: 1}
  bo: {hero: yes, max_hp: 99, hp: 0, status: stable, ac: 10, attacks: [greatsword]}
  orc: {max_hp: 99, ac: 30}
events:
  - {event: auto_turn, who: ann, expect: [ann.second_winds is 0, ann.action_surges is 0]}
  - {event: auto_turn, who: cy, expect: bo.hp is 1}
