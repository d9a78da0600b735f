title: Legendary Resistance is for a failed save that matters
cast:
  lich: {max_hp: 99, ac: 10, traits: [legendary resistance]}
  imp: {max_hp: 99, ac: 10, legendary_resistances: 1}
  ann: {hero: yes, max_hp: 9, ac: 10, spell_slots: [9]}
events:
  - {event: cast, caster: ann, spell: {name: zap, level: 0, kind: curse, damage: 1d1}, targets: [lich], rolls: {save: 1}, expect: [lich.hp is 98, lich.legendary_resistances is 3]}
  - {event: cast, caster: ann, spell: &hex {name: hex, kind: curse, damage: 1}, targets: [lich, imp], rolls: {save: [1, 1]}, expect: [lich.hp is 98, imp.hp is 99]}
  - {event: cast, caster: ann, spell: *hex, targets: [lich], rolls: {save: 1}, answers: {legendary_resistance: fail}, expect: lich.hp is 97}
  - {event: override, id: lich, legendary_resistances: 0}
  - {event: cast, caster: ann, spell: *hex, targets: [lich], rolls: {save: 1}, offered: {legendary_resistance: []}}
