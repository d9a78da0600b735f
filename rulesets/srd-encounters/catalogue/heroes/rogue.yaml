# Rogue: Thief.
rogue-1:
  classes: [rogue-1]
  strength: 8
  dexterity: 16
  constitution: 14
  intelligence: 12
  wisdom: 12
  rank: front
  armour: [leather]
  attacks: [rapier, shortbow]
rogue-2: {from: rogue-1, classes: [rogue-2]}
rogue-3: {from: rogue-2, classes: [rogue-3], armour: [studded leather]}
rogue-4: {from: rogue-3, classes: [rogue-4], dexterity: 18}
rogue-5: {from: rogue-4, classes: [rogue-5]}
rogue-6: {from: rogue-5, classes: [rogue-6]}
rogue-7: {from: rogue-6, classes: [rogue-7]}
rogue-8: {from: rogue-7, classes: [rogue-8], dexterity: 20}
rogue-9: {from: rogue-8, classes: [rogue-9]}
rogue-10: {from: rogue-9, classes: [rogue-10], constitution: 16}
rogue-11: {from: rogue-10, classes: [rogue-11]}
rogue-12: {from: rogue-11, classes: [rogue-12], constitution: 18}
rogue-13: {from: rogue-12, classes: [rogue-13]}
rogue-14: {from: rogue-13, classes: [rogue-14]}
rogue-15: {from: rogue-14, classes: [rogue-15]}
rogue-16: {from: rogue-15, classes: [rogue-16], constitution: 20}
rogue-17: {from: rogue-16, classes: [rogue-17]}
rogue-18: {from: rogue-17, classes: [rogue-18]}
rogue-19: {from: rogue-18, classes: [rogue-19], wisdom: 14}
rogue-20: {from: rogue-19, classes: [rogue-20]}
