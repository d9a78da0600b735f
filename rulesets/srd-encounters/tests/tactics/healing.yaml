title: Healing comes before a drop, and between fights
cast:
  maeve: {from: cleric-1, spells: [sacred flame, healing word], attacks: []}
  ann: {hero: yes, max_hp: 40, hp: 20, ac: 10}
  ogre: {from: ogre}
events:
  # An ogre is unlikely to deal 20 in a round.
  - {event: auto_turn, who: maeve, rolls: {save: 20}, expect: [ann.hp is 20]}
  - {event: damage, target: ann, amount: 16}
  - {event: auto_turn, who: maeve, rolls: {save: 20, healing: 7}, expect: [ann.hp is 11]}
  # The last slot is for someone who is down.
  - {event: damage, target: ann, amount: 7}
  - {event: auto_turn, who: maeve, rolls: {save: 20}, expect: [ann.hp is 4]}
  # Where several are about to fall, the word goes ahead of a spell that would rule it out.
  - {event: enter, id: odo, from: cleric-5, hp: 4, channel_divinity: 0, spells: [guiding bolt, mass healing word]}
  - {event: auto_turn, who: odo, rolls: {healing: 10}, expect: [ann.hp is 14, 'odo.spell_slots is [4, 3, 1]']}
  - {event: leave, id: odo}
  - {event: override, id: ann, hp: 4}
  # After a fight that was played by hand, nothing is spent unasked.
  - {event: enter, id: aldo, from: paladin-2, spells: []}
  - {event: damage, target: ogre, amount: 59}
  - {event: fight_ends}
  - {event: short_rest, expect: [ann.hp is 4]}
  # After one that was played for them: Lay on Hands first, and then a spell, until she is over half.
  - {event: override, id: maeve, spell_slots: [3]}
  - {event: fight, expect: [ann.hp is 4]}
  - {event: short_rest, rolls: {healing: 7}, expect: [ann.hp is 21, aldo.lay_on_hands is 0, 'maeve.spell_slots is [2]']}
  # With no rest, it is done before the next fight. Potions come last, and only as many as are needed.
  - {event: override, id: maeve, spending: never}
  - {event: enter, id: bo, from: fighter-5, hp: 1, items: [potion of healing, potion of healing, potion of healing]}
  - event: fight
    rolls: {healing: [10, 10, 10]}
    expect: [bo.hp is 31, bo.second_winds is 0, 'item_uses_left(bo, potion_of_healing) is 1']
