# Barbarian: Path of the Berserker.
barbarian-1:
  classes: [barbarian-1]
  strength: 16
  dexterity: 14
  constitution: 14
  intelligence: 8
  wisdom: 12
  rank: front
  attacks: [greataxe, javelin]
barbarian-2: {from: barbarian-1, classes: [barbarian-2]}
barbarian-3: {from: barbarian-2, classes: [barbarian-3], armour: [scale mail]}
barbarian-4: {from: barbarian-3, classes: [barbarian-4], strength: 18}
barbarian-5: {from: barbarian-4, classes: [barbarian-5]}
barbarian-6: {from: barbarian-5, classes: [barbarian-6], armour: [half plate]}
barbarian-7: {from: barbarian-6, classes: [barbarian-7]}
barbarian-8: {from: barbarian-7, classes: [barbarian-8], strength: 20}
barbarian-9: {from: barbarian-8, classes: [barbarian-9]}
barbarian-10: {from: barbarian-9, classes: [barbarian-10]}
barbarian-11: {from: barbarian-10, classes: [barbarian-11]}
barbarian-12: {from: barbarian-11, classes: [barbarian-12], constitution: 16}
barbarian-13: {from: barbarian-12, classes: [barbarian-13]}
barbarian-14: {from: barbarian-13, classes: [barbarian-14]}
barbarian-15: {from: barbarian-14, classes: [barbarian-15]}
barbarian-16: {from: barbarian-15, classes: [barbarian-16], constitution: 18}
barbarian-17: {from: barbarian-16, classes: [barbarian-17]}
barbarian-18: {from: barbarian-17, classes: [barbarian-18]}
barbarian-19: {from: barbarian-18, classes: [barbarian-19], constitution: 20}
barbarian-20: {from: barbarian-19, classes: [barbarian-20],
  strength: 24, constitution: 24, armour: []}
