title: Whom an outcome reaches
cast:
  ann: {hero: yes, max_hp: 20, ac: 10}
  rat: {max_hp: 1, hp: 0, status: dead, ac: 10}
  hag: {max_hp: 20, ac: 10, powers: [{name: jolt, effects: [{damage: 1, up_to_size: medium, least_intelligence: 10}]}]}
events:
  - {event: use_power, who: hag, power: jolt, targets: [ann, rat], expect: ann.hp is 19}
