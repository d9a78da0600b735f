# Ranger: Hunter, with Colossus Slayer, Steel Will, Volley and Evasion unless a cast names others.
ranger-1:
  classes: [ranger-1]
  strength: 12
  dexterity: 16
  constitution: 14
  intelligence: 8
  wisdom: 14
  rank: back
  armour: [leather]
  attacks: [longbow, shortsword]
ranger-2: {from: ranger-1, classes: [ranger-2],
  fighting_style: [archery], spells: [hunter's mark, cure wounds]}
ranger-3: {from: ranger-2, classes: [ranger-3], armour: [studded leather]}
ranger-4: {from: ranger-3, classes: [ranger-4], dexterity: 18}
ranger-5: {from: ranger-4, classes: [ranger-5], spells: [hunter's mark, cure wounds, spike growth]}
ranger-6: {from: ranger-5, classes: [ranger-6]}
ranger-7: {from: ranger-6, classes: [ranger-7]}
ranger-8: {from: ranger-7, classes: [ranger-8], dexterity: 20}
ranger-9: {from: ranger-8, classes: [ranger-9],
  spells: [hunter's mark, cure wounds, spike growth, conjure animals]}
ranger-10: {from: ranger-9, classes: [ranger-10]}
ranger-11: {from: ranger-10, classes: [ranger-11]}
ranger-12: {from: ranger-11, classes: [ranger-12], wisdom: 16}
ranger-13: {from: ranger-12, classes: [ranger-13]}
ranger-14: {from: ranger-13, classes: [ranger-14]}
ranger-15: {from: ranger-14, classes: [ranger-15]}
ranger-16: {from: ranger-15, classes: [ranger-16], constitution: 16}
ranger-17: {from: ranger-16, classes: [ranger-17]}
ranger-18: {from: ranger-17, classes: [ranger-18]}
ranger-19: {from: ranger-18, classes: [ranger-19], wisdom: 18}
ranger-20: {from: ranger-19, classes: [ranger-20], favored_enemies: [dragon, giant, undead]}
