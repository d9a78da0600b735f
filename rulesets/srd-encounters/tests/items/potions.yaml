title: Potions
cast:
  ann:
    hero: yes
    max_hp: 200
    hp: 10
    ac: 10
    attacks: [mace]
    spells: [sacred flame]
    items: [potion of healing, potion of healing, potion of greater healing, potion of superior healing,
      potion of supreme healing, potion of heroism, potion of invisibility, potion of invisibility, potion of speed]
  bo: {hero: yes, max_hp: 20, ac: 10}
  orc: {max_hp: 99, ac: 12}
events:
  - {event: use, who: ann, item: potion of healing, rolls: {healing: {faces: [1, 1]}}, expect: [ann.hp is 14]}
  - {event: use, who: ann, item: potion of greater healing, rolls: {healing: 20}, expect: [ann.hp is 34]}
  - {event: use, who: ann, item: potion of superior healing, rolls: {healing: 40}, expect: [ann.hp is 74]}
  - {event: use, who: ann, item: potion of supreme healing, rolls: {healing: 60}, expect: [ann.hp is 134]}
  - {event: use, who: ann, item: potion of supreme healing, refused: no use of potion of supreme healing left}
  - {event: use, who: bo, item: potion of healing, refused: does not have}
  # Tactics give the last one to a fallen friend. No rest brings it back.
  - {event: damage, target: bo, amount: 20}
  - {event: auto_turn, who: ann, rolls: {healing: 6}, expect: [bo.hp is 6, orc.hp is 99]}
  - {event: long_rest, who: ann}
  - {event: use, who: ann, item: potion of healing, refused: no use}
  - {event: use, who: ann, item: potion of heroism, expect: [ann.temp_hp is 10]}
  # 8 + 2 + 2 against AC 12.
  - {event: attack, attacker: ann, target: orc, rolls: {to_hit: 8, bless: 2, damage: 1}, expect: [orc.hp is 98]}
  - {event: saving_throw, who: ann, ability: wisdom, dc: 10, rolls: {save: 7, bless: 3}}
  - {event: use, who: ann, item: potion of invisibility, expect: [invisible in ann.conditions]}
  - {event: attack, attacker: ann, target: orc, hit: no, expect: [invisible not in ann.conditions]}
  - {event: use, who: ann, item: potion of invisibility}
  - {event: use, who: ann, spell: sacred flame, targets: [orc], rolls: {damage: 1, save: 20}, expect: [invisible not in ann.conditions]}
  - {event: use, who: ann, item: potion of speed, expect: [ann.ac is 12]}
