# Sorcerer: Draconic Bloodline, of a fire dragon.
sorcerer-1:
  classes: [sorcerer-1]
  max_hp: 9
  ac: 15
  strength: 8
  dexterity: 14
  constitution: 14
  wisdom: 12
  charisma: 16
  rank: back
  attacks: [fire bolt, dagger]
  spells: [fire bolt, ray of frost, burning hands, shield]
sorcerer-2:
  from: sorcerer-1
  classes: [sorcerer-2]
  max_hp: 16
  spells: [fire bolt, ray of frost, burning hands, shield, magic missile]
  not_modelled: [Font of Magic]
sorcerer-3:
  from: sorcerer-2
  classes: [sorcerer-3]
  max_hp: 23
  spells: [fire bolt, ray of frost, burning hands, shield, magic missile, scorching ray]
  not_modelled: [Font of Magic, Metamagic]
sorcerer-4:
  from: sorcerer-3
  classes: [sorcerer-4]
  max_hp: 30
  charisma: 18
  spells: [fire bolt, ray of frost, burning hands, shield, magic missile, scorching ray, shatter]
sorcerer-5:
  from: sorcerer-4
  classes: [sorcerer-5]
  max_hp: 37
  spells: [fire bolt, ray of frost, burning hands, shield, magic missile, scorching ray, shatter,
    fireball]
sorcerer-6:
  from: sorcerer-5
  classes: [sorcerer-6]
  max_hp: 44
  spells: [fire bolt, ray of frost, burning hands, shield, magic missile, scorching ray, shatter,
    fireball, hypnotic pattern]
sorcerer-7:
  from: sorcerer-6
  classes: [sorcerer-7]
  max_hp: 51
  spells: [fire bolt, ray of frost, burning hands, shield, magic missile, scorching ray, shatter,
    fireball, hypnotic pattern, blight]
sorcerer-8: {from: sorcerer-7, classes: [sorcerer-8], max_hp: 58, charisma: 20}
sorcerer-9:
  from: sorcerer-8
  classes: [sorcerer-9]
  max_hp: 65
  spells: [fire bolt, ray of frost, burning hands, shield, magic missile, scorching ray, shatter,
    fireball, hypnotic pattern, blight, cone of cold]
sorcerer-10:
  from: sorcerer-9
  classes: [sorcerer-10]
  max_hp: 72
  spells: [fire bolt, ray of frost, burning hands, shield, magic missile, scorching ray, shatter,
    fireball, hypnotic pattern, blight, cone of cold, hold monster]
