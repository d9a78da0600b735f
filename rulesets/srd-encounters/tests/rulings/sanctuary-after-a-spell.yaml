# SRD 5.1, Sanctuary.
title: Sanctuary ends when its holder casts at a foe
cast: {ann: {from: cleric-5}, orc: {from: orc, max_hp: 50}}
events:
  - {event: cast, caster: ann, spell: sanctuary, targets: [ann]}
  - {event: cast, caster: ann, spell: sacred flame, targets: [orc], rolls: {save: 1, damage: 9}, expect: [sheltered not in ann.conditions]}
