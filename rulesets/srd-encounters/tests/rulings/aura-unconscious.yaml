# SRD 5.1, Aura of Protection: the paladin has to be conscious. 11 + 0 fails DC 13.
title: An unconscious paladin gives no aura
cast: {ann: {from: paladin-6, charisma: 16}, bo: {from: fighter-5, wisdom: 10}, foe: {from: priest, spell_dc: 13}}
events:
  - {event: condition, target: ann, condition: unconscious}
  - {event: cast, caster: foe, spell: hold person, targets: [bo], rolls: {save: 11}, expect: [paralyzed in bo.conditions]}
