# Barbarian: Path of the Berserker.
barbarian-1:
  classes: [barbarian-1]
  ac: 14
  strength: 16
  dexterity: 14
  constitution: 14
  intelligence: 8
  wisdom: 12
  rank: front
  attacks: [greataxe, javelin]
barbarian-2: {from: barbarian-1, classes: [barbarian-2]}
barbarian-3: {from: barbarian-2, classes: [barbarian-3], ac: 16, not_modelled: [Frenzy]}
barbarian-4: {from: barbarian-3, classes: [barbarian-4], strength: 18}
barbarian-5: {from: barbarian-4, classes: [barbarian-5], speed: 40}
barbarian-6:
  from: barbarian-5
  classes: [barbarian-6]
  ac: 17
  not_modelled: [Frenzy, Mindless Rage]
barbarian-7: {from: barbarian-6, classes: [barbarian-7]}
barbarian-8: {from: barbarian-7, classes: [barbarian-8], strength: 20}
barbarian-9: {from: barbarian-8, classes: [barbarian-9]}
barbarian-10:
  from: barbarian-9
  classes: [barbarian-10]
  not_modelled: [Frenzy, Mindless Rage, Intimidating Presence]
