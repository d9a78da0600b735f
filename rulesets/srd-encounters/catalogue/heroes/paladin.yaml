# Paladin: Oath of Devotion.
paladin-1:
  classes: [paladin-1]
  strength: 16
  constitution: 14
  intelligence: 8
  charisma: 16
  rank: front
  armour: [chain mail, shield]
  attacks: [longsword, javelin]
paladin-2: {from: paladin-1, classes: [paladin-2],
  fighting_style: [dueling], spells: [bless, cure wounds]}
paladin-3: {from: paladin-2, classes: [paladin-3]}
paladin-4: {from: paladin-3, classes: [paladin-4], strength: 18}
paladin-5: {from: paladin-4, classes: [paladin-5], armour: [splint, shield]}
paladin-6: {from: paladin-5, classes: [paladin-6]}
paladin-7: {from: paladin-6, classes: [paladin-7]}
paladin-8: {from: paladin-7, classes: [paladin-8], armour: [plate, shield], strength: 20}
paladin-9: {from: paladin-8, classes: [paladin-9]}
paladin-10: {from: paladin-9, classes: [paladin-10]}
paladin-11: {from: paladin-10, classes: [paladin-11],
  spells: [bless, cure wounds, dispel magic, revivify]}
paladin-12: {from: paladin-11, classes: [paladin-12], charisma: 18}
paladin-13: {from: paladin-12, classes: [paladin-13]}
paladin-14: {from: paladin-13, classes: [paladin-14]}
paladin-15: {from: paladin-14, classes: [paladin-15]}
paladin-16: {from: paladin-15, classes: [paladin-16], charisma: 20}
paladin-17: {from: paladin-16, classes: [paladin-17],
  spells: [bless, cure wounds, dispel magic, revivify, flame strike]}
paladin-18: {from: paladin-17, classes: [paladin-18]}
paladin-19: {from: paladin-18, classes: [paladin-19], constitution: 16}
paladin-20: {from: paladin-19, classes: [paladin-20]}
