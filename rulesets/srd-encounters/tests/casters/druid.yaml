title: A druid's beasts, and the land's favour
cast:
  fern: {classes: [druid-2], wild_shape: dire wolf, wisdom: 16}
  moss: {classes: [druid-4], spell_slots: [1, 3]}
  oak: {classes: [druid-20], subclass: circle of the land, wisdom: 20, spells: [produce flame]}
  ann: {hero: yes, max_hp: 20, ac: 10}
  boar: {max_hp: 99, ac: 10, type: beast, attacks: [club]}
  hag: {max_hp: 99, ac: 10, type: fey, spell_slots: [1]}
events:
  - event: wild_shape
    who: fern
    expect:
      - fern.beast_hp is 37 and fern.ac is 14 and fern.size is large and fern.wisdom is 16
  # Pack Tactics, 2d6 + 3, and a Strength save of DC 13 or fall prone.
  - event: attack
    attacker: fern
    target: boar
    rolls: {to_hit: {faces: [1, 5]}, damage: {faces: [2, 2]}, save: 12}
    expect:
      - boar.hp is 92 and prone in boar.conditions
  - {event: stand_up, who: boar}
  - {event: use, who: fern, feature: wild shape, shape: brown bear, refused: not one of the choices}
  - {event: use, who: fern, feature: wild shape, shape: giant frog, refused: not one of the choices}
  - {event: use, who: fern, feature: wild shape, shape: elk, expect: [fern.beast_hp is 13 and count(fern.traits) is 0]}
  - {event: damage, target: fern, amount: 5}
  - {event: heal, target: fern, amount: 20, expect: [fern.beast_hp is 13]}
  - {event: end_wild_shape, who: fern, expect: [fern.ac is 10 and fern.size is medium and fern.speed is 30]}
  - {event: use, who: moss, feature: wild shape, shape: giant wasp, refused: not one of the choices}
  - {event: use, who: moss, feature: wild shape, shape: crocodile, expect: [moss.beast_hp is 19]}
  - {event: cast, caster: moss, spell: produce flame, targets: [boar], refused: cannot cast}
  - {event: condition, target: moss, condition: unconscious, expect: [moss.beast_hp is 0]}
  # Beast Spells and Archdruid.
  - {event: use, who: oak, feature: wild shape, shape: giant eagle, expect: [oak.wild_shapes is 2]}
  - {event: cast, caster: oak, spell: produce flame, targets: [boar], rolls: {to_hit: 1}}
  - {event: end_wild_shape, who: oak}
  # Nature's Sanctuary, with DC 8 + 6 + 5.
  - {event: attack, attacker: boar, target: oak, rolls: {save: 18}, expect: [oak.hp is oak.max_hp]}
  - {event: attack, attacker: boar, target: oak, rolls: {save: 19, to_hit: 1}}
  - {event: attack, attacker: boar, target: oak, rolls: {to_hit: 1}}
  # Land's Stride and Nature's Ward.
  - {event: cast, caster: hag, spell: entangle, targets: [oak], rolls: {save: {faces: [1, 10]}}}
  - {event: damage, target: oak, amount: 9, type: poison, expect: [oak.hp is oak.max_hp]}
  - {event: condition, target: oak, condition: poisoned}
  - {event: condition, target: oak, condition: charmed, source: hag, expect: [count(oak.conditions) is 0]}
  - {event: condition, target: oak, condition: frightened, source: boar, expect: [frightened in oak.conditions]}
  # Natural Recovery: two levels of slots, once.
  - {event: short_rest, expect: ["moss.spell_slots is [3, 3]"]}
  - {event: short_rest, expect: ["moss.spell_slots is [3, 3]"]}
