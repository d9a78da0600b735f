title: A rest, or a little time, gives back all that a turn does
cast:
  ann: {hero: yes, max_hp: 20, ac: 10, attacks: [mace], attacks_per_action: 2, second_winds: 2}
  orc: {max_hp: 99, ac: 10}
events:
  - {event: attack, attacker: ann, target: orc, hit: no, using: action}
  - {event: attack, attacker: ann, target: orc, hit: no, using: reaction}
  - {event: second_wind, who: ann, using: bonus_action}
  - {event: short_rest, who: ann, expect: [can_react(ann), has_bonus_action(ann), ann.actions_left is 1, ann.attacks_left is 0]}
  - {event: attack, attacker: ann, target: orc, hit: no, using: reaction}
  - {event: time_passes, rounds: 1, expect: can_react(ann)}
  - {event: turn, who: ann, expect: ann.attacked_with is none}
  - {event: damage, target: ann, amount: 20}
  - {event: stand_up, who: ann, refused: cannot act while dying}
