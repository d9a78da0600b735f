# SRD 5.1, Lay on Hands.
title: A pool of healing
cast:
  ann: {hero: yes, max_hp: 20, hp: 16, ac: 10, lay_on_hands: 7}
  ghoul: {max_hp: 20, hp: 1, ac: 10, type: undead}
events:
  - {event: lay_on_hands, who: ann, amount: -1, refused: cannot be negative}
  - {event: lay_on_hands, who: ann, target: ghoul, refused: would do nothing}
  - {event: lay_on_hands, who: ann, amount: 1, expect: [ann.hp is 17, lay_on_hands.asks_amount]}
  - {event: lay_on_hands, who: ann, expect: [ann.hp is 20, ann.lay_on_hands is 3]}
  - {times: 2, repeat: [{event: lay_on_hands, who: ann}]}
  - {event: lay_on_hands, who: ann, amount: 2, refused: has only 1 left}
