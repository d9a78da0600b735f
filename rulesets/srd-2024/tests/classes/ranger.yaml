title: A Hunter
cast:
  ann: {classes: [ranger-20], wisdom: 14, attacks: [club], masteries: [], max_hp: 100, features: [horde breaker], exhaustion: 1}
  orc: {max_hp: 500, ac: 10, attacks: [club]}
  rat: {max_hp: 50, ac: 10, rank: back}
events:
  - {event: short_rest, expect: [ann.exhaustion is 0, ann.speed is 40, 'has_sight(ann, blindsight)']}
  - {event: cast, caster: ann, spell: hunter's mark, targets: [orc], expect: ['ann.spell_slots[1] is 4']}
  # It has advantage on its quarry. The mark is a d10, which also hurts the rat.
  - {event: attack, attacker: ann, target: orc, rolls: {to_hit: {faces: [1, 10]}, damage: 4, extra_damage: 10, mark: 9},
    expect: [orc.hp is 486, rat.hp is 41]}
  - {event: damage, target: ann, amount: 60, type: fire, expect: [ann.hp is 70, hunting in ann.effects]}
  - {event: turn, who: orc}
  - {event: attack, attacker: orc, target: ann, hit: true}
  - {event: attack, attacker: orc, target: ann, rolls: {to_hit: {faces: [1, 20]}}}
  - {event: use, who: ann, feature: nature's veil, expect: [invisible in ann.conditions]}
  - {event: use, who: ann, feature: tireless, rolls: {temp_hp: 10}, expect: [ann.temp_hp is 10]}
  - {event: override, id: ann, temp_hp: 0}
  - {event: leave, id: orc}
  - {event: leave, id: rat}
  - {event: fight, expect: ['uses_left(ann, tireless) is 0']}
