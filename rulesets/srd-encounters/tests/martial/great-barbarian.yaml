title: A barbarian of level 20, and one in plate
cast:
  ulf: {classes: [barbarian-20], strength: 24, dexterity: 14, constitution: 24, attacks: [greatsword]}
  tin: {classes: [barbarian-7], armour: [plate]}
  orc: {max_hp: 500, ac: 10, strength: 14}
events:
  # 10 + 2 + 7
  - {event: rage, who: tin, refused: heavy armour}
  - {event: leave, id: tin, expect: [ulf.ac is 19, ulf.speed is 40]}
  - {event: roll_initiative, surprised: heroes, rolls: {initiative: [{faces: [1, 18]}, 1]}}
  - {event: next_turn}
  - {event: rage, who: ulf, expect: [not ulf.surprised, ulf.rages is 6]}
  - {event: next_turn, expect: [raging in ulf.conditions]}
  # 4d6, three more d6, 7 and 4.
  - event: attack
    attacker: ulf
    target: orc
    critical: yes
    rolls: {brutal: {faces: [6, 6, 6]}, damage: {faces: [1, 1, 1, 1]}}
    expect: [orc.hp is 467]
  # 2 + 7 + 6 counts as 24, which beats 20 + 2.
  - {event: shove, who: ulf, target: orc, rolls: {athletics: {faces: [1, 2]}, resist: 20}, expect: [prone in orc.conditions]}
  # His save is + 13, against DC 10, then 15.
  - {event: override, id: ulf, hp: 5}
  - {event: damage, target: ulf, amount: 9, type: fire, rolls: {save: 1}, expect: [ulf.hp is 1]}
  - {event: damage, target: ulf, amount: 9, type: fire, rolls: {save: 1}, expect: [ulf.status is dying]}
  - {event: heal, target: ulf, amount: 1}
  - {event: fight_ends}
  - {event: short_rest, hit_dice: 0}
  - {event: override, id: ulf, beaten: no, exhaustion: 0}
  - {event: roll_initiative, surprised: heroes, rolls: {initiative: [{faces: [1, 18]}, 1]}}
  - {event: auto_turn, who: ulf, rolls: {to_hit: [1, 1]}, expect: [raging in ulf.conditions]}
  - {event: damage, target: ulf, amount: 9, type: fire, rolls: {save: 1}, expect: [ulf.hp is 1]}
  - {event: damage, target: ulf, amount: 400, type: fire, expect: [ulf.status is dead, ulf.exhaustion is 0]}
