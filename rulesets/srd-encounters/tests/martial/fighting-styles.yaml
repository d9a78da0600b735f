title: Defense, Great Weapon Fighting, Protection, and two weapons
cast:
  gil: {classes: [fighter-1], strength: 16, armour: [chain mail], attacks: [longsword, greatsword], fighting_style: [great weapon fighting, defence]}
  pia: {classes: [fighter-1], armour: [leather, shield], attacks: [club, dagger], fighting_style: [protection]}
  tom: {classes: [fighter-1], dexterity: 16, attacks: [scimitar, scimitar], fighting_style: [two-weapon fighting, defense]}
  zoe: {classes: [fighter-1], dexterity: 16, attacks: [shortsword, dagger, rapier], fighting_style: [dueling]}
  orc: {max_hp: 200, ac: 10}
events:
  # The 1 is rolled again, and shows 2: 2 + 5 + 3.
  - event: attack
    attacker: gil
    target: orc
    weapon: greatsword
    hit: yes
    rolls: {damage: {faces: [1, 5, 2]}}
    expect: [orc.hp is 190, gil.ac is 17, tom.ac is 13]
  # The longsword in both hands: 10 + 3.
  - {event: override, id: gil, attacks: [longsword]}
  - {event: auto_turn, who: gil, rolls: {to_hit: 10, damage: {faces: [2, 10]}}, expect: [orc.hp is 177]}
  - {event: attack, attacker: orc, target: gil, rolls: {to_hit: 2}, answers: {protection: hold}}
  - {event: attack, attacker: orc, target: gil, rolls: {to_hit: {faces: [19, 2]}}, expect: [gil.hp is 10]}
  - {event: attack, attacker: orc, target: gil, rolls: {to_hit: 2}, offered: {protection: []}}
  # With the style, both add 3.
  - {event: auto_turn, who: tom, rolls: {to_hit: [10, 10], damage: [{faces: [1]}, {faces: [1]}]}, expect: [orc.hp is 169]}
  # Without it only the first does, and Dueling adds nothing.
  - {event: auto_turn, who: zoe, rolls: {to_hit: [10, 10], damage: [{faces: [6]}, {faces: [4]}]}, expect: [orc.hp is 156]}
  - {event: auto_turn, who: pia, rolls: {to_hit: 10, damage: 1}, expect: [orc.hp is 155]}
  - {event: attack, attacker: pia, target: orc, off_hand: yes, refused: has a shield}
  - {event: roll_initiative, rolls: {initiative: [1, 2, 3, 20, 4]}}
  - {event: next_turn}
  - {event: attack, attacker: zoe, target: orc, weapon: dagger, off_hand: yes, refused: light weapon first}
  - {event: attack, attacker: zoe, target: orc, hit: no}
  - {event: attack, attacker: zoe, target: orc, weapon: rapier, off_hand: yes, refused: not light enough}
  - {event: attack, attacker: zoe, target: orc, weapon: dagger, off_hand: yes, hit: yes, rolls: {damage: {faces: [4]}}, expect: [orc.hp is 151]}
  - {event: attack, attacker: zoe, target: orc, weapon: dagger, off_hand: yes, refused: no bonus action left}
