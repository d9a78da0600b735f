title: A dead hero is revived in a fight that is far from won
cast:
  maeve: {from: cleric-5, spells: [sacred flame, revivify]}
  ann: {from: fighter-5}
  ogre: {max_hp: 50, ac: 10}
events:
  - {event: override, id: ann, hp: 0, status: dead}
  - {event: auto_turn, who: maeve, rolls: {save: 20}, expect: [ann.status is dead]}
  - {event: override, id: ogre, max_hp: 51, hp: 51}
  - {event: auto_turn, who: maeve, expect: [ann.hp is 1, 'maeve.spell_slots[3] is 1']}
