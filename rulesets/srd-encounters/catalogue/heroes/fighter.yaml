# Fighter: Champion.
fighter-1:
  classes: [fighter-1]
  ac: 18
  strength: 16
  dexterity: 12
  constitution: 14
  intelligence: 8
  wisdom: 12
  rank: front
  attacks: [longsword, javelin]
  fighting_style: [dueling]
fighter-2: {from: fighter-1, classes: [fighter-2]}
fighter-3: {from: fighter-2, classes: [fighter-3]}
fighter-4: {from: fighter-3, classes: [fighter-4], strength: 18}
fighter-5: {from: fighter-4, classes: [fighter-5], ac: 19}
fighter-6: {from: fighter-5, classes: [fighter-6], strength: 20}
fighter-7: {from: fighter-6, classes: [fighter-7], initiative_bonus: 2}
fighter-8: {from: fighter-7, classes: [fighter-8], ac: 20, constitution: 16}
fighter-9: {from: fighter-8, classes: [fighter-9]}
fighter-10: {from: fighter-9, classes: [fighter-10], ac: 21}
