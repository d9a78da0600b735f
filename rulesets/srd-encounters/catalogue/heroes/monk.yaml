# Monk: Way of the Open Hand.
monk-1:
  classes: [monk-1]
  dexterity: 16
  constitution: 14
  intelligence: 8
  wisdom: 16
  rank: front
  attacks: [quarterstaff, unarmed strike]
monk-2: {from: monk-1, classes: [monk-2]}
monk-3: {from: monk-2, classes: [monk-3]}
monk-4: {from: monk-3, classes: [monk-4], dexterity: 18}
monk-5: {from: monk-4, classes: [monk-5]}
monk-6: {from: monk-5, classes: [monk-6]}
monk-7: {from: monk-6, classes: [monk-7]}
monk-8: {from: monk-7, classes: [monk-8], dexterity: 20}
monk-9: {from: monk-8, classes: [monk-9]}
monk-10: {from: monk-9, classes: [monk-10]}
monk-11: {from: monk-10, classes: [monk-11], attacks: [unarmed strike, quarterstaff]}
monk-12: {from: monk-11, classes: [monk-12], wisdom: 18}
monk-13: {from: monk-12, classes: [monk-13]}
monk-14: {from: monk-13, classes: [monk-14]}
monk-15: {from: monk-14, classes: [monk-15]}
monk-16: {from: monk-15, classes: [monk-16], wisdom: 20}
monk-17: {from: monk-16, classes: [monk-17]}
monk-18: {from: monk-17, classes: [monk-18]}
monk-19: {from: monk-18, classes: [monk-19], constitution: 16}
monk-20: {from: monk-19, classes: [monk-20]}
