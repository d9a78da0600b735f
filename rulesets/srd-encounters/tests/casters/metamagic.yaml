title: Each option of Metamagic
cast:
  ash:
    classes: [sorcerer-5]
    charisma: 14
    sorcery_points: 30
    spell_slots: [9, 9, 9]
    features: [careful spell, distant spell, empowered spell, extended spell, heightened spell,
      quickened spell, subtle spell, twinned spell]
  plain: {classes: [sorcerer-5]}
  ann: {hero: yes, max_hp: 40, ac: 10}
  orc: {max_hp: 99, ac: 10, count: 2}
events:
  - {event: cast, caster: plain, spell: fire bolt, targets: [orc1], metamagic: twinned spell, refused: has no Metamagic}
  - {event: cast, caster: ash, spell: fire bolt, targets: [orc1], metamagic: [subtle spell, distant spell], refused: only one}
  - {event: cast, caster: ash, spell: fire bolt, targets: [orc1], metamagic: empowered spell, refused: empower only}
  - {event: cast, caster: ash, spell: magic missile, targets: [orc1], metamagic: twinned spell, refused: for one creature}
  - {event: cast, caster: ash, spell: shield, metamagic: quickened spell, refused: takes an action}
  # Ann saves with no roll. Of 1, 2 and 3 the worst two are rolled again: 3 + 6 + 5.
  - {event: use, who: ash, feature: careful spell}
  - {event: use, who: ash, feature: empowered spell}
  - event: cast
    caster: ash
    spell: burning hands
    targets: [ann, orc1]
    rolls: {faces: {faces: [3, 1, 2]}, again: [6, 5], save: 1}
    expect:
      - ann.hp is 33 and orc1.hp is 85 and ash.sorcery_points is 28
  - event: cast
    caster: ash
    spell: fire bolt
    targets: [orc1]
    metamagic: twinned spell
    rolls: {to_hit: [10, 10], damage: [5, 7]}
    expect:
      - orc1.hp is 80 and orc2.hp is 92 and ash.sorcery_points is 27
  - event: cast
    caster: ash
    spell: hold person
    targets: [orc1, orc2]
    metamagic: twinned spell
    rolls: {save: [20, 20]}
    expect: [ash.sorcery_points is 25]
  - event: cast
    caster: ash
    spell: shatter
    targets: [orc1, orc2]
    metamagic: heightened spell
    rolls: {damage: 10, save: [{faces: [20, 1]}, {faces: [20]}]}
    expect:
      - orc1.hp is 70 and orc2.hp is 87 and ash.sorcery_points is 22
  - {event: cast, caster: ash, spell: blur, metamagic: extended spell, expect: [ash.sorcery_points is 21]}
  - {event: time_passes, rounds: 19, expect: [blurred in ash.conditions]}
  - {event: time_passes, rounds: 1, expect: [blurred not in ash.conditions]}
  # After a quickened spell, the action can go only on a cantrip.
  - {event: turn, who: ash}
  - {event: cast, caster: ash, spell: blur, metamagic: quickened spell, expect: [ash.sorcery_points is 19]}
  - {event: cast, caster: ash, spell: shatter, targets: [orc1], refused: but a cantrip}
  - {event: cast, caster: ash, spell: fire bolt, targets: [orc1], metamagic: subtle spell, rolls: {to_hit: 1}}
  # An option that was readied and not used costs nothing.
  - {event: use, who: ash, feature: distant spell}
  - {event: turn, who: ann}
  - {event: cast, caster: ash, spell: fire bolt, targets: [orc1], rolls: {to_hit: 1}, expect: [ash.sorcery_points is 18]}
  # Tactics: a quickened Shatter for 2 points, and a twinned Fire Bolt for 1.
  - {event: override, id: ash, spells: [fire bolt, shatter], spell_slots: [9, 9]}
  - event: auto_turn
    who: ash
    rolls: {damage: 10, save: [1, 1], to_hit: [1, 1]}
    expect:
      - orc1.hp is 60 and orc2.hp is 77 and ash.sorcery_points is 15
  - {event: enter, id: cole, classes: [sorcerer-9], spells: [shatter], spell_slots: [0, 1],
    features: [empowered spell, heightened spell]}
  - event: auto_turn
    who: cole
    rolls: {faces: {faces: [5, 5, 4]}, again: 1, save: [1, 1]}
    expect:
      - orc1.hp is 49 and cole.sorcery_points is 8
  - {event: override, id: cole, spells: [hold monster], spell_slots: [0, 0, 0, 0, 1]}
  - event: auto_turn
    who: cole
    rolls: {save: {faces: [20, 1]}}
    expect:
      - paralyzed in orc2.conditions and cole.sorcery_points is 5
