title: A turn has room for one slot
cast:
  ann: {from: cleric-5, spells: [healing word, guiding bolt, sacred flame, bless], innate_spells: [{spell: bane, per_day: 1}]}
  orc: {max_hp: 500, ac: 10}
events:
  - {event: turn, who: ann}
  - {event: cast, caster: ann, spell: healing word, targets: [ann]}
  - {event: cast, caster: ann, spell: guiding bolt, targets: [orc], refused: has spent a spell slot in this turn already}
  # One that takes no slot is allowed, as it was not in 2014.
  - {event: cast, caster: ann, spell: bane, targets: [orc], expect: ['ann.spell_slots is [3, 3, 2]']}
  - {event: turn, who: ann}
  - {event: cast, caster: ann, spell: bless, expect: ['ann.spell_slots is [2, 3, 2]']}
  # 70 damage would call for DC 35, but the most is 30.
  - {event: override, id: ann, max_hp: 200, hp: 200, save_bonuses: [{ability: constitution, bonus: 10}]}
  - {event: damage, target: ann, amount: 70, rolls: {save: 19, bless: 1}, expect: [blessed in ann.conditions]}
  - {event: damage, target: ann, amount: 70, rolls: {save: 18, bless: 1}, expect: [blessed not in ann.conditions]}
  - {event: fight_ends, expect: [not ann.slot_spent]}
