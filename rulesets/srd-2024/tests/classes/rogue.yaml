title: A Thief
cast:
  ann: {classes: [rogue-20], dexterity: 16, attacks: [shortbow], masteries: [], items: [wand of magic missiles], max_hp: 100}
  kit: {classes: [rogue-5], dexterity: 16, attacks: [shortbow], masteries: []}
  orc: {max_hp: 500, ac: 10, spell_slots: [1], spell_dc: 25}
events:
  - {event: turn, who: kit}
  - {event: use, who: kit, feature: steady aim, expect: [kit.speed is 0]}
  - {event: attack, attacker: kit, target: orc, cunning_strike: [daze], refused: not of a level}
  # 1d6 + 3 and two of the three d6. The DC is 8 + 3 + 3.
  - {event: attack, attacker: kit, target: orc, cunning_strike: [poison], rolls: {to_hit: {faces: [1, 10]}, damage: 21, save: 13},
    expect: [orc.hp is 479, poisoned in orc.conditions]}
  - {event: turn, who: ann, expect: [kit.speed is 30, charisma in ann.saves]}
  - {event: use, who: ann, item: wand of magic missiles, targets: [orc],
    expect: [ann.actions_left is 1, not ann.bonus_action_left]}
  - {event: attack, attacker: ann, target: orc, advantage: true, hit: true, cunning_strike: [trip, obscure], rolls: {save: [1, 1]},
    expect: [prone in orc.conditions, blinded in orc.conditions]}
  - {event: turn, who: kit}
  - {event: attack, attacker: ann, target: orc, weapon: club, rolls: {to_hit: 1}, answers: {stroke_of_luck: miss}}
  - {event: override, id: orc, hp: 500}
  # The 20 is a critical hit: 2d4.
  - {event: attack, attacker: ann, target: orc, weapon: club, rolls: {to_hit: 1, damage: 8}, expect: [orc.hp is 492]}
  - {event: short_rest}
  - {event: cast, caster: orc, spell: burning hands, targets: [ann], rolls: {damage: 10, save: 1},
    expect: [ann.hp is 100]}
  # Evasion is no help to the incapacitated.
  - {event: condition, target: ann, condition: incapacitated}
  - {event: override, id: orc, spell_slots: [1]}
  - {event: cast, caster: orc, spell: burning hands, targets: [ann], rolls: {damage: 10, save: 1},
    expect: [ann.hp is 90]}
  - {event: auto_turn, who: kit, rolls: {to_hit: {faces: [1, 1]}}, expect: [not kit.bonus_action_left]}
