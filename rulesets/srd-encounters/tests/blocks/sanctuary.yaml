# SRD 5.1, Sanctuary.
title: An attack that is lost to a sanctuary is spent
cast:
  ann: {hero: yes, max_hp: 9, ac: 10, wisdom: 16, spell_slots: [1]}
  bo: {hero: yes, max_hp: 9, ac: 10, effects: [{name: glow}]}
  lich: {max_hp: 20, ac: 10, attacks: [mace], traits: [magic resistance], legendary_resistances: 1}
events:
  - {event: cast, caster: ann, spell: sanctuary, targets: [bo]}
  - {event: turn, who: lich}
  # The save is against the caster's magic, and too slight for Legendary Resistance.
  - {event: attack, attacker: lich, target: bo, rolls: {save: {faces: [1, 12]}}, offered: {legendary_resistance: []}, expect: not lich.mid_attack}
  - {event: attack, attacker: lich, target: bo, using: free, rolls: {save: {faces: [1, 12]}}, expect: not lich.mid_attack}
  - {event: cast, caster: lich, spell: {name: zap, level: 0, kind: darts, damage: 1d1, targets: 2}, targets: [bo, ann], rolls: {save: {faces: [1, 12]}}, expect: [bo.hp is 9, ann.hp is 7]}
