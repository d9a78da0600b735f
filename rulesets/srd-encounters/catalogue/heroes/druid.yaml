# Druid: Circle of the Land, in the mountains.
druid-1:
  classes: [druid-1]
  armour: [hide, shield]
  dexterity: 14
  constitution: 14
  intelligence: 12
  wisdom: 16
  charisma: 8
  rank: back
  attacks: [scimitar]
  spells: [produce flame, entangle, faerie fire, healing word, cure wounds, thunderwave]
druid-2: {from: druid-1, classes: [druid-2]}
druid-3:
  from: druid-2
  classes: [druid-3]
  spells: [produce flame, entangle, faerie fire, healing word, cure wounds, thunderwave,
    hold person, moonbeam]
druid-4: {from: druid-3, classes: [druid-4], wisdom: 18}
druid-5:
  from: druid-4
  classes: [druid-5]
  spells: [produce flame, entangle, faerie fire, healing word, cure wounds, thunderwave,
    hold person, moonbeam, lightning bolt, conjure animals]
druid-6: {from: druid-5, classes: [druid-6]}
druid-7:
  from: druid-6
  classes: [druid-7]
  spells: [produce flame, entangle, faerie fire, healing word, cure wounds, thunderwave,
    hold person, moonbeam, lightning bolt, conjure animals, blight, ice storm]
druid-8: {from: druid-7, classes: [druid-8], wisdom: 20}
druid-9:
  from: druid-8
  classes: [druid-9]
  spells: [produce flame, entangle, faerie fire, healing word, cure wounds, thunderwave,
    hold person, moonbeam, lightning bolt, conjure animals, blight, ice storm, mass cure wounds,
    insect plague]
druid-10: {from: druid-9, classes: [druid-10]}
druid-11:
  from: druid-10
  classes: [druid-11]
  spells: [produce flame, entangle, faerie fire, healing word, cure wounds, thunderwave,
    hold person, moonbeam, lightning bolt, conjure animals, blight, ice storm, mass cure wounds,
    insect plague, heal, sunbeam]
druid-12: {from: druid-11, classes: [druid-12], constitution: 16}
druid-13:
  from: druid-12
  classes: [druid-13]
  spells: [produce flame, entangle, faerie fire, healing word, cure wounds, thunderwave,
    hold person, moonbeam, lightning bolt, conjure animals, blight, ice storm, mass cure wounds,
    insect plague, heal, sunbeam, fire storm]
druid-14: {from: druid-13, classes: [druid-14]}
druid-15:
  from: druid-14
  classes: [druid-15]
  spells: [produce flame, entangle, faerie fire, healing word, cure wounds, thunderwave,
    hold person, moonbeam, lightning bolt, conjure animals, blight, ice storm, mass cure wounds,
    insect plague, heal, sunbeam, fire storm, sunburst]
druid-16: {from: druid-15, classes: [druid-16], constitution: 18}
druid-17:
  from: druid-16
  classes: [druid-17]
  spells: [produce flame, entangle, faerie fire, healing word, cure wounds, thunderwave,
    hold person, moonbeam, lightning bolt, conjure animals, blight, ice storm, mass cure wounds,
    insect plague, heal, sunbeam, fire storm, sunburst, foresight]
druid-18: {from: druid-17, classes: [druid-18]}
druid-19: {from: druid-18, classes: [druid-19], constitution: 20}
druid-20: {from: druid-19, classes: [druid-20]}
