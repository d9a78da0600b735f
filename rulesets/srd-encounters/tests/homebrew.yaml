title: Blocks from another file are paid for, played and restored
rules: homebrew.house
cast:
  ann: {hero: yes, max_hp: 20, ac: 10, features: [brace, level headed], condition_immunities: [poisoned]}
  bo: {hero: yes, max_hp: 20, ac: 10, spells: [quick cheer], spell_slots: [1]}
  cy: {hero: yes, max_hp: 20, hp: 5, ac: 10}
  orc: {max_hp: 99, ac: 30}
events:
  - {event: auto_turn, who: ann, expect: [ann.temp_hp is 3, "uses_left(ann, brace) is 0"]}
  - {event: turn, who: ann, expect: ["uses_left(ann, brace) is 1"]}
  - {event: auto_turn, who: bo, expect: [cy.temp_hp is 7, "bo.spell_slots is [0]"]}
  - {event: condition, target: ann, condition: frightened}
  - {event: envenom, who: ann, expect: [count(ann.conditions) is 0, count(ann.effects) is 0]}
