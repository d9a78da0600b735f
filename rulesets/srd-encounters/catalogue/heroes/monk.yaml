# Monk: Way of the Open Hand.
monk-1:
  classes: [monk-1]
  ac: 16
  dexterity: 16
  constitution: 14
  intelligence: 8
  wisdom: 16
  rank: front
  attacks: [{name: quarterstaff, damage: 1d8, type: bludgeoning, ability: dexterity},
    {name: unarmed strike, damage: 1d4, type: bludgeoning, ability: dexterity}]
monk-2: {from: monk-1, classes: [monk-2], speed: 40, not_modelled: [Patient Defense]}
monk-3:
  from: monk-2
  classes: [monk-3]
  not_modelled: [Patient Defense, Deflect Missiles, Open Hand Technique]
monk-4: {from: monk-3, classes: [monk-4], ac: 17, dexterity: 18}
monk-5:
  from: monk-4
  classes: [monk-5]
  attacks: [{name: quarterstaff, damage: 1d8, type: bludgeoning, ability: dexterity},
    {name: unarmed strike, damage: 1d6, type: bludgeoning, ability: dexterity}]
monk-6:
  from: monk-5
  classes: [monk-6]
  attacks: [{name: quarterstaff, damage: 1d8, type: bludgeoning, ability: dexterity},
    {name: unarmed strike, damage: 1d6, type: bludgeoning, ability: dexterity, magical: yes}]
  speed: 45
  not_modelled: [Patient Defense, Deflect Missiles, Open Hand Technique, Wholeness of Body]
monk-7:
  from: monk-6
  classes: [monk-7]
  not_modelled: [Patient Defense, Deflect Missiles, Open Hand Technique, Wholeness of Body,
    Stillness of Mind]
monk-8: {from: monk-7, classes: [monk-8], ac: 18, dexterity: 20}
monk-9: {from: monk-8, classes: [monk-9]}
monk-10:
  from: monk-9
  classes: [monk-10]
  speed: 50
  immunities: [poison]
  condition_immunities: [poisoned]
