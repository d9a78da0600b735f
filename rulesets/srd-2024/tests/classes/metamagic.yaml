title: Metamagic
cast:
  ann: {classes: [sorcerer-20], charisma: 16, subclass: other, spells: [hold person], features: [careful spell, extended spell, heightened spell, quickened spell, seeking spell, transmuted spell, twinned spell]}
  kit: {classes: [sorcerer-7], charisma: 16, subclass: other, spells: [hold person], spell_slots: [0, 1], features: [twinned spell]}
  zed: {classes: [sorcerer-9], charisma: 16, subclass: other, spells: [hold monster], features: [heightened spell]}
  bo: {max_hp: 50, ac: 10, hero: true}
  orc: {max_hp: 500, ac: 10, immunities: [fire]}
  elf: {max_hp: 500, ac: 10}
events:
  - {event: cast, caster: ann, spell: burning hands, targets: [bo, orc], metamagic: [careful spell],
    expect: [bo.hp is 50, ann.sorcery_points is 19]}
  - {event: cast, caster: ann, spell: burning hands, targets: [orc], metamagic: [transmuted spell], answers: {transmuted_spell: cold}, rolls: {damage: 10, save: 1},
    expect: [orc.hp is 490]}
  - {event: cast, caster: ann, spell: ray of frost, targets: [orc], answers: {seeking_spell: true}, rolls: {to_hit: 1, again: 10, damage: 10},
    expect: [orc.hp is 480, ann.sorcery_points is 17]}
  - {event: cast, caster: ann, spell: fire bolt, targets: [orc], metamagic: [twinned spell], refused: gains a target}
  - {event: cast, caster: ann, spell: bless, targets: [ann, bo, kit, zed], metamagic: [twinned spell],
    expect: [blessed in zed.conditions, ann.sorcery_points is 16]}
  - {event: cast, caster: ann, spell: blur, metamagic: [extended spell]}
  - {event: damage, target: ann, amount: 1, rolls: {save: {faces: [1, 20]}}, expect: [blurred in ann.conditions]}
  # The later saves have disadvantage too.
  - {event: cast, caster: ann, spell: hold person, targets: [orc], metamagic: [heightened spell], rolls: {save: {faces: [1, 20]}},
    expect: [ann.sorcery_points is 13]}
  - {event: turn, who: orc}
  - {event: turn, who: ann, rolls: {save: {faces: [1, 20]}}, expect: [paralyzed in orc.conditions]}
  - {event: cast, caster: ann, spell: blur, slot: 3, metamagic: [quickened spell],
    expect: [ann.actions_left is 1, ann.sorcery_points is 11]}
  - {event: cast, caster: ann, spell: burning hands, targets: [orc], refused: spent a spell slot}
  - {event: turn, who: orc}
  - {event: use, who: ann, feature: innate sorcery}
  # Two options, of which the first is free.
  - {event: turn, who: ann}
  - {event: cast, caster: ann, spell: hold person, targets: [orc, elf], metamagic: [heightened spell, twinned spell], rolls: {save: [20, 20]},
    expect: [ann.sorcery_points is 10]}
  - {event: auto_turn, who: kit, rolls: {save: [20, 20]}, expect: [kit.sorcery_points is 6]}
  - {event: auto_turn, who: zed, expect: [zed.sorcery_points is 7]}
