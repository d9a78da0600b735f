# SRD 5.1, Wand of Fireballs.
title: A wand keeps its own DC and level, in anyone's hands
cast:
  hex: {hero: yes, max_hp: 9, ac: 10, spell_dc: 19, features: [pact magic], spell_slots: [0, 0, 0, 0, 1], items: [wand of fireballs]}
  orc: {max_hp: 99, ac: 10}
  elk: {max_hp: 99, ac: 10}
events:
  - {event: use, who: hex, item: wand of fireballs, target: orc, rolls: {damage: 8, save: 15}, expect: [orc.hp is 95, elk.hp is 99]}
  - {event: use, who: hex, item: wand of fireballs, targets: [elk], rolls: {damage: 8, save: 14}, expect: [orc.hp is 95, elk.hp is 91, "hex.spell_slots[5] is 1"]}
