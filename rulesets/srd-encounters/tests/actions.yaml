title: One action, one bonus action and one reaction
cast:
  ann: {from: fighter-5, hp: 20}
  orc: {max_hp: 99, ac: 10, attacks: [mace]}
events:
  - {event: next_turn, rolls: {initiative: [20, 1]}}
  - {event: attack, attacker: ann, target: orc, hit: no}
  - {event: attack, attacker: ann, target: orc, hit: no}
  - {event: attack, attacker: ann, target: orc, refused: has no action left}
  - {event: attack, attacker: ann, target: orc, hit: no, using: free}
  - {event: action_surge, who: ann}
  - {event: action_surge, who: ann, refused: no Action Surge left}
  - event: dodge
    who: ann
    expect:
      - dodging in ann.conditions
  # 1d10 + 5
  - event: second_wind
    who: ann
    rolls: {healing: 15}
    expect:
      - ann.hp is 35
  - {event: hide, who: ann, using: bonus_action, refused: has no bonus action left}
  - {event: attack, attacker: orc, target: ann, hit: no, using: reaction}
  - {event: attack, attacker: orc, target: ann, using: reaction, refused: has no reaction left}
  - event: next_turn
    expect:
      - orc.reaction_left
