title: A power that is used on purpose spares a sleeper, and an action wakes one
cast:
  ann: {hero: yes, max_hp: 20, ac: 10}
  bo: {hero: yes, max_hp: 20, ac: 10, effects: [{name: trance, conditions: [incapacitated], damage_ends: yes}]}
  cy: {hero: yes, max_hp: 20, ac: 10, effects: [{name: doze, conditions: [unconscious], damage_ends: yes}]}
  di: {hero: yes, max_hp: 20, ac: 10, effects: [{name: lure, conditions: [poisoned], damage_ends: yes}, {name: coma, conditions: [unconscious]}]}
  imp: {max_hp: 20, ac: 10, powers: [&heat {name: heat, targets: 4, effects: [{damage: 1}]}], auras: [*heat], targeting: first}
events:
  - {event: use_power, who: imp, power: heat, expect: "[ann.hp, bo.hp, cy.hp, di.hp] is [19, 20, 20, 20]"}
  - {event: rouse, who: ann, target: di, refused: is in no sleep or trance}
  - {event: rouse, who: ann, target: bo, expect: count(bo.effects) is 0}
  - {event: turn, who: ann}
  - {event: rouse, who: ann, target: cy, expect: [count(cy.effects) is 0, not has_action(ann)]}
  - {event: turn, who: imp, expect: di.hp is 19}
