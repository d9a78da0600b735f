title: Nothing is spent on a lost cause, or where it rules out something better
cast:
  ann: {from: fighter-9}
  rook: {from: ranger-5}
  ash: {from: sorcerer-5, spells: [fire bolt, fireball], spell_slots: [4, 3, 1]}
  maeve: {from: cleric-5, spells: [sacred flame, spiritual weapon, mass healing word], channel_divinity: 0}
  bo: {hero: yes, max_hp: 20, ac: 10}
  elder: {from: adult-red-dragon, legendary_actions: [], targeting: first}
events:
  # Indomitable is kept when only a 20 would save.
  - {event: auto_turn, who: elder, rolls: {damage: 20, save: [2, 2, 2, 2, 2]}, expect: [ann.indomitable is 1]}
  # Hunter's Mark would rule out Cure Wounds.
  - {event: auto_turn, who: rook, expect: [bo.hp > 0]}
  # Five sorcery points buy a second Fireball, in place of two quickened spells.
  - {event: override, id: elder, immunities: []}
  - {event: auto_turn, who: ash, expect: ['ash.spell_slots is [4, 3, 0]', ash.sorcery_points is 5]}
  - {event: auto_turn, who: ash, expect: ['ash.spell_slots is [4, 3, 0]', ash.sorcery_points is 0]}
  # After Preserve Life, the bonus action goes on more healing, and not on Spiritual Weapon.
  - {event: enter, id: odo, from: cleric-9, hp: 1, spells: [spiritual weapon, mass cure wounds, mass healing word]}
  - {event: override, id: ann, hp: 1}
  - {event: turn, who: odo}
  - {event: use, who: odo, feature: preserve life}
  - {event: auto_turn, who: odo, expect: ['odo.spell_slots is [4, 3, 3, 2, 1]']}
