title: A higher slot is spent where it pays
cast:
  maeve: {from: cleric-10}
  giant: {from: fire-giant, count: 2}
events:
  - {event: auto_turn, who: maeve, expect: [guarded in maeve.conditions, 'maeve.spell_slots is [4, 3, 3, 3, 1]']}
  # The last slot of level 5 is kept for a spell of that level.
  - {event: concentration_ends, who: maeve}
  - {event: override, id: maeve, spells: [spirit guardians, spiritual weapon, mass cure wounds]}
  - {event: auto_turn, who: maeve, expect: [guarded in maeve.conditions, 'maeve.spell_slots is [4, 3, 3, 2, 1]']}
  - {event: auto_turn, who: maeve, expect: ['maeve.effects["spiritual weapon"].slot is 4']}
  - {event: leave, id: giant1}
  - {event: leave, id: giant2}
  # Three darts are enough for a goblin, and an ogre is worth four.
  - {event: enter, id: ilsa, from: wizard-3, spells: [magic missile], attacks: []}
  - {event: enter, id: goblin, from: goblin}
  - {event: auto_turn, who: ilsa, expect: ['ilsa.spell_slots is [3, 2]']}
  - {event: enter, id: ogre, from: ogre}
  - {event: auto_turn, who: ilsa, expect: ['ilsa.spell_slots is [3, 1]']}
