title: A sorcerer keeps five points for a slot while the foes have over 100 hit points
cast:
  ash: {from: sorcerer-5, spells: [fire bolt, fireball], spell_slots: [0, 0, 2]}
  ogre: {max_hp: 129, ac: 10}
events:
  - {event: auto_turn, who: ash, rolls: {damage: 29, save: 1}, expect: [ogre.hp is 100, ash.sorcery_points is 5]}
  # At 100, two of them quicken the Fireball.
  - {event: auto_turn, who: ash, rolls: {damage: 29, save: 1, to_hit: 1}, expect: [ogre.hp is 71, ash.sorcery_points is 3]}
