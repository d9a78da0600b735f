# Cleric: Life Domain.
cleric-1:
  classes: [cleric-1]
  armour: [chain mail, shield]
  strength: 14
  constitution: 14
  intelligence: 8
  wisdom: 16
  charisma: 12
  rank: front
  attacks: [mace]
  spells: [sacred flame, bless, cure wounds, healing word, guiding bolt, shield of faith]
cleric-2: {from: cleric-1, classes: [cleric-2]}
cleric-3:
  from: cleric-2
  classes: [cleric-3]
  spells: [sacred flame, bless, cure wounds, healing word, guiding bolt, shield of faith,
    spiritual weapon, hold person]
cleric-4: {from: cleric-3, classes: [cleric-4], wisdom: 18}
cleric-5:
  from: cleric-4
  classes: [cleric-5]
  spells: [sacred flame, bless, cure wounds, healing word, guiding bolt, shield of faith,
    spiritual weapon, hold person, spirit guardians, mass healing word, revivify]
cleric-6: {from: cleric-5, classes: [cleric-6]}
cleric-7:
  from: cleric-6
  classes: [cleric-7]
  spells: [sacred flame, bless, cure wounds, healing word, guiding bolt, shield of faith,
    spiritual weapon, hold person, spirit guardians, mass healing word, revivify, guardian of faith,
    death ward, banishment]
cleric-8: {from: cleric-7, classes: [cleric-8], wisdom: 20}
cleric-9:
  from: cleric-8
  classes: [cleric-9]
  spells: [sacred flame, bless, cure wounds, healing word, guiding bolt, shield of faith,
    spiritual weapon, hold person, spirit guardians, mass healing word, revivify, guardian of faith,
    death ward, banishment, mass cure wounds, flame strike]
cleric-10: {from: cleric-9, classes: [cleric-10]}
cleric-11:
  from: cleric-10
  classes: [cleric-11]
  spells: [sacred flame, bless, cure wounds, healing word, guiding bolt, shield of faith,
    spiritual weapon, hold person, spirit guardians, mass healing word, revivify, guardian of faith,
    death ward, banishment, mass cure wounds, flame strike, heal, harm]
cleric-12: {from: cleric-11, classes: [cleric-12], strength: 16, armour: [plate, shield]}
cleric-13:
  from: cleric-12
  classes: [cleric-13]
  spells: [sacred flame, bless, cure wounds, healing word, guiding bolt, shield of faith,
    spiritual weapon, hold person, spirit guardians, mass healing word, revivify, guardian of faith,
    death ward, banishment, mass cure wounds, flame strike, heal, harm, fire storm]
cleric-14: {from: cleric-13, classes: [cleric-14]}
cleric-15:
  from: cleric-14
  classes: [cleric-15]
  spells: [sacred flame, bless, cure wounds, healing word, guiding bolt, shield of faith,
    spiritual weapon, hold person, spirit guardians, mass healing word, revivify, guardian of faith,
    death ward, banishment, mass cure wounds, flame strike, heal, harm, fire storm, holy aura]
cleric-16: {from: cleric-15, classes: [cleric-16], constitution: 16}
cleric-17:
  from: cleric-16
  classes: [cleric-17]
  spells: [sacred flame, bless, cure wounds, healing word, guiding bolt, shield of faith,
    spiritual weapon, hold person, spirit guardians, mass healing word, revivify, guardian of faith,
    death ward, banishment, mass cure wounds, flame strike, heal, harm, fire storm, holy aura,
    mass heal]
cleric-18: {from: cleric-17, classes: [cleric-18]}
cleric-19: {from: cleric-18, classes: [cleric-19], constitution: 18}
cleric-20: {from: cleric-19, classes: [cleric-20]}
