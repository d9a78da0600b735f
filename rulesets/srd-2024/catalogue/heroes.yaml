# The ready-made heroes who have a choice to make at another level. The rest are those of srd-encounters.
fighter-7: {from: fighter-6, classes: [fighter-7], fighting_style: [dueling, defense]}
fighter-8: {from: fighter-10, classes: [fighter-8]}
fighter-9: {from: fighter-10, classes: [fighter-9]}
monk-20: {from: monk-19, classes: [monk-20], dexterity: 24, wisdom: 24}
paladin-1: {from: paladin-2, classes: [paladin-1], fighting_style: []}
ranger-1: {from: ranger-2, classes: [ranger-1], fighting_style: []}
sorcerer-2: {from: sorcerer-3, classes: [sorcerer-2],
  spells: [fire bolt, ray of frost, burning hands, shield, magic missile]}
