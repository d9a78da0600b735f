title: A monk of level 20
cast:
  lin: {from: monk-20}
  orc: {max_hp: 300, ac: 10, attacks: [mace]}
events:
  - {event: damage, target: lin, amount: 10, type: poison, expect: [lin.hp is lin.max_hp, lin.speed is 60]}
  - {event: condition, target: lin, condition: poisoned, expect: [poisoned not in lin.conditions]}
  # Her Charisma save is + 6.
  - {event: saving_throw, who: lin, ability: charisma, dc: 16, rolls: {save: 9}, answers: {diamond_soul: accept}}
  - {event: saving_throw, who: lin, ability: charisma, dc: 16, rolls: {save: [9, 10]}, expect: [lin.ki is 19]}
  - {event: auto_turn, who: lin, expect: [invisible in lin.conditions, lin.ki is 15]}
  - {event: damage, target: lin, amount: 10, type: fire, expect: [lin.hp is lin.max_hp - 5]}
  - {event: use, who: lin, feature: martial arts, target: orc, rolls: {to_hit: {faces: [2, 2]}, damage: {faces: [10]}}, answers: {stunning_strike: keep}, expect: [orc.hp is 285, lin.ki is 15]}
  # Quivering Palm's DC is 8 + 6 + 5.
  - {event: attack, attacker: lin, target: orc, hit: yes, rolls: {damage: 15}, answers: {stunning_strike: keep, quivering_palm: yes}, expect: [lin.ki is 12]}
  - {event: use, who: lin, effect: deadly touch, rolls: {save: 19, damage: 70}, expect: [orc.hp is 200]}
  - {event: attack, attacker: lin, target: orc, hit: yes, rolls: {damage: 15}, answers: {stunning_strike: keep, quivering_palm: yes}}
  - {event: auto_turn, who: lin, rolls: {save: 18}, expect: [orc.status is dead]}
  - {event: enter, id: imp, max_hp: 9, ac: 10}
  - {event: attack, attacker: lin, target: imp, hit: yes, rolls: {damage: 6}, answers: {stunning_strike: keep, quivering_palm: yes}}
  - {event: damage, target: imp, amount: 3}
  - {event: use, who: lin, effect: deadly touch, refused: nobody is quivering}
  # A 4 passes a death save.
  - {event: override, id: lin, hp: 1, ki: 0}
  - {event: damage, target: lin, amount: 1, type: force}
  - {event: turn, who: lin, rolls: {death_save: 4}, expect: [lin.passed_saves is 1]}
  - {event: heal, target: lin, amount: 1}
  - {event: roll_initiative, expect: [lin.ki is 4]}
  - {event: fight_ends}
  - {event: long_rest, expect: [lin.ki is 20, sheltered in lin.conditions]}
  - {event: enter, id: ogre, max_hp: 50, ac: 10}
  - {event: attack, attacker: ogre, target: lin, hit: yes, rolls: {save: 18}, expect: [lin.hp is lin.max_hp]}
