# SRD 5.1, Spiritual Weapon.
title: A floating weapon strikes as it is cast, and for a minute after
cast:
  ann: {hero: yes, max_hp: 9, ac: 10, wisdom: 16, spell_slots: [0, 1, 0, 1]}
  imp: {max_hp: 99, ac: 15, resistances: [force unless magical]}
events:
  - {event: cast, caster: ann, spell: spiritual weapon}
  # A second takes the first's place. +5 to hit, for 2d8 + 3.
  - {event: cast, caster: ann, spell: spiritual weapon, slot: 4, targets: [imp], rolls: {to_hit: 10, damage: {faces: [1, 1]}}, expect: [imp.hp is 94, count(ann.effects) is 1]}
  - {event: time_passes, rounds: 9}
  - {event: spiritual_strike, who: ann, rolls: {to_hit: 10, damage: {faces: [1, 1]}}, expect: imp.hp is 89}
  - {event: time_passes, rounds: 1, expect: count(ann.effects) is 0}
