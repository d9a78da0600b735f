title: Frenzy, made slots, Witch Sight and a lineage's spells
cast:
  bar: {classes: [barbarian-10], strength: 16, attacks: [club], masteries: []}
  sor: {classes: [sorcerer-6]}
  war: {classes: [warlock-15], features: [witch sight], attacks: [club]}
  elf: {classes: [wizard-3], species: drow}
  orc: {max_hp: 500, ac: 10, conditions: [invisible]}
events:
  # Frenzy's 3d6 are for its own turn. In another's, the least is 1d4 + 3, and 3 for the rage.
  - {event: roll_initiative}
  - {event: turn, who: bar}
  - {event: use, who: bar, feature: rage}
  - {event: turn, who: orc}
  - {event: attack, attacker: bar, target: orc, recklessly: true, hit: true, rolls: {damage: 7}, expect: [orc.hp is 493]}
  # Six points would pay for a slot of level 4, but that needs level 7.
  - {event: turn, who: sor}
  - {event: use, who: sor, feature: create spell slot, amount: 4, refused: no slot of level 4}
  - {event: use, who: sor, feature: create spell slot, expect: ['sor.spell_slots is [4, 3, 4]', sor.sorcery_points is 1]}
  - {event: attack, attacker: war, target: orc, rolls: {to_hit: {faces: [10]}, damage: 1}, expect: [orc.hp is 492]}
  # The first Faerie Fire is free, and the second takes a slot.
  - {event: turn, who: elf}
  - {event: cast, caster: elf, spell: faerie fire, targets: [orc], expect: ['elf.spell_slots is [4, 2]', faerie_fire in elf.spells]}
  - {event: turn, who: elf}
  - {event: cast, caster: elf, spell: faerie fire, targets: [orc], expect: ['elf.spell_slots is [3, 2]']}
