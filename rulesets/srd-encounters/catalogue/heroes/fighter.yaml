# Fighter: Champion.
fighter-1:
  classes: [fighter-1]
  strength: 16
  dexterity: 12
  constitution: 14
  intelligence: 8
  wisdom: 12
  rank: front
  armour: [chain mail, shield]
  attacks: [longsword, javelin]
  fighting_style: [dueling]
fighter-2: {from: fighter-1, classes: [fighter-2]}
fighter-3: {from: fighter-2, classes: [fighter-3]}
fighter-4: {from: fighter-3, classes: [fighter-4], strength: 18}
fighter-5: {from: fighter-4, classes: [fighter-5], armour: [splint, shield]}
fighter-6: {from: fighter-5, classes: [fighter-6], strength: 20}
fighter-7: {from: fighter-6, classes: [fighter-7]}
fighter-8: {from: fighter-7, classes: [fighter-8], armour: [plate, shield], constitution: 16}
fighter-9: {from: fighter-8, classes: [fighter-9]}
fighter-10: {from: fighter-9, classes: [fighter-10], fighting_style: [dueling, defense]}
fighter-11: {from: fighter-10, classes: [fighter-11]}
fighter-12: {from: fighter-11, classes: [fighter-12], constitution: 18}
fighter-13: {from: fighter-12, classes: [fighter-13]}
fighter-14: {from: fighter-13, classes: [fighter-14], constitution: 20}
fighter-15: {from: fighter-14, classes: [fighter-15]}
fighter-16: {from: fighter-15, classes: [fighter-16], wisdom: 14}
fighter-17: {from: fighter-16, classes: [fighter-17]}
fighter-18: {from: fighter-17, classes: [fighter-18]}
fighter-19: {from: fighter-18, classes: [fighter-19], wisdom: 16}
fighter-20: {from: fighter-19, classes: [fighter-20]}
