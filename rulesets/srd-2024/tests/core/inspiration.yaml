title: Heroic Inspiration rolls a d20 again
cast:
  ann: {classes: [fighter-1], species: human, attacks: [club], masteries: [], max_hp: 50}
  orc: {max_hp: 500, ac: 10, spell_slots: [1]}
events:
  - {event: attack, attacker: ann, target: orc, rolls: {to_hit: 2, again: 8, damage: 4}, answers: {heroic_inspiration: true},
    expect: [orc.hp is 496, not ann.inspiration]}
  - {event: long_rest, expect: [ann.inspiration]}
  - {event: cast, caster: orc, spell: burning hands, targets: [ann], rolls: {damage: 10, save: 2, again: 10}, answers: {heroic_inspiration: true},
    expect: [ann.hp is 45]}
