title: The table ends one condition of several that an effect brought
cast:
  ann: {hero: yes, max_hp: 20, ac: 10}
  hag: {max_hp: 20, ac: 10, powers: [{name: hex, effects: [{conditions: [poisoned, blinded, deafened], rounds: 1}]}]}
events:
  - {event: use_power, who: hag, power: hex, targets: [ann]}
  - {times: 2, repeat: [{event: condition, target: ann, condition: deafened, ends: yes, expect: [count(ann.effects) is 1, "ann.lifted is [deafened]"]}]}
  # The table's own blindness outlasts the hex, which ends with its first condition.
  - {event: condition, target: ann, condition: blinded}
  - {event: condition, target: ann, condition: poisoned, ends: yes, expect: ["ann.conditions is [blinded]", count(ann.effects) is 0, count(ann.lifted) is 0]}
  - {event: condition, target: ann, condition: blinded, ends: yes}
  # One that was lifted and given again is the table's too.
  - {event: use_power, who: hag, power: hex, targets: [ann]}
  - {event: condition, target: ann, condition: blinded, ends: yes}
  - {event: condition, target: ann, condition: deafened, ends: yes}
  - {event: condition, target: ann, condition: blinded}
  - {event: time_passes, rounds: 1, expect: "ann.conditions is [blinded]"}
