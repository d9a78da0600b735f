title: A Ray of Frost does not outlive a caster who has left
seed: 1
cast: {mage: {from: wizard}, ogre: {from: ogre}}
events:
  - {event: attack, attacker: mage, target: ogre, weapon: ray of frost, hit: true, expect: [ogre.speed is 30]}
  - {event: leave, id: mage, expect: [ogre.speed is 40]}
