title: A bard of the College of Lore
cast:
  ann: {classes: [bard-20], charisma: 16, attacks: [club], bardic_inspirations: 0, max_hp: 100}
  bo: {max_hp: 50, ac: 10, hero: true}
  orc: {max_hp: 90, ac: 15}
  rat: {max_hp: 500, ac: 10}
events:
  # Jack of All Trades adds 3 to Stealth, and nothing to initiative.
  - {event: hide, who: ann, rolls: {stealth: 12}, expect: [ann.hidden]}
  - {event: fight_ends}
  - {event: override, id: orc, beaten: false}
  - {event: override, id: rat, beaten: false}
  - {event: roll_initiative, rolls: {initiative: [10, 1, 1, 1]},
    expect: [ann.initiative is 10, ann.bardic_inspirations is 2]}
  - {event: use, who: ann, feature: font of inspiration,
    expect: [ann.bardic_inspirations is 3, 'ann.spell_slots[1] is 3']}
  # 2 + 6 needs a 7. The die is spent only when it hits.
  - {event: attack, attacker: ann, target: orc, rolls: {to_hit: 2, peerless: 6},
    expect: [ann.bardic_inspirations is 3]}
  - {event: attack, attacker: ann, target: orc, rolls: {to_hit: 2, peerless: 7, damage: 1},
    expect: [ann.bardic_inspirations is 2, orc.hp is 89]}
  - {event: saving_throw, who: bo, ability: wisdom, dc: 10, against: [charmed], rolls: {save: 1, again: {faces: [1, 10]}},
    expect: [not ann.reaction_left]}
  - {event: cast, caster: ann, spell: power word kill, targets: [orc, rat], rolls: {damage: 100},
    expect: [orc.status is dead, rat.hp is 400]}
  - {event: use, who: ann, feature: bardic inspiration, target: bo}
  - {event: time_passes, minutes: 59, expect: [inspired in bo.effects]}
