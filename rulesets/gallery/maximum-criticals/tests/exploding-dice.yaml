title: A plain hit needs no highest face, so its dice may explode
seed: 1
cast:
  ida: {from: fighter, attacks: [{name: axe, damage: 1d8!+3, to_hit: 5, extra: [{damage: 1d4!, type: fire}]}]}
  ogre: {from: ogre}
events:
  - {event: attack, attacker: ida, target: ogre, rolls: {to_hit: 15, damage: 5, extra_damage: 2}, expect: [ogre.hp is 52]}
