title: Brutal Strike, and a great barbarian's rage
cast:
  ann: {classes: [barbarian-18], strength: 20, attacks: [club], masteries: [], max_hp: 100, rages: 0}
  bo: {classes: [barbarian-9], strength: 20, attacks: [club], masteries: [], subclass: other, spending: never}
  orc: {max_hp: 500, ac: 10}
events:
  - {event: roll_initiative, expect: [ann.rages is 6]}
  - {event: turn, who: ann}
  # One die, for 1d4 + 5 + 2d10.
  - {event: attack, attacker: ann, target: orc, recklessly: true, brutal_strike: [hamstring, sundering], rolls: {to_hit: {faces: [10]}, damage: 29},
    expect: [orc.hp is 471, orc.speed is 15]}
  # 2 + 9 + 5 hits AC 16.
  - {event: override, id: orc, ac: 16}
  - {event: attack, attacker: bo, target: orc, rolls: {to_hit: 2, damage: 6}, expect: [orc.hp is 465]}
  - {event: attack, attacker: bo, target: orc, recklessly: true, brutal_strike: [staggering], refused: not of a level}
  - {event: turn, who: ann}
  - {event: attack, attacker: ann, target: orc, recklessly: true, brutal_strike: [forceful, staggering], rolls: {to_hit: 10}}
  - {event: saving_throw, who: orc, ability: wisdom, dc: 10, rolls: {save: {faces: [1, 20]}},
    expect: [staggered not in orc.conditions]}
  # The 1 counts as a total of 20.
  - {event: override, id: orc, strength: 26, size: medium}
  - {event: shove, who: orc, target: ann, rolls: {save: 1}, expect: [prone not in ann.conditions]}
  - {event: use, who: ann, feature: rage}
  - {event: damage, target: ann, amount: 100, rolls: {save: 20}, expect: [ann.hp is 36]}
  - {event: turn, who: orc}
  # The DC is 8 + 6 + 5. A second use costs a rage.
  - {event: use, who: ann, feature: intimidating presence, rolls: {save: 19},
    expect: [frightened not in orc.conditions]}
  - {event: use, who: ann, feature: intimidating presence, rolls: {save: 18},
    expect: [frightened in orc.conditions, ann.rages is 4]}
  - {event: auto_turn, who: bo, rolls: {to_hit: [{faces: [19]}, {faces: [1, 1]}]},
    expect: [hamstrung in orc.conditions]}
