# Rogue: Thief.
rogue-1:
  classes: [rogue-1]
  ac: 14
  strength: 8
  dexterity: 16
  constitution: 14
  intelligence: 12
  wisdom: 12
  rank: front
  attacks: [rapier, shortbow]
rogue-2: {from: rogue-1, classes: [rogue-2], hides: 7}
rogue-3: {from: rogue-2, classes: [rogue-3], ac: 15}
rogue-4: {from: rogue-3, classes: [rogue-4], ac: 16, dexterity: 18, hides: 8}
rogue-5: {from: rogue-4, classes: [rogue-5], hides: 10}
rogue-6: {from: rogue-5, classes: [rogue-6]}
rogue-7: {from: rogue-6, classes: [rogue-7]}
rogue-8: {from: rogue-7, classes: [rogue-8], ac: 17, dexterity: 20, hides: 11}
rogue-9: {from: rogue-8, classes: [rogue-9], hides: 13}
rogue-10: {from: rogue-9, classes: [rogue-10], constitution: 16}
