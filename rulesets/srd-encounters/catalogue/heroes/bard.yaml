# Bard: College of Lore.
bard-1:
  classes: [bard-1]
  ac: 13
  strength: 8
  dexterity: 14
  constitution: 14
  wisdom: 12
  charisma: 16
  rank: back
  attacks: [light crossbow, rapier]
  spells: [vicious mockery, healing word, sleep, thunderwave, faerie fire]
bard-2: {from: bard-1, classes: [bard-2], initiative_bonus: 1, not_modelled: [Song of Rest]}
bard-3:
  from: bard-2
  classes: [bard-3]
  ac: 14
  spells: [vicious mockery, healing word, sleep, thunderwave, faerie fire, shatter]
  not_modelled: [Song of Rest, Cutting Words]
bard-4:
  from: bard-3
  classes: [bard-4]
  charisma: 18
  spells: [vicious mockery, healing word, sleep, thunderwave, faerie fire, shatter, hold person]
bard-5:
  from: bard-4
  classes: [bard-5]
  spells: [vicious mockery, healing word, sleep, thunderwave, faerie fire, shatter, hold person,
    hypnotic pattern]
bard-6:
  from: bard-5
  classes: [bard-6]
  spells: [vicious mockery, healing word, sleep, thunderwave, faerie fire, shatter, hold person,
    hypnotic pattern, fireball]
  not_modelled: [Song of Rest, Cutting Words, Countercharm]
bard-7:
  from: bard-6
  classes: [bard-7]
  not_modelled: [Song of Rest, Cutting Words, Countercharm, spells of level 4]
bard-8: {from: bard-7, classes: [bard-8], charisma: 20}
bard-9:
  from: bard-8
  classes: [bard-9]
  spells: [vicious mockery, healing word, sleep, thunderwave, faerie fire, shatter, hold person,
    hypnotic pattern, fireball, hold monster]
  initiative_bonus: 2
bard-10:
  from: bard-9
  classes: [bard-10]
  spells: [vicious mockery, healing word, sleep, thunderwave, faerie fire, shatter, hold person,
    hypnotic pattern, fireball, hold monster, mass cure wounds]
