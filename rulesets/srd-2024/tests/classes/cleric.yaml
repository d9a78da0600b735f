title: A cleric of the Life Domain
cast:
  ann: {classes: [cleric-14], wisdom: 16, spells: [sacred flame, fireball]}
  kit: {classes: [cleric-2], wisdom: 16, spells: [cure wounds]}
  bo: {max_hp: 100, hp: 1, ac: 10, hero: true}
  wight: {max_hp: 500, ac: 10, type: undead}
events:
  # There is no Disciple of Life before level 3.
  - {event: cast, caster: kit, spell: cure wounds, targets: [bo], rolls: {healing: 19}, expect: [bo.hp is 20]}
  # Divine Spark is 3d8 + 3, against DC 8 + 5 + 3.
  - {event: use, who: ann, feature: divine spark, target: bo, rolls: {healing: 27}, expect: [bo.hp is 47]}
  - {event: use, who: ann, feature: divine spark, target: wight, rolls: {damage: 27, save: 16},
    expect: [wight.hp is 487]}
  # Sear Undead deals 3d8, and does not end the turning.
  - {event: use, who: ann, feature: turn undead, rolls: {damage: 24, save: 15},
    expect: [wight.hp is 463, turned in wight.conditions, ann.channel_divinity is 0]}
  - {event: condition, target: ann, condition: stunned, rounds: 1, expect: [turned not in wight.conditions]}
  - {event: short_rest, expect: [ann.channel_divinity is 1]}
  # Potent Spellcasting adds 3 to 3d8, and gives 6.
  - {event: cast, caster: ann, spell: sacred flame, targets: [wight], rolls: {damage: 27, save: 1},
    expect: [wight.hp is 436, ann.temp_hp is 6]}
  - {event: use, who: ann, feature: divine intervention, answers: {divine_intervention: flame strike}, rolls: {damage: 5, extra_damage: 5, save: 1},
    expect: [wight.hp is 426, 'ann.spell_slots[5] is 2']}
