title: By hand, darts go where they were sent, for as long as the caster stands
cast:
  ann: {hero: yes, max_hp: 20, hp: 1, ac: 10, spell_slots: [2]}
  rat: {max_hp: 1, ac: 10}
  orc: {max_hp: 20, ac: 10}
events:
  - {event: cast, caster: ann, spell: magic missile, targets: [rat], expect: orc.hp is 20}
  - {event: cast, caster: ann, spell: magic missile, targets: [ann, orc], expect: [orc.hp is 20, ann.failed_saves is 0]}
