# SRD 5.1, Rage.
title: A rage lasts while its holder attacks or is hurt
cast:
  bo: {hero: yes, max_hp: 20, ac: 10, strength: 14, level: 8, rages: 3, spell_slots: [1], attacks: [mace, shortbow]}
  orc: {max_hp: 99, ac: 10}
events:
  - {event: cast, caster: bo, spell: bless}
  - {event: turn, who: bo}
  - {event: rage, who: bo, expect: [blessed not in bo.conditions, not can_cast(bo)]}
  - {event: rage, who: bo, refused: is raging already}
  - {event: saving_throw, who: bo, ability: strength, dc: 10, rolls: {save: {faces: [1, 19]}}}
  # 1 + 2 + 2, and nothing more with a bow.
  - {event: attack, attacker: bo, target: orc, hit: yes, rolls: {damage: {faces: [1]}}, expect: orc.hp is 94}
  - {event: attack, attacker: bo, target: orc, weapon: shortbow, hit: yes, rolls: {damage: {faces: [1]}}, expect: orc.hp is 93}
  - {event: override, id: bo, level: 9, rages: 0, dexterity: 16}
  - {event: attack, attacker: bo, target: orc, hit: yes, rolls: {damage: {faces: [1]}}, expect: orc.hp is 87}
  - {event: override, id: bo, level: 16}
  - {event: attack, attacker: bo, target: orc, hit: yes, rolls: {damage: {faces: [1]}}, expect: orc.hp is 80}
  - {event: condition, target: bo, condition: restrained, escape_dc: 10}
  - {event: escape, who: bo, rolls: {escape: {faces: [10]}}}
  - {event: turn, who: bo, expect: raging in bo.conditions}
  - {event: damage, target: bo, amount: 1}
  - {event: turn, who: bo, expect: raging in bo.conditions}
  - {event: damage, target: bo, amount: 0}
  - {event: turn, who: bo, expect: raging not in bo.conditions}
  # Being stunned does not end it, but sleep does.
  - {event: override, id: bo, rages: 1}
  - {event: rage, who: bo}
  - {event: condition, target: bo, condition: stunned, expect: raging in bo.conditions}
  - {event: condition, target: bo, condition: unconscious, expect: raging not in bo.conditions}
  # An attack ahead of the rage, in the same turn, keeps it up.
  - {event: override, id: bo, rages: 1, conditions: []}
  - {event: turn, who: bo}
  - {event: attack, attacker: bo, target: orc, hit: no}
  - {event: rage, who: bo}
  - {event: turn, who: orc, expect: raging in bo.conditions}
  - {event: attack, attacker: orc, target: bo, hit: no, expect: not orc.provoked}
