# Druid: Circle of the Land, in the mountains. Natural Recovery is `arcane_recovery`.
druid-1:
  classes: [druid-1]
  ac: 16
  dexterity: 14
  constitution: 14
  intelligence: 12
  wisdom: 16
  charisma: 8
  rank: back
  attacks: [scimitar]
  spells: [produce flame, entangle, faerie fire, healing word, cure wounds, thunderwave]
druid-2:
  from: druid-1
  classes: [druid-2]
  features: [arcane recovery]
  wild_shape: {name: panther, hp: 13, ac: 12, strength: 14, dexterity: 15, constitution: 10,
    attacks: [{name: bite, to_hit: 4, damage: 1d6+2, type: piercing}]}
druid-3:
  from: druid-2
  classes: [druid-3]
  spells: [produce flame, entangle, faerie fire, healing word, cure wounds, thunderwave,
    hold person]
  not_modelled: [Moonbeam]
druid-4:
  from: druid-3
  classes: [druid-4]
  wisdom: 18
  wild_shape: {name: black bear, hp: 19, ac: 11, strength: 15, dexterity: 10, constitution: 14,
    attacks: [{name: bite, to_hit: 4, damage: 1d6+2, type: piercing}, {name: claws, to_hit: 4,
    damage: 2d4+2, type: slashing}], multiattack: [[bite, claws]]}
druid-5:
  from: druid-4
  classes: [druid-5]
  spells: [produce flame, entangle, faerie fire, healing word, cure wounds, thunderwave,
    hold person, lightning bolt]
  not_modelled: [Moonbeam, Conjure Animals]
druid-6: {from: druid-5, classes: [druid-6]}
druid-7:
  from: druid-6
  classes: [druid-7]
  spells: [produce flame, entangle, faerie fire, healing word, cure wounds, thunderwave,
    hold person, lightning bolt, blight]
druid-8:
  from: druid-7
  classes: [druid-8]
  wisdom: 20
  wild_shape: {name: brown bear, hp: 34, ac: 11, strength: 19, dexterity: 10, constitution: 16,
    attacks: [{name: bite, to_hit: 6, damage: 1d8+4, type: piercing}, {name: claws, to_hit: 6,
    damage: 2d6+4, type: slashing}], multiattack: [[bite, claws]]}
druid-9:
  from: druid-8
  classes: [druid-9]
  spells: [produce flame, entangle, faerie fire, healing word, cure wounds, thunderwave,
    hold person, lightning bolt, blight, mass cure wounds]
druid-10:
  from: druid-9
  classes: [druid-10]
  not_modelled: [Moonbeam, Conjure Animals, Nature's Ward]
