# SRD 5.1, Empowered Evocation.
title: A bonus of 1 to a spell's first roll
cast:
  ann: {hero: yes, max_hp: 20, ac: 10, intelligence: 12, features: [empowered evocation], spell_slots: [2]}
  orc: {max_hp: 99, ac: 10}
events:
  - {event: cast, caster: ann, spell: magic missile, targets: [orc], rolls: {damage: [6, 2, 2]}, expect: orc.hp is 89}
  - {event: cast, caster: ann, spell: burning hands, targets: [orc], rolls: {damage: 19, save: 1}, expect: orc.hp is 70}
