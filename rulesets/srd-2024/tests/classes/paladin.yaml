title: Divine Smite is a spell
cast:
  ann: {classes: [paladin-17], strength: 16, attacks: [club], masteries: [], spells: [shining smite], subclass: other}
  kit: {classes: [paladin-1]}
  duo: {classes: [paladin-3, ranger-3]}
  imp: {max_hp: 500, ac: 10, type: fiend}
events:
  # Half of each class is rounded up.
  - {event: turn, who: ann, expect: ['kit.spell_slots is [2]', 'duo.spell_slots is [4, 3]']}
  - {event: cast, caster: ann, spell: divine smite, targets: [imp], refused: offered when ann hits}
  # The first is free: 2d8, a d8 against a fiend, and a d8 for Radiant Strikes. It takes the bonus action.
  - {event: attack, attacker: ann, target: imp, hit: true, rolls: {damage: 4, extra_damage: [8, 24]},
    expect: [imp.hp is 464, 'ann.spell_slots[1] is 4', not ann.bonus_action_left]}
  - {event: attack, attacker: ann, target: imp, hit: true, offered: {divine_smite: []}}
  - {event: turn, who: ann}
  - {event: attack, attacker: ann, target: imp, hit: true, answers: {divine_smite: keep}}
  - {event: override, id: imp, hp: 500}
  - {event: attack, attacker: ann, target: imp, hit: true, answers: {divine_smite: smite_5}, rolls: {damage: 4, extra_damage: [8, 56]},
    expect: [imp.hp is 432, 'ann.spell_slots[5] is 0']}
  - {event: turn, who: ann}
  - {event: attack, attacker: ann, target: imp, hit: true, answers: {divine_smite: smite_4},
    expect: ['ann.spell_slots[4] is 2']}
  - {event: turn, who: ann}
  - {event: attack, attacker: ann, target: imp, hit: true, answers: {divine_smite: smite_3},
    expect: ['ann.spell_slots[3] is 2']}
  - {event: turn, who: ann}
  - {event: attack, attacker: ann, target: imp, hit: true, answers: {divine_smite: smite_2},
    expect: ['ann.spell_slots[2] is 2']}
  - {event: turn, who: ann}
  - {event: override, id: imp, hp: 500}
  - {event: attack, attacker: ann, target: imp, hit: true, answers: {shining_smite: true}, rolls: {damage: 4, extra_damage: [12, 8]},
    expect: [imp.hp is 476, outlined in imp.conditions]}
  # Against 476 hit points, tactics smite with the highest slot.
  - {event: long_rest}
  - {event: auto_turn, who: ann, answers: {shining_smite: false}, rolls: {to_hit: [15, 1]}, expect: ['ann.spell_slots[5] is 0']}
