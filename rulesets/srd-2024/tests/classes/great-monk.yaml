title: Perfect Focus, Superior Defense and Quivering Palm
answers: {stunning_strike: keep}
cast:
  ann: {classes: [monk-18], dexterity: 16, wisdom: 14, max_hp: 100, ki: 0, spending: never}
  orc: {max_hp: 500, ac: 10}
events:
  - {event: roll_initiative, expect: [ann.ki is 4]}
  - {event: turn, who: ann}
  - {event: attack, attacker: ann, target: orc, hit: true, rolls: {damage: 15}, answers: {quivering_palm: true},
    expect: [ann.ki is 0, orc.hp is 485]}
  # The DC is 8 + 6 + 2.
  - {event: use, who: ann, effect: deadly touch, rolls: {damage: 120, save: 16},
    expect: [orc.hp is 425, ann.attacks_left is 0]}
  - {event: override, id: ann, ki: 7}
  - {event: attack, attacker: ann, target: orc, using: free, hit: true, answers: {quivering_palm: true}}
  - {event: turn, who: orc}
  - {event: auto_turn, who: ann, expect: [deadly_touch not in ann.effects]}
  - {event: use, who: ann, feature: superior defense, expect: [ann.ki is 0]}
  - {event: damage, target: ann, amount: 10, type: fire, expect: [ann.hp is 95]}
  - {event: condition, target: ann, condition: stunned, expect: [bolstered not in ann.effects]}
