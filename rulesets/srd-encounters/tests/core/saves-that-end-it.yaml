title: A save at the end of a turn
cast:
  ann: {hero: yes, max_hp: 20, ac: 10, effects: [{name: itch, save_ends: constitution}]}
  hag:
    max_hp: 20
    ac: 10
    powers:
      - {name: wail, once: yes, effects: [{save: wisdom, conditions: [frightened], save_ends: yes}]}
      - {name: gaze, effects: [{save: constitution, conditions: [deafened], worsens_to: blinded}]}
events:
  - {event: turn, who: ann}
  - {event: turn, who: ann, rolls: {save: 10}, expect: [count(ann.effects) is 0, count(ann.immune_to) is 0]}
  - {event: use_power, who: hag, power: wail, targets: [ann], rolls: {save: 9}}
  - {event: turn, who: ann, rolls: {save: 9}, expect: count(ann.immune_to) is 0}
  - {event: turn, who: ann, rolls: {save: 10}}
  - {event: use_power, who: hag, power: wail, targets: [ann], expect: count(ann.conditions) is 0}
  - {event: use_power, who: hag, power: gaze, targets: [ann], rolls: {save: 9}}
  - {event: turn, who: ann, rolls: {save: 9}, expect: "ann.conditions is [blinded]"}
  # She is immune only until the fight ends, and a first save does as well as a later one.
  - {event: fight_ends}
  - {event: use_power, who: hag, power: wail, targets: [ann], rolls: {save: 10}}
  - {event: use_power, who: hag, power: wail, targets: [ann], expect: count(ann.conditions) is 0}
  # The dead make none.
  - {event: turn, who: ann}
  - {event: condition, target: ann, condition: deafened, save: wisdom, dc: 10}
  - {event: damage, target: ann, amount: 40}
  - {event: turn, who: hag}
