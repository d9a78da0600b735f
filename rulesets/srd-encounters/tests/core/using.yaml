title: One thing is used at a time, and a spell is cast
cast:
  ann: {hero: yes, max_hp: 20, ac: 10, spell_slots: [2], second_winds: 1}
  orc: {max_hp: 99, ac: 10}
events:
  - {event: use, who: ann, refused: Say which one}
  - {event: use, who: ann, effect: hunting, target: orc, refused: is not under the effect}
  - {event: use, who: ann, feature: evasion, refused: does not have evasion}
  - {event: use, who: ann, spell: sacred flame, target: orc, rolls: {damage: 3, save: 1}, expect: [orc.hp is 96, can_react(ann), in_use is none]}
  - {event: use, who: ann, spell: shield, expect: ["ann.spell_slots is [1]", not can_react(ann)]}
