title: Spirit Guardians hurts a foe as the foe starts its turn, not before
cast:
  cleric:
    from: cleric-5
    spells: [spirit guardians]
  ogre: {from: ogre}
events:
- event: auto_turn
  who: cleric
  expect: [guarded in cleric.conditions, ogre.hp is 59]
