title: A spell for a friend that does no harm allows no save
cast:
  ann: {hero: yes, max_hp: 20, ac: 10, spell_slots: [9]}
events:
  - {event: cast, caster: ann, spell: {name: veil, at: friend, conditions: [invisible]}, targets: [ann], expect: invisible in ann.conditions}
  - {event: cast, caster: ann, spell: {name: din, conditions: [deafened]}, targets: [ann], rolls: {save: 20}}
  - {event: cast, caster: ann, spell: {name: dare, at: friend, kind: curse, conditions: [deafened]}, targets: [ann], rolls: {save: 20}}
  - {event: cast, caster: ann, spell: {name: sear, at: friend, damage: 2, conditions: [deafened]}, targets: [ann], rolls: {save: 20}, expect: ann.hp is 19}
