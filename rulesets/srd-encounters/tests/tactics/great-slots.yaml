title: A lesser spell does not take the last slot of level 6 from a spell of that level
cast:
  fern: {from: druid-11, max_hp: 200, attacks: [], spells: [produce flame, lightning bolt, heal], spell_slots: [0, 0, 0, 0, 0, 2]}
  ogre: {max_hp: 200, ac: 10}
events:
  - {event: auto_turn, who: fern, rolls: {damage: 40, save: 1}, expect: [ogre.hp is 160, 'fern.spell_slots[6] is 1']}
  # The last is kept for Heal, so she throws a flame.
  - {event: auto_turn, who: fern, rolls: {to_hit: 1}, expect: [ogre.hp is 160, 'fern.spell_slots[6] is 1']}
  - {event: override, id: fern, spells: [produce flame, lightning bolt]}
  - {event: auto_turn, who: fern, rolls: {damage: 40, save: 1}, expect: [ogre.hp is 120, 'fern.spell_slots[6] is 0']}
