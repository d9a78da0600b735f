# Wizard: School of Evocation.
wizard-1:
  classes: [wizard-1]
  strength: 8
  dexterity: 14
  constitution: 14
  intelligence: 16
  wisdom: 12
  rank: back
  attacks: [fire bolt, dagger]
  spells: [fire bolt, ray of frost, magic missile, burning hands, sleep, shield]
wizard-2: {from: wizard-1, classes: [wizard-2]}
wizard-3:
  from: wizard-2
  classes: [wizard-3]
  spells: [fire bolt, ray of frost, magic missile, burning hands, sleep, shield, scorching ray, web]
wizard-4:
  from: wizard-3
  classes: [wizard-4]
  intelligence: 18
  spells: [fire bolt, ray of frost, magic missile, burning hands, sleep, shield, scorching ray, web,
    shatter, hold person]
wizard-5:
  from: wizard-4
  classes: [wizard-5]
  spells: [fire bolt, ray of frost, magic missile, burning hands, sleep, shield, scorching ray, web,
    shatter, hold person, fireball, hypnotic pattern]
wizard-6:
  from: wizard-5
  classes: [wizard-6]
  spells: [fire bolt, ray of frost, magic missile, burning hands, sleep, shield, scorching ray, web,
    shatter, hold person, fireball, hypnotic pattern, acid splash, lightning bolt, counterspell]
wizard-7:
  from: wizard-6
  classes: [wizard-7]
  spells: [fire bolt, ray of frost, magic missile, burning hands, sleep, shield, scorching ray, web,
    shatter, hold person, fireball, hypnotic pattern, acid splash, lightning bolt, counterspell,
    blight]
wizard-8: {from: wizard-7, classes: [wizard-8], intelligence: 20}
wizard-9:
  from: wizard-8
  classes: [wizard-9]
  spells: [fire bolt, ray of frost, magic missile, burning hands, sleep, shield, scorching ray, web,
    shatter, hold person, fireball, hypnotic pattern, acid splash, lightning bolt, counterspell,
    blight, cone of cold, hold monster]
wizard-10: {from: wizard-9, classes: [wizard-10]}
wizard-11:
  from: wizard-10
  classes: [wizard-11]
  spells: [fire bolt, ray of frost, magic missile, burning hands, sleep, shield, scorching ray, web,
    shatter, hold person, fireball, hypnotic pattern, acid splash, lightning bolt, counterspell,
    blight, cone of cold, hold monster, chain lightning, disintegrate]
wizard-12: {from: wizard-11, classes: [wizard-12], constitution: 16}
wizard-13:
  from: wizard-12
  classes: [wizard-13]
  spells: [fire bolt, ray of frost, magic missile, burning hands, sleep, shield, scorching ray, web,
    shatter, hold person, fireball, hypnotic pattern, acid splash, lightning bolt, counterspell,
    blight, cone of cold, hold monster, chain lightning, disintegrate, finger of death]
wizard-14: {from: wizard-13, classes: [wizard-14]}
wizard-15:
  from: wizard-14
  classes: [wizard-15]
  spells: [fire bolt, ray of frost, magic missile, burning hands, sleep, shield, scorching ray, web,
    shatter, hold person, fireball, hypnotic pattern, acid splash, lightning bolt, counterspell,
    blight, cone of cold, hold monster, chain lightning, disintegrate, finger of death, sunburst]
wizard-16: {from: wizard-15, classes: [wizard-16], dexterity: 16}
wizard-17:
  from: wizard-16
  classes: [wizard-17]
  spells: [fire bolt, ray of frost, magic missile, burning hands, sleep, shield, scorching ray, web,
    shatter, hold person, fireball, hypnotic pattern, acid splash, lightning bolt, counterspell,
    blight, cone of cold, hold monster, chain lightning, disintegrate, finger of death, sunburst,
    meteor swarm]
wizard-18: {from: wizard-17, classes: [wizard-18], mastered_spells: [shield, scorching ray]}
wizard-19: {from: wizard-18, classes: [wizard-19], constitution: 18}
wizard-20: {from: wizard-19, classes: [wizard-20], signature_spells: [fireball, counterspell]}
