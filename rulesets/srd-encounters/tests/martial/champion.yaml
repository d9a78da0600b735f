title: A Champion of level 18
cast:
  ann: {from: fighter-18, hp: 20}
  orc: {max_hp: 500, ac: 40}
events:
  # 10 + 1 + half of 6. Plate, a shield and Defense make 21.
  - {event: roll_initiative, rolls: {initiative: [10, 1]}, expect: [ann.initiative is 14, ann.ac is 21]}
  - {event: next_turn, expect: [ann.hp is 30]}
  # 2d8 + 5 + 2
  - {event: attack, attacker: ann, target: orc, rolls: {to_hit: 18, damage: {faces: [1, 1]}}, expect: [orc.hp is 491]}
  - {event: attack, attacker: ann, target: orc, rolls: {to_hit: 17}, expect: [orc.hp is 491]}
  - {event: action_surge, who: ann}
  - {event: action_surge, who: ann, refused: in this turn already}
  # 6 + 1 + 3 reaches 10.
  - {event: hide, who: ann, rolls: {stealth: 6}, expect: [ann.hidden]}
  - {event: next_turn}
  - {event: next_turn}
  - {event: action_surge, who: ann, expect: [ann.action_surges is 0]}
  - {event: fight_ends}
