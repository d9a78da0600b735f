title: An effect takes hold of one who is immune to its condition only if it brings more
cast:
  ann: {hero: yes, max_hp: 20, ac: 10, condition_immunities: [poisoned]}
  hag:
    max_hp: 20
    ac: 10
    powers:
      - {name: stench, effects: [{conditions: [poisoned]}]}
      - {name: sting, effects: [{damage: 1, conditions: [poisoned]}]}
      - {name: rot, effects: [{conditions: [poisoned], ongoing: 1}]}
      - {name: blight, effects: [{damage: 1, conditions: [poisoned], stops_healing: yes}]}
      - {name: trip, effects: [{conditions: [prone]}]}
events:
  - {event: use_power, who: hag, power: stench, targets: [ann]}
  - {event: use_power, who: hag, power: sting, targets: [ann], expect: [ann.hp is 19, count(ann.effects) is 0]}
  - {event: use_power, who: hag, power: rot, targets: [ann], expect: [count(ann.effects) is 1, "count(ann.effects[1].conditions) is 0"]}
  - {event: use_power, who: hag, power: blight, targets: [ann], expect: not can_be_healed(ann)}
  # One who is prone does not fall again.
  - {times: 2, repeat: [{event: use_power, who: hag, power: trip, targets: [ann]}]}
  - {event: condition, target: ann, condition: unconscious}
