# SRD 5.1, Petrified.
title: One who is turned to stone stays so
cast:
  ann: {hero: yes, max_hp: 20, ac: 10}
  hag: {max_hp: 1, ac: 10, powers: [{name: gaze, effects: [{conditions: [petrified]}]}]}
events:
  - {event: use_power, who: hag, power: gaze, targets: [ann], expect: incapable(ann)}
  - {event: damage, target: hag, amount: 1, expect: petrified in ann.conditions}
  - {event: damage, target: ann, amount: 0}
  - {event: damage, target: ann, amount: 1, expect: ann.hp is 20}
  - {event: damage, target: ann, amount: 1, type: poison, expect: ann.hp is 20}
  - {event: condition, target: ann, condition: deafened, expect: deafened in ann.conditions}
  - {event: condition, target: ann, condition: poisoned, expect: poisoned not in ann.conditions}
