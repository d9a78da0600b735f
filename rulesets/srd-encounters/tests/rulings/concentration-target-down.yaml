# SRD 5.1, Concentration: 70 damage is DC 35, which cannot be made.
title: A caster still saves while the spell's target is dying
cast: {ann: {from: cleric-5, max_hp: 100}, bo: {from: fighter-5, max_hp: 20}}
events:
  - {event: cast, caster: ann, spell: shield of faith, targets: [bo]}
  - {event: damage, target: bo, amount: 20}
  - {event: damage, target: ann, amount: 70}
  - {event: heal, target: bo, amount: 5, expect: [warded not in bo.conditions]}
