# SRD 5.1, Haste.
title: Haste that ends in a fight costs a turn
cast:
  ann: {hero: yes, max_hp: 9, ac: 10, spell_slots: [0, 0, 9]}
  bo: {hero: yes, max_hp: 9, ac: 10}
events:
  - {event: cast, caster: ann, spell: haste, targets: [bo]}
  - {event: saving_throw, who: bo, ability: wisdom, dc: 10, rolls: {save: {faces: [10]}}}
  - {event: concentration_ends, who: ann, expect: count(bo.effects) is 0}
  # A second haste gives no attack in the turn that the first has cost.
  - {event: turn, who: ann}
  - {times: 2, repeat: [{event: cast, caster: ann, spell: haste, targets: [bo]}]}
  - {event: turn, who: bo, expect: not has_attack(bo)}
  - {event: roll_initiative}
  - {event: turn, who: ann}
  - {event: damage, target: bo, amount: 9}
  - {event: concentration_ends, who: ann}
  - {event: turn, who: bo, rolls: {death_save: 10}}
  - {event: heal, target: bo, amount: 1}
  - {event: turn, who: ann}
  - {event: cast, caster: ann, spell: haste, targets: [bo], using: free}
  - {event: fight_ends, expect: count(bo.effects) is 0}
  # It gives no attack in a turn that is lost.
  - {event: override, id: bo, effects: [fleeing, hasted]}
  - {event: turn, who: bo, expect: not has_attack(bo)}
