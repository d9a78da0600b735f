title: Dueling needs a one-handed weapon
cast: {f: {from: fighter-7, attacks: [greatsword]}, o: {from: ogre}}
events:
  - {event: attack, attacker: f, target: o, rolls: {to_hit: 15, damage: {faces: [1, 1]}}, expect: [o.hp is 52]}
