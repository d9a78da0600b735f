title: After a turn that is played for someone, a legend acts unasked
rules: ../homebrew.house
cast:
  ann: {hero: yes, max_hp: 99, ac: 10}
  wyrm: {max_hp: 20, ac: 10, powers: [&tail {name: tail, effects: [{damage: 2}]}], legendary_actions: [*tail]}
events:
  - {event: turn, who: ann}
  - {event: turn, who: ann, expect: [ann.hp is 97, legendary_left(wyrm) is 2]}
  - {event: befall, who: ann, what: take_over}
  - {times: 3, repeat: [{event: turn, who: ann, offered: {legendary_action: []}}]}
  - {event: turn, who: wyrm, expect: ann.hp is 93}
