# SRD 5.1, Hunter's Mark.
title: The mark adds to weapon hits on one foe, and moves once that has dropped
cast:
  wren: {hero: yes, max_hp: 9, ac: 10, attacks: [mace], spell_slots: [1, 0, 1, 0, 1]}
  orc: {max_hp: 20, ac: 10}
  elk: {max_hp: 20, ac: 10}
events:
  - {event: cast, caster: wren, spell: hunter's mark, targets: [orc], expect: ["wren.spell_slots[1] is 0", concentrating(wren)]}
  - {event: attack, attacker: wren, target: orc, hit: yes, rolls: {damage: {faces: [1, 1]}}}
  - {event: attack, attacker: wren, target: elk, hit: yes, rolls: {damage: {faces: [1]}}}
  - {event: attack, attacker: wren, target: orc, weapon: fire bolt, hit: yes, rolls: {damage: {faces: [1]}}}
  - {event: move_mark, who: wren, target: elk, refused: has not dropped yet}
  - {event: damage, target: orc, amount: 20}
  - {event: move_mark, who: wren, target: elk}
  - {event: attack, attacker: wren, target: elk, hit: yes, rolls: {damage: {faces: [1, 1]}}}
  - {event: time_passes, minutes: 59, expect: hunting in wren.effects}
  - {event: time_passes, minutes: 1, expect: hunting not in wren.effects}
  - {event: cast, caster: wren, spell: hunter's mark, slot: 3, targets: [elk]}
  - {event: time_passes, hours: 7, expect: hunting in wren.effects}
  - {event: time_passes, hours: 1, expect: hunting not in wren.effects}
  - {event: cast, caster: wren, spell: hunter's mark, slot: 5, targets: [elk]}
  - {event: time_passes, hours: 23, expect: hunting in wren.effects}
  - {event: time_passes, hours: 1, expect: hunting not in wren.effects}
