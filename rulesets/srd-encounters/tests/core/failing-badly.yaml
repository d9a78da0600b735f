title: A save that fails by 5 or more
cast:
  ann: {hero: yes, max_hp: 20, ac: 10}
  imp:
    max_hp: 20
    ac: 10
    powers:
      - {name: sting, effects: [{save: constitution, dc: 15, conditions: [poisoned], badly_failed: [deafened]}]}
      - {name: dart, effects: [{save: constitution, dc: 15, conditions: [poisoned], badly_failed: [deafened], damage_ends: yes}]}
      - {name: gust, effects: [{save: strength, dc: 6, badly_failed: [deafened]}]}
      - {name: puff, effects: [{conditions: [blinded], badly_failed: [deafened]}]}
events:
  - {event: use_power, who: imp, power: sting, targets: [ann], rolls: {save: 11}, expect: "ann.conditions is [poisoned]"}
  - {event: use_power, who: imp, power: sting, targets: [ann], rolls: {save: 10}, expect: deafened in ann.conditions}
  # A milder dose does not take the place of a worse one.
  - {event: use_power, who: imp, power: sting, targets: [ann], rolls: {save: 11}, expect: deafened in ann.conditions}
  - {event: override, id: ann, conditions: [], effects: []}
  - {event: use_power, who: imp, power: dart, targets: [ann], rolls: {save: 11}, expect: "ann.conditions is [poisoned]"}
  - {event: use_power, who: imp, power: dart, targets: [ann], rolls: {save: 10}, expect: "ann.conditions is [poisoned, deafened]"}
  - {event: damage, target: ann, amount: 1, expect: "ann.conditions is [poisoned]"}
  - {event: override, id: ann, conditions: [], effects: []}
  - {event: use_power, who: imp, power: gust, targets: [ann], rolls: {save: 2}, expect: count(ann.effects) is 0}
  - {event: use_power, who: imp, power: puff, targets: [ann], expect: "ann.conditions is [blinded]"}
  # A save that cannot be made counts as a 1.
  - {event: override, id: ann, conditions: [stunned]}
  - {event: use_power, who: imp, power: gust, targets: [ann], expect: deafened in ann.conditions}
