title: Counterspell, Hellish Rebuke, and bringing back the fallen
cast:
  ann: {max_hp: 99, ac: 10, hero: yes, spell_slots: [2, 0, 7, 0, 1], spell_dc: 15, wisdom: 16,
    spells: [counterspell, hellish rebuke, revivify, spare the dying]}
  bo: {max_hp: 10, ac: 10, hero: yes}
  hag: {max_hp: 99, ac: 10, spell_slots: [0, 0, 2, 0, 4], spell_dc: 15, spells: [counterspell]}
events:
  # Away from a turn that is played for someone, nothing is spent unasked.
  - {event: cast, caster: hag, spell: fireball, targets: [ann], rolls: {damage: 8, save: 1},
    expect: [ann.hp is 91, 'ann.spell_slots is [2, 0, 7, 0, 1]']}
  - {event: cast, caster: hag, spell: fireball, targets: [ann], answers: {counterspell: [yes, no]},
    expect: [ann.hp is 91, 'ann.spell_slots[3] is 6', 'hag.spell_slots[3] is 0']}
  - {event: turn, who: ann}
  # The counter, with a slot of level 5, is itself countered.
  - {event: cast, caster: hag, spell: cone of cold, targets: [ann], answers: {counterspell: [yes, yes]}, rolls: {damage: 8, save: 1},
    expect: [ann.hp is 83, 'ann.spell_slots[5] is 0', 'hag.spell_slots[5] is 2']}
  - {event: turn, who: ann}
  # With a slot of level 3 it takes 15: 12 and Wisdom's 3.
  - {event: cast, caster: hag, spell: cone of cold, targets: [ann], answers: {counterspell: yes}, rolls: {spellcasting: 11, damage: 8, save: 1},
    expect: [ann.hp is 75]}
  - {event: turn, who: ann}
  - {event: cast, caster: hag, spell: cone of cold, targets: [ann], answers: {counterspell: yes}, rolls: {spellcasting: 12},
    expect: [ann.hp is 75]}
  - {event: turn, who: ann}
  - {event: damage, target: ann, amount: 1, source: hag, answers: {hellish_rebuke: yes}, rolls: {damage: 20, save: 14},
    expect: [hag.hp is 79, not ann.reaction_left]}
  - {event: turn, who: hag}
  - {event: cast, caster: ann, spell: revivify, targets: [bo], refused: is not dead}
  - {event: damage, target: bo, amount: 10}
  - {event: cast, caster: ann, spell: spare the dying, targets: [bo], expect: [bo.status is stable]}
  - {event: damage, target: bo, amount: 10, expect: [bo.status is dead]}
  - {event: roll_initiative}
  - {event: cast, caster: ann, spell: revivify, expect: [bo.hp is 1, bo.status is fighting]}
  - {event: damage, target: bo, amount: 20}
  - {event: damage, target: hag, amount: 99}
  - {event: fight, expect: [bo.hp is 1, 'ann.spell_slots[3] is 2']}
  - {event: damage, target: bo, amount: 20}
  - {event: time_passes, minutes: 2}
  - {event: cast, caster: ann, spell: revivify, targets: [bo], refused: past reviving}
