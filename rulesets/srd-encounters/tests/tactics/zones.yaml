title: What a zone does as it is cast does not hang on concentration
cast:
  fern: {from: druid-9, hp: 20, spells: [lightning bolt, insect plague], spell_slots: [0, 0, 1, 0, 1]}
  ogre: {max_hp: 200, ac: 15}
events:
  # Against DC 17 the ogre takes 90% on average. The bolt is 25.2, less 4.5 for the slot: 20.7.
  # The plague hurts twice for 39.6, less 7.5: 32.1. A spell that had to last would count for 60% with a
  # bloodied caster, which is 19.3.
  - {event: auto_turn, who: fern, rolls: {damage: 20, save: 1}, expect: ['fern.spell_slots is [0, 0, 1, 0, 0]', ogre.hp is 180]}
