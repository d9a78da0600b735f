# Bard: College of Lore.
bard-1:
  classes: [bard-1]
  armour: [leather]
  strength: 8
  dexterity: 14
  constitution: 14
  wisdom: 12
  charisma: 16
  rank: back
  attacks: [light crossbow, rapier]
  spells: [vicious mockery, healing word, sleep, thunderwave, faerie fire]
bard-2: {from: bard-1, classes: [bard-2]}
bard-3:
  from: bard-2
  classes: [bard-3]
  armour: [studded leather]
  spells: [vicious mockery, healing word, sleep, thunderwave, faerie fire, shatter]
bard-4:
  from: bard-3
  classes: [bard-4]
  charisma: 18
  spells: [vicious mockery, healing word, sleep, thunderwave, faerie fire, shatter, hold person]
bard-5:
  from: bard-4
  classes: [bard-5]
  spells: [vicious mockery, healing word, sleep, thunderwave, faerie fire, shatter, hold person,
    hypnotic pattern]
bard-6:
  from: bard-5
  classes: [bard-6]
  spells: [vicious mockery, healing word, sleep, thunderwave, faerie fire, shatter, hold person,
    hypnotic pattern, fireball]
bard-7:
  from: bard-6
  classes: [bard-7]
  spells: [vicious mockery, healing word, sleep, thunderwave, faerie fire, shatter, hold person,
    hypnotic pattern, fireball, polymorph]
bard-8: {from: bard-7, classes: [bard-8], charisma: 20}
bard-9:
  from: bard-8
  classes: [bard-9]
  spells: [vicious mockery, healing word, sleep, thunderwave, faerie fire, shatter, hold person,
    hypnotic pattern, fireball, polymorph, hold monster]
bard-10:
  from: bard-9
  classes: [bard-10]
  spells: [vicious mockery, healing word, sleep, thunderwave, faerie fire, shatter, hold person,
    hypnotic pattern, fireball, polymorph, hold monster, mass cure wounds, counterspell]
bard-11:
  from: bard-10
  classes: [bard-11]
  spells: [vicious mockery, healing word, sleep, thunderwave, faerie fire, shatter, hold person,
    hypnotic pattern, fireball, polymorph, hold monster, mass cure wounds, counterspell,
    irresistible dance]
bard-12: {from: bard-11, classes: [bard-12], dexterity: 16}
bard-13:
  from: bard-12
  classes: [bard-13]
  spells: [vicious mockery, healing word, sleep, thunderwave, faerie fire, shatter, hold person,
    hypnotic pattern, fireball, polymorph, hold monster, mass cure wounds, counterspell,
    irresistible dance, arcane sword]
bard-14:
  from: bard-13
  classes: [bard-14]
  spells: [vicious mockery, healing word, sleep, thunderwave, faerie fire, shatter, hold person,
    hypnotic pattern, fireball, polymorph, hold monster, mass cure wounds, counterspell,
    irresistible dance, arcane sword, disintegrate, heal]
bard-15:
  from: bard-14
  classes: [bard-15]
  spells: [vicious mockery, healing word, sleep, thunderwave, faerie fire, shatter, hold person,
    hypnotic pattern, fireball, polymorph, hold monster, mass cure wounds, counterspell,
    irresistible dance, arcane sword, disintegrate, heal, power word stun]
bard-16: {from: bard-15, classes: [bard-16], dexterity: 18}
bard-17:
  from: bard-16
  classes: [bard-17]
  spells: [vicious mockery, healing word, sleep, thunderwave, faerie fire, shatter, hold person,
    hypnotic pattern, fireball, polymorph, hold monster, mass cure wounds, counterspell,
    irresistible dance, arcane sword, disintegrate, heal, power word stun, power word kill]
bard-18:
  from: bard-17
  classes: [bard-18]
  spells: [vicious mockery, healing word, sleep, thunderwave, faerie fire, shatter, hold person,
    hypnotic pattern, fireball, polymorph, hold monster, mass cure wounds, counterspell,
    irresistible dance, arcane sword, disintegrate, heal, power word stun, power word kill,
    meteor swarm]
bard-19: {from: bard-18, classes: [bard-19], constitution: 16}
bard-20: {from: bard-19, classes: [bard-20]}
