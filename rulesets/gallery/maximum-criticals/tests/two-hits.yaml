title: A critical hit adds the highest faces, and a plain hit does not
seed: 1
cast:
  ida:
    from: fighter
    attacks: [{name: flame tongue, damage: 1d8+3, to_hit: 5, extra: [{damage: 2d6, type: fire}]}]
  ogre: {from: ogre}
events:
  # 1 + 3 + 8, and 2 + 12.
  - {event: attack, attacker: ida, target: ogre, rolls: {to_hit: 20, damage: {faces: [1]}, extra_damage: {faces: [1, 1]}}, expect: [ogre.hp is 59 - 26]}
  - {event: attack, attacker: ida, target: ogre, rolls: {to_hit: 15, damage: {faces: [1]}, extra_damage: {faces: [1, 1]}}, expect: [ogre.hp is 59 - 26 - 6]}
  - {event: attack, attacker: ida, target: ogre, rolls: {to_hit: 2}, expect: [ogre.hp is 59 - 26 - 6]}
