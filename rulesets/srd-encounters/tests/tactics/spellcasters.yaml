title: A foe who casts spells is shot first, and given little to counter
cast:
  zoe: {from: rogue-5}
  vex: {from: warlock-11, spells: [eldritch blast, fireball], innate_spells: []}
  mage: {from: mage, max_hp: 50}
  ogre: {from: ogre, max_hp: 200}
events:
  - {event: auto_turn, who: zoe, rolls: {to_hit: 19}, expect: [mage.hp < 50, ogre.hp is 200]}
  - {event: auto_turn, who: vex, rolls: {to_hit: [1, 1, 1]}, expect: ['sum(vex.spell_slots) is 3']}
