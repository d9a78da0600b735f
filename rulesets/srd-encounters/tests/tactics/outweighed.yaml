title: A side that is outweighed sets more store by healing, and keeps great slots for it
cast:
  fern: {from: druid-11, max_hp: 100, attacks: [], spells: [produce flame, lightning bolt, heal], spell_slots: [0, 0, 0, 0, 0, 2]}
  ogre: {max_hp: 300, ac: 10, attacks: [{name: club, to_hit: 30, damage: 40}]}
events:
  # At three to one, a slot of level 6 is worth more as Heal than as a bolt.
  - {event: auto_turn, who: fern, rolls: {to_hit: 1}, expect: ['fern.spell_slots[6] is 2']}
  # Its 70 hit points count half as much again, which is the most.
  - {event: override, id: fern, hp: 20, expect: ['gain_of_spell(fern, heal, 6) is 10500']}
  - {event: override, id: ogre, hp: 120, expect: ['gain_of_spell(fern, heal, 6) is 8400']}
  - {event: override, id: ogre, hp: 80, expect: ['gain_of_spell(fern, heal, 6) is 7000']}
  - {event: override, id: fern, hp: 100}
  - {event: auto_turn, who: fern, rolls: {damage: 40, save: 1}, expect: [ogre.hp is 40, 'fern.spell_slots[6] is 1']}
