# SRD 5.1, Polymorph.
title: One who is polymorphed sets all of its nature aside
cast:
  ann: {max_hp: 20, ac: 10, spell_slots: [0, 0, 0, 1]}
  imp:
    max_hp: 20
    ac: 10
    type: fiend
    wisdom: 16
    features: [evasion]
    saves: [wisdom]
    save_bonuses: [{ability: charisma, bonus: 5}]
    resistances: [cold]
    vulnerabilities: [radiant]
    immunities: [fire]
    condition_immunities: [poisoned]
    attacks_per_action: 2
    legendary_actions: [{name: leer}]
    auras: [{name: reek}]
    when_struck: [{name: spines}]
events:
  - event: cast
    caster: ann
    spell: polymorph
    targets: [imp]
    answers: {polymorph: rat}
    expect:
      - imp.type is beast and imp.attacks_per_action is 1
      - "[imp.intelligence, imp.wisdom, imp.charisma] is [2, 10, 4]"
      - count(imp.features) + count(imp.saves) + count(imp.save_bonuses) + count(imp.condition_immunities) is 0
      - count(imp.resistances) + count(imp.vulnerabilities) + count(imp.immunities) is 0
      - count(imp.legendary_actions) + count(imp.auras) + count(imp.when_struck) is 0
      - imp.effects["transformed"].takes(imp) is none
  - {event: end_wild_shape, who: imp, refused: cannot change back at will}
  # It outlasts sleep, and the fight.
  - {event: condition, target: imp, condition: unconscious, rounds: 1}
  - {event: fight_ends, expect: transformed in imp.effects}
  - event: time_passes
    hours: 1
    expect:
      - imp.type is fiend and imp.attacks_per_action is 2 and imp.wisdom is 16 and imp.own_nature is none
