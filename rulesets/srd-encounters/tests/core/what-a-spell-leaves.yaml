title: What a spell leaves knows its slot and dice, unless it has its own
cast:
  ann: {hero: yes, max_hp: 20, ac: 10, spell_slots: [9]}
  imp: {max_hp: 20, ac: 10, when_struck: [{name: sparks, magical: yes, effects: [{conditions: [deafened]}]}]}
events:
  - {event: cast, caster: ann, spell: {name: poke, kind: touch, damage: 3}, targets: [imp], rolls: {to_hit: 19}, expect: "ann.effects[1].slot is none"}
  - {event: cast, caster: ann, spell: {name: mark, kind: boon, effect: {name: mark, slot: 5}}, expect: "ann.effects[2].slot is 5"}
  - {event: cast, caster: ann, spell: {name: daub, kind: boon, damage: 3, effect: {name: daub, dice: 1}}, expect: "highest(ann.effects[3].dice) is 1"}
