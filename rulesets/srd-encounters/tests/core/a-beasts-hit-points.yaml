# SRD 5.1, Wild Shape.
title: A beast's hit points are lost first, and healed first
cast:
  ann:
    hero: yes
    max_hp: 20
    hp: 10
    ac: 10
    wild_shapes: 3
    spell_slots: [1]
    conditions: [slowed]
    wild_shape: {name: blob, hp: 3, speed: 20, powers: [{name: ooze}], multiattack: [[ooze], [bite]]}
events:
  - {event: cast, caster: ann, spell: bless}
  - {event: override, id: ann, conditions: []}
  - {event: condition, target: ann, condition: slowed}
  - {event: wild_shape, who: ann, expect: [ann.speed is 10, '"ooze" in ann.powers', 'ann.multiattack is [["ooze"]]']}
  # Damage to the beast still calls for a save.
  - {event: damage, target: ann, amount: 1, rolls: {save: 1}, expect: [ann.hp is 10, not ann.focused]}
  - {event: grant_temp_hp, target: ann, amount: 2}
  - {event: damage, target: ann, amount: 1, expect: ann.beast_hp is 2}
  - {event: damage, target: ann, amount: 2, expect: [ann.beast_hp is 1, transformed in ann.effects]}
  - {event: heal, target: ann, amount: 1, expect: [ann.beast_hp is 2, ann.hp is 10]}
  - {event: condition, target: ann, condition: stunned, expect: transformed in ann.effects}
  - {event: damage, target: ann, amount: 3, expect: [ann.hp is 9, ann.beast is none, ann.own_shape is none, count(ann.powers) is 0]}
