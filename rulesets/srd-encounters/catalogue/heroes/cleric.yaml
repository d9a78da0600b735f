# Cleric: Life Domain.
cleric-1:
  classes: [cleric-1]
  ac: 18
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
    spiritual weapon, hold person, spirit guardians, mass healing word]
  not_modelled: [Revivify]
cleric-6: {from: cleric-5, classes: [cleric-6], not_modelled: [Revivify, Blessed Healer]}
cleric-7:
  from: cleric-6
  classes: [cleric-7]
  not_modelled: [Revivify, Blessed Healer, spells of level 4]
cleric-8: {from: cleric-7, classes: [cleric-8], wisdom: 20}
cleric-9:
  from: cleric-8
  classes: [cleric-9]
  spells: [sacred flame, bless, cure wounds, healing word, guiding bolt, shield of faith,
    spiritual weapon, hold person, spirit guardians, mass healing word, mass cure wounds]
cleric-10:
  from: cleric-9
  classes: [cleric-10]
  not_modelled: [Revivify, Blessed Healer, spells of level 4, Divine Intervention]
