title: An attack in the course of another is free, and may go without extras
rules: ../homebrew.house
cast:
  orc:
    max_hp: 20
    hp: 10
    ac: 10
    initiative: 20
    features: [cleaver]
    attacks: [{name: axe, damage: 1d4, to_hit: 0, bloodied_damage: 1d6, critical_dice: 3, on_hit: [{conditions: [deafened]}]}]
  ann: {hero: yes, max_hp: 99, ac: 10, initiative: 10}
  bo: {hero: yes, max_hp: 99, ac: 10, initiative: 5, features: [untouchable]}
events:
  - {event: next_turn}
  # Twice 2d4, and then its own 1d6.
  - {event: attack, attacker: orc, target: ann, hit: yes, rolls: {damage: [8, 8, 6]}, expect: [ann.hp is 77, not orc.mid_attack]}
  - {event: turn, who: orc}
  - {event: attack, attacker: orc, target: bo}
  # The attack that was cancelled does not make the next turn's free.
  - {event: turn, who: orc}
  - {event: attack, attacker: orc, target: ann, hit: no, expect: orc.actions_left is 0}
