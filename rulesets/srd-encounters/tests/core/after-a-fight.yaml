title: A minute passes as a fight ends
cast:
  ann: {hero: yes, max_hp: 20, ac: 10, effects: [{name: doze, damage_ends: yes}]}
events:
  - {event: damage, target: ann, amount: 0, expect: count(ann.effects) is 1}
  - {event: damage, target: ann, amount: 1, expect: count(ann.effects) is 0}
  - {event: condition, target: ann, condition: blinded, rounds: 11}
  - {event: condition, target: ann, condition: deafened, rounds: 12}
  - {event: condition, target: ann, condition: poisoned, rounds: 100, save: wisdom, dc: 30}
  - {event: condition, target: ann, condition: restrained, rounds: 100, escape_dc: 30}
  - {event: fight_ends, expect: "ann.conditions is [deafened]"}
