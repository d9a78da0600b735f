# Wizard: School of Evocation.
wizard-1:
  classes: [wizard-1]
  ac: 12
  strength: 8
  dexterity: 14
  constitution: 14
  intelligence: 16
  wisdom: 12
  rank: back
  attacks: [fire bolt, dagger]
  spells: [fire bolt, ray of frost, magic missile, burning hands, sleep, shield]
  not_modelled: [Mage Armor]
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
  not_modelled: [Mage Armor, Counterspell]
wizard-6:
  from: wizard-5
  classes: [wizard-6]
  spells: [fire bolt, ray of frost, magic missile, burning hands, sleep, shield, scorching ray, web,
    shatter, hold person, fireball, hypnotic pattern, acid splash, lightning bolt]
wizard-7:
  from: wizard-6
  classes: [wizard-7]
  spells: [fire bolt, ray of frost, magic missile, burning hands, sleep, shield, scorching ray, web,
    shatter, hold person, fireball, hypnotic pattern, acid splash, lightning bolt, blight]
wizard-8: {from: wizard-7, classes: [wizard-8], intelligence: 20}
wizard-9:
  from: wizard-8
  classes: [wizard-9]
  spells: [fire bolt, ray of frost, magic missile, burning hands, sleep, shield, scorching ray, web,
    shatter, hold person, fireball, hypnotic pattern, acid splash, lightning bolt, blight,
    cone of cold, hold monster]
wizard-10: {from: wizard-9, classes: [wizard-10]}
