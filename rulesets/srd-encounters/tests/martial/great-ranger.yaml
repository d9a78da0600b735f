title: A ranger of level 20, with the usual choices
cast:
  wren: {from: ranger-20, spells: []}
  giant: {max_hp: 200, ac: 20, type: giant, spell_slots: [2], spell_dc: 15}
events:
  - {event: saving_throw, who: wren, ability: wisdom, dc: 15, against: [frightened], rolls: {save: {faces: [1, 11]}}}
  - {event: cast, caster: giant, spell: entangle, targets: [wren], rolls: {save: {faces: [1, 8]}}, expect: [restrained not in wren.conditions]}
  - {event: cast, caster: giant, spell: burning hands, targets: [wren], rolls: {damage: 10, save: 4}, expect: [wren.hp is wren.max_hp]}
  - {event: condition, target: giant, condition: invisible}
  # She has + 13, and no disadvantage. Foe Slayer's 4 turns the 3 into a hit, but not the 2.
  - {event: auto_turn, who: wren, rolls: {to_hit: [2, 3], damage: {faces: [1]}}, expect: [giant.hp is 194]}
  # Now it goes on the damage, once: 1d8 + 5 + 1d8 + 4, and then 1d8 + 5.
  - {event: auto_turn, who: wren, rolls: {to_hit: [7, 7], damage: [{faces: [1, 1]}, {faces: [1]}]}, expect: [giant.hp is 177]}
  # Stealth is + 5 + 6.
  - {event: turn, who: wren}
  - {event: hide, who: wren, rolls: {stealth: 1}, expect: [wren.hidden, not wren.bonus_action_left]}
  - {event: leave, id: giant}
  - {event: enter, id: rat, count: 6, max_hp: 5, ac: 10}
  - event: auto_turn
    who: wren
    rolls: {to_hit: [{faces: [2, 2]}, 2, 2], damage: [6, 6, 6]}
    expect: [rat3.status is dead, rat4.hp is 5]
  - {event: override, id: wren, attacks: [shortsword]}
  - {event: use, who: wren, feature: volley, refused: no ranged weapon}
