title: Empowered Evocation adds to Magic Missile
cast:
  wiz: {from: wizard-10}
  ogre: {from: ogre}
events:
- event: cast
  caster: wiz
  spell: magic missile
  targets: [ogre]
  rolls:
    damage:
    - &id001
      faces: [1]
    - *id001
    - *id001
  expect: [ogre.hp <= 59 - 6 - 5]
