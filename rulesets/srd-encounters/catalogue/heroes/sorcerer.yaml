# Sorcerer: Draconic Bloodline, of a red dragon.
sorcerer-1:
  classes: [sorcerer-1]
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
  spells: [fire bolt, ray of frost, burning hands, shield, magic missile]
sorcerer-3:
  from: sorcerer-2
  classes: [sorcerer-3]
  features: [quickened spell, twinned spell]
  spells: [fire bolt, ray of frost, burning hands, shield, magic missile, scorching ray]
sorcerer-4:
  from: sorcerer-3
  classes: [sorcerer-4]
  charisma: 18
  spells: [fire bolt, ray of frost, burning hands, shield, magic missile, scorching ray, shatter]
sorcerer-5:
  from: sorcerer-4
  classes: [sorcerer-5]
  spells: [fire bolt, ray of frost, burning hands, shield, magic missile, scorching ray, shatter,
    fireball]
sorcerer-6:
  from: sorcerer-5
  classes: [sorcerer-6]
  spells: [fire bolt, ray of frost, burning hands, shield, magic missile, scorching ray, shatter,
    fireball, hypnotic pattern]
sorcerer-7:
  from: sorcerer-6
  classes: [sorcerer-7]
  spells: [fire bolt, ray of frost, burning hands, shield, magic missile, scorching ray, shatter,
    fireball, hypnotic pattern, blight]
sorcerer-8:
  from: sorcerer-7
  classes: [sorcerer-8]
  charisma: 20
  spells: [fire bolt, ray of frost, burning hands, shield, magic missile, scorching ray, shatter,
    fireball, hypnotic pattern, blight, counterspell]
sorcerer-9:
  from: sorcerer-8
  classes: [sorcerer-9]
  spells: [fire bolt, ray of frost, burning hands, shield, magic missile, scorching ray, shatter,
    fireball, hypnotic pattern, blight, counterspell, cone of cold]
sorcerer-10:
  from: sorcerer-9
  classes: [sorcerer-10]
  features: [quickened spell, twinned spell, empowered spell]
  spells: [fire bolt, ray of frost, burning hands, shield, magic missile, scorching ray, shatter,
    fireball, hypnotic pattern, blight, counterspell, cone of cold, hold monster]
sorcerer-11:
  from: sorcerer-10
  classes: [sorcerer-11]
  spells: [fire bolt, ray of frost, burning hands, shield, magic missile, scorching ray, shatter,
    fireball, hypnotic pattern, blight, counterspell, cone of cold, hold monster, disintegrate]
sorcerer-12: {from: sorcerer-11, classes: [sorcerer-12], constitution: 16}
sorcerer-13:
  from: sorcerer-12
  classes: [sorcerer-13]
  spells: [fire bolt, ray of frost, burning hands, shield, magic missile, scorching ray, shatter,
    fireball, hypnotic pattern, blight, counterspell, cone of cold, hold monster, disintegrate,
    fire storm]
sorcerer-14: {from: sorcerer-13, classes: [sorcerer-14]}
sorcerer-15:
  from: sorcerer-14
  classes: [sorcerer-15]
  spells: [fire bolt, ray of frost, burning hands, shield, magic missile, scorching ray, shatter,
    fireball, hypnotic pattern, blight, counterspell, cone of cold, hold monster, disintegrate,
    fire storm, sunburst]
sorcerer-16: {from: sorcerer-15, classes: [sorcerer-16], dexterity: 16}
sorcerer-17:
  from: sorcerer-16
  classes: [sorcerer-17]
  features: [quickened spell, twinned spell, empowered spell, heightened spell]
  spells: [fire bolt, ray of frost, burning hands, shield, magic missile, scorching ray, shatter,
    fireball, hypnotic pattern, blight, counterspell, cone of cold, hold monster, disintegrate,
    fire storm, sunburst, meteor swarm]
sorcerer-18: {from: sorcerer-17, classes: [sorcerer-18]}
sorcerer-19: {from: sorcerer-18, classes: [sorcerer-19], constitution: 18}
sorcerer-20: {from: sorcerer-19, classes: [sorcerer-20]}
