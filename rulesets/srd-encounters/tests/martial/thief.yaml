title: A rogue of level 20, and one of level 2
cast:
  zoe: {from: rogue-20}
  kit: {from: rogue-2}
  orc: {max_hp: 300, ac: 30, wisdom: 30, attacks: [mace]}
  imp: {max_hp: 300, ac: 10}
events:
  # They need 20. Kit has + 3 + 4, and Zoe's die counts as 10.
  - {event: hide, who: kit, rolls: {stealth: 12}, expect: [not kit.hidden]}
  - {event: hide, who: kit, rolls: {stealth: 13}, expect: [kit.hidden]}
  - {event: leave, id: kit}
  - {event: hide, who: zoe, rolls: {stealth: {faces: [1, 2]}}, expect: [zoe.hidden, wisdom in zoe.saves]}
  - {event: attack, attacker: zoe, target: orc, rolls: {to_hit: {faces: [1, 2]}}, answers: {stroke_of_luck: miss}}
  - {event: attack, attacker: zoe, target: orc, rolls: {to_hit: 2, damage: {faces: [1]}}, expect: [orc.hp is 294]}
  - {event: attack, attacker: zoe, target: orc, rolls: {to_hit: 2}, offered: {stroke_of_luck: []}}
  - {event: attack, attacker: orc, target: zoe, advantage: yes, rolls: {to_hit: {faces: [2]}}}
  # Her turns come at 20 and at 10, with the orc's at 15 and the imp's at 5.
  - {event: roll_initiative, rolls: {initiative: [15, 15, 5]}}
  - {event: next_turn, expect: [zoe.acting]}
  - {event: next_turn, expect: [orc.acting]}
  - {event: next_turn, expect: [zoe.acting]}
  - {event: next_turn, expect: [imp.acting]}
  - {event: next_turn, expect: [zoe.acting, round is 2]}
  - {event: next_turn, expect: [orc.acting]}
  - {event: next_turn, expect: [imp.acting]}
  - {event: condition, target: zoe, condition: blinded}
  - {event: attack, attacker: orc, target: zoe, hit: yes, rolls: {damage: 6}, offered: {uncanny_dodge: []}}
