title: What a turn has room for
cast:
  ann: {hero: yes, max_hp: 20, ac: 10, initiative: 20, attacks: [mace], attacks_per_action: 3, second_winds: 3}
  orc: {max_hp: 99, ac: 10, initiative: 10, attacks: [mace]}
events:
  - {event: next_turn, expect: [has_action(ann), has_attack(ann)]}
  - {event: attack, attacker: ann, target: orc, hit: no, expect: [ann.attacks_left is 2, ann.attacked_with is "mace", not has_action(ann)]}
  - {event: attack, attacker: ann, target: orc, hit: no, expect: [ann.attacks_left is 1, has_attack(ann)]}
  - {event: condition, target: ann, condition: incapacitated, expect: [not has_attack(ann), not has_bonus_action(ann)]}
  - {event: attack, attacker: ann, target: orc, refused: is incapacitated}
  - {event: condition, target: ann, condition: incapacitated, ends: yes}
  - {event: second_wind, who: ann, expect: not has_bonus_action(ann)}
  - {event: next_turn, expect: ann.attacked_with is none}
  - {event: attack, attacker: ann, target: orc, hit: no, using: reaction, expect: ann.attacked_with is none}
  - {event: dodge, who: orc, expect: not has_attack(orc)}
  - {event: condition, target: orc, condition: incapacitated, expect: dodging not in orc.conditions}
  - {event: next_turn, expect: [ann.attacks_left is 0, has_bonus_action(ann)]}
  - {event: condition, target: ann, condition: slowed}
  - {event: attack, attacker: ann, target: orc, hit: no, expect: not has_attack(ann)}
  - {event: next_turn, expect: not has_action(orc)}
  - {event: next_turn, expect: not has_bonus_action(ann)}
