title: Potions, wands and other items
cast:
  ann: {from: fighter-1, max_hp: 60, hp: 1, items: [potion of healing, wand of magic missiles, vicious weapon, periapt of wound closure]}
  orc: {max_hp: 500, ac: 10}
events:
  - {event: turn, who: ann}
  - {event: use, who: ann, item: potion of healing, rolls: {healing: 7},
    expect: [ann.hp is 8, not ann.bonus_action_left, ann.actions_left is 1]}
  - {event: use, who: ann, item: wand of magic missiles, targets: [orc], amount: 4, refused: at most 3 charges}
  # 1d8 + 3, 2 for Dueling, and 2d6.
  - {event: attack, attacker: ann, target: orc, hit: true, rolls: {damage: 25}, expect: [orc.hp is 475]}
  # The periapt doubles 5 + 2, and turns a 1 into a 10.
  - {event: short_rest, rolls: {hit_die: 5}, expect: [ann.hp is 22]}
  - {event: damage, target: ann, amount: 22}
  - {event: turn, who: ann, rolls: {death_save: 1}, expect: [ann.passed_saves is 1, ann.failed_saves is 0]}
  # A cloak of displacement fails after damage, and while its wearer cannot move.
  - {event: enter, id: bo, max_hp: 50, ac: 10, items: [cloak of displacement]}
  - {event: attack, attacker: orc, target: bo, rolls: {to_hit: {faces: [19, 15]}}, expect: [bo.hp is 49]}
  - {event: attack, attacker: orc, target: bo, rolls: {to_hit: {faces: [1]}}}
  - {event: turn, who: bo}
  - {event: attack, attacker: orc, target: bo, rolls: {to_hit: {faces: [19, 1]}}, expect: [bo.hp is 49]}
  - {event: condition, target: bo, condition: grappled}
  - {event: attack, attacker: orc, target: bo, rolls: {to_hit: {faces: [1]}}}
