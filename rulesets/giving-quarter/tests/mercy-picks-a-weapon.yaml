title: A merciful blow with no weapon named is made hand to hand
cast:
  ranger: {from: ranger, ammo: 5}
  wizard: {from: wizard}
  archer: {max_hp: 9, ac: 12, attacks: [shortbow]}
  ogre: {from: ogre}
events:
  - event: attack
    attacker: ranger
    target: ogre
    blow: merciful
    rolls: {to_hit: {faces: [12, 15]}, damage: {faces: [2]}}
    expect:
      - ogre.hp is 54
      - ranger.ammo is 5
  - {event: attack, attacker: wizard, target: ogre, blow: merciful, hit: no}
  - {event: attack, attacker: archer, target: ogre, blow: merciful, rolls: {to_hit: {faces: [2]}}}
  # A mortal blow is still made with the usual weapon.
  - {event: attack, attacker: ranger, target: ogre, hit: no, expect: ranger.ammo is 4}
