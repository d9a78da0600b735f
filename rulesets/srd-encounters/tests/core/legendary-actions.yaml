title: Legendary actions are counted, offered after others' turns, and regained
cast:
  ann: {hero: yes, max_hp: 99, ac: 10}
  wyrm:
    max_hp: 20
    ac: 10
    multiattack: [[glare]]
    powers: [{name: glare, effects: [{damage: 1}]}, {name: roar, effects: [{damage: 1}]}]
    legendary_actions: [{name: tail, effects: [{damage: 2}]}, {name: roar, effects: [{damage: 1}]}]
events:
  - {event: turn, who: wyrm}
  # A part of a Multiattack is free. What is both a power and a legendary action is taken as the power.
  - {event: use_power, who: wyrm, power: glare, targets: [ann], expect: [has_action(wyrm), legendary_left(wyrm) is 3]}
  - {event: use_power, who: wyrm, power: roar, targets: [ann], expect: [not has_action(wyrm), legendary_left(wyrm) is 3]}
  - {event: turn, who: ann, offered: {legendary_action: []}}
  - {event: turn, who: ann, expect: [ann.hp is 95, legendary_left(wyrm) is 2]}
  - {event: turn, who: wyrm, answers: {legendary_action: wait}, expect: legendary_left(wyrm) is 3}
  - {times: 3, repeat: [{event: use_power, who: wyrm, power: tail, targets: [ann], expect: has_action(wyrm)}]}
  - {event: use_power, who: wyrm, power: tail, targets: [ann], refused: too few legendary actions}
  - {event: turn, who: ann}
  - {event: turn, who: ann, offered: {legendary_action: []}}
  - {event: short_rest, who: wyrm, expect: legendary_left(wyrm) is 3}
  - {event: override, id: wyrm, conditions: [stunned]}
  - {event: turn, who: ann, offered: {legendary_action: []}}
  - {event: override, id: wyrm, conditions: [], beaten: yes}
  - {event: enter, id: orc, max_hp: 9, ac: 10}
  - {event: turn, who: ann, offered: {legendary_action: []}}
