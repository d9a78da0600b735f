# Ranger: Hunter.
ranger-1:
  classes: [ranger-1]
  ac: 14
  strength: 12
  dexterity: 16
  constitution: 14
  intelligence: 8
  wisdom: 14
  rank: back
  attacks: [longbow, shortsword]
ranger-2:
  from: ranger-1
  classes: [ranger-2]
  spells: [hunter's mark, cure wounds]
  fighting_style: [archery]
ranger-3: {from: ranger-2, classes: [ranger-3], ac: 15}
ranger-4: {from: ranger-3, classes: [ranger-4], ac: 16, dexterity: 18}
ranger-5: {from: ranger-4, classes: [ranger-5], not_modelled: [Spike Growth]}
ranger-6: {from: ranger-5, classes: [ranger-6]}
ranger-7: {from: ranger-6, classes: [ranger-7], steeled_against: [frightened]}
ranger-8: {from: ranger-7, classes: [ranger-8], ac: 17, dexterity: 20}
ranger-9: {from: ranger-8, classes: [ranger-9], not_modelled: [Spike Growth, Conjure Animals]}
ranger-10: {from: ranger-9, classes: [ranger-10]}
