title: A paladin of level 20
cast:
  aldo: {from: paladin-20, spells: []}
  bo: {hero: yes, max_hp: 20, ac: 10, rank: back}
  lich: {max_hp: 200, ac: 10, type: undead, spell_slots: [2, 2], spell_dc: 15}
events:
  # 1d8 + 5 + 2, 6d8 with a slot of level 4 against the undead, and 1d8 for any hit.
  - event: attack
    attacker: aldo
    target: lich
    hit: yes
    rolls: {damage: {faces: [1]}, extra_damage: [{faces: [1, 1, 1, 1, 1, 1]}, {faces: [8]}]}
    answers: {divine_smite: smite_4}
    expect:
      - lich.hp is 178
      - aldo.spell_slots is [4, 3, 3, 2, 2]
  - {event: attack, attacker: lich, target: aldo, rolls: {to_hit: {faces: [20, 2]}}, expect: [aldo.hp is aldo.max_hp]}
  - {event: use, who: aldo, feature: cleansing touch, target: bo, refused: under no foe's spell}
  # The aura reaches the back rank: 10 + 5 saves, and 9 + 5 does not.
  - {event: cast, caster: lich, spell: hold person, targets: [bo], rolls: {save: 10}, expect: [paralyzed not in bo.conditions]}
  - {event: cast, caster: lich, spell: hold person, targets: [bo], rolls: {save: 9}, expect: [paralyzed in bo.conditions]}
  - {event: auto_turn, who: aldo, expect: [paralyzed not in bo.conditions]}
  # With no slot to smite with, the nimbus beats his sword.
  - {event: override, id: aldo, spell_slots: []}
  - {event: auto_turn, who: aldo, expect: [shining in aldo.effects]}
  - {event: turn, who: lich, expect: [lich.hp is 168]}
  - event: cast
    caster: lich
    spell: burning hands
    targets: [aldo]
    rolls: {damage: 10, save: {faces: [1, 10]}}
    expect: [aldo.hp is aldo.max_hp - 5]
