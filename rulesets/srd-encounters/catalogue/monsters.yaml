# The monsters of SRD 5.1. Do not edit: tools/bestiary.py makes this from the 5e-bits database, with
# `houserule import creatures --for srd-encounters` and a list of corrections.

aboleth:
  type: aberration
  max_hp: 135
  ac: 17
  speed: 10
  strength: 21
  dexterity: 9
  constitution: 15
  intelligence: 18
  wisdom: 15
  charisma: 18
  proficiency: 4
  saves: [constitution, intelligence, wisdom]
  edition: 2014
  size: large
  challenge: '10'
  xp: 5900
  hit_dice: 18
  hit_die: 10
  attacks:
    - {name: tentacle, to_hit: 9, damage: 2d6+5, type: bludgeoning, reach: 10}
    - {name: tail, to_hit: 9, damage: 3d6+5, type: bludgeoning, reach: 10}
  multiattack:
    - [tentacle, tentacle, tentacle]
  legendary_actions:
    - {name: tail swipe, attack: tail}
  not_modelled: [part of Tentacle, Enslave, Mucous Cloud, Psychic Drain]

acolyte:
  type: humanoid
  max_hp: 9
  ac: 10
  speed: 30
  strength: 10
  dexterity: 10
  constitution: 10
  intelligence: 10
  wisdom: 14
  charisma: 11
  proficiency: 2
  edition: 2014
  challenge: 1/4
  xp: 50
  hit_dice: 2
  spell_slots: [3]
  spellcasting: wisdom
  caster_level: 1
  spell_dc: 12
  spell_attack: 4
  spells: [sacred flame, bless, cure wounds, sanctuary]
  attacks:
    - {name: club, to_hit: 2, damage: 1d4, type: bludgeoning}

adult-black-dragon:
  type: dragon
  max_hp: 195
  ac: 19
  speed: 40
  strength: 23
  dexterity: 14
  constitution: 21
  intelligence: 14
  wisdom: 13
  charisma: 17
  proficiency: 5
  saves: [dexterity, constitution, wisdom, charisma]
  immunities: [acid]
  edition: 2014
  size: huge
  challenge: '14'
  xp: 11500
  hit_dice: 17
  hit_die: 12
  flies: true
  traits: [blindsight]
  legendary_resistances: 3
  attacks:
    - {name: bite, to_hit: 11, damage: 2d10+6, type: piercing, extra: [{damage: 1d8, type: acid}], reach: 10}
    - {name: claw, to_hit: 11, damage: 2d6+6, type: slashing}
    - {name: tail, to_hit: 11, damage: 2d8+6, type: bludgeoning, reach: 15}
  multiattack:
    - [frightful presence, bite, claw, claw]
  powers:
    - {name: frightful presence, area: around, feet: 120, once: true, effects: [{save: wisdom, dc: 16, conditions: [frightened], rounds: 10, save_ends: true}]}
    - {name: acid breath, recharge: 5, area: line, feet: 60, effects: [{save: dexterity, dc: 18, damage: 12d8, type: acid, half: true}]}
  legendary_actions:
    - {name: tail attack, attack: tail}
    - {name: wing attack, cost: 2, area: around, feet: 10, effects: [{save: dexterity, dc: 19, damage: 2d6+6, type: bludgeoning, conditions: [prone]}]}

adult-blue-dragon:
  type: dragon
  max_hp: 225
  ac: 19
  speed: 40
  strength: 25
  dexterity: 10
  constitution: 23
  intelligence: 16
  wisdom: 15
  charisma: 19
  proficiency: 5
  saves: [dexterity, constitution, wisdom, charisma]
  immunities: [lightning]
  edition: 2014
  size: huge
  challenge: '16'
  xp: 15000
  hit_dice: 18
  hit_die: 12
  flies: true
  traits: [blindsight]
  legendary_resistances: 3
  attacks:
    - {name: bite, to_hit: 12, damage: 2d10+7, type: piercing, extra: [{damage: 1d10, type: lightning}], reach: 10}
    - {name: claw, to_hit: 12, damage: 2d6+7, type: slashing}
    - {name: tail, to_hit: 12, damage: 2d8+7, type: bludgeoning, reach: 15}
  multiattack:
    - [frightful presence, bite, claw, claw]
  powers:
    - {name: frightful presence, area: around, feet: 120, once: true, effects: [{save: wisdom, dc: 17, conditions: [frightened], rounds: 10, save_ends: true}]}
    - {name: lightning breath, recharge: 5, area: line, feet: 90, effects: [{save: dexterity, dc: 19, damage: 12d10, type: lightning, half: true}]}
  legendary_actions:
    - {name: tail attack, attack: tail}
    - {name: wing attack, cost: 2, area: around, feet: 10, effects: [{save: dexterity, dc: 20, damage: 2d6+7, type: bludgeoning, conditions: [prone]}]}
  not_modelled: [burrow speed 30]

adult-brass-dragon:
  type: dragon
  max_hp: 172
  ac: 18
  speed: 40
  strength: 23
  dexterity: 10
  constitution: 21
  intelligence: 14
  wisdom: 13
  charisma: 17
  proficiency: 5
  saves: [dexterity, constitution, wisdom, charisma]
  immunities: [fire]
  edition: 2014
  size: huge
  challenge: '13'
  xp: 10000
  hit_dice: 15
  hit_die: 12
  flies: true
  traits: [blindsight]
  legendary_resistances: 3
  attacks:
    - {name: bite, to_hit: 11, damage: 2d10+6, type: piercing, reach: 10}
    - {name: claw, to_hit: 11, damage: 2d6+6, type: slashing}
    - {name: tail, to_hit: 11, damage: 2d8+6, type: bludgeoning, reach: 15}
  multiattack:
    - [frightful presence, bite, claw, claw]
  powers:
    - {name: frightful presence, area: around, feet: 120, once: true, effects: [{save: wisdom, dc: 16, conditions: [frightened], rounds: 10, save_ends: true}]}
    - {name: fire breath, recharge: 5, shares: breath weapons, area: line, feet: 60, effects: [{save: dexterity, dc: 18, damage: 13d6, type: fire, half: true}]}
    - {name: sleep breath, recharge: 5, shares: breath weapons, area: cone, feet: 60, effects: [{save: constitution, dc: 18, conditions: [unconscious], rounds: 100, damage_ends: true}]}
  legendary_actions:
    - {name: tail attack, attack: tail}
    - {name: wing attack, cost: 2, area: around, feet: 10, effects: [{save: dexterity, dc: 19, damage: 2d6+6, type: bludgeoning, conditions: [prone]}]}
  not_modelled: [burrow speed 30]

adult-bronze-dragon:
  type: dragon
  max_hp: 212
  ac: 19
  speed: 40
  strength: 25
  dexterity: 10
  constitution: 23
  intelligence: 16
  wisdom: 15
  charisma: 19
  proficiency: 5
  saves: [dexterity, constitution, wisdom, charisma]
  immunities: [lightning]
  edition: 2014
  size: huge
  challenge: '15'
  xp: 13000
  hit_dice: 17
  hit_die: 12
  flies: true
  traits: [blindsight]
  legendary_resistances: 3
  attacks:
    - {name: bite, to_hit: 12, damage: 2d10+7, type: piercing, reach: 10}
    - {name: claw, to_hit: 12, damage: 2d6+7, type: slashing}
    - {name: tail, to_hit: 12, damage: 2d8+7, type: bludgeoning, reach: 15}
  multiattack:
    - [frightful presence, bite, claw, claw]
  powers:
    - {name: frightful presence, area: around, feet: 120, once: true, effects: [{save: wisdom, dc: 17, conditions: [frightened], rounds: 10, save_ends: true}]}
    - {name: lightning breath, recharge: 5, shares: breath weapons, area: line, feet: 90, effects: [{save: dexterity, dc: 19, damage: 12d10, type: lightning, half: true}]}
  legendary_actions:
    - {name: tail attack, attack: tail}
    - {name: wing attack, cost: 2, area: around, feet: 10, effects: [{save: dexterity, dc: 20, damage: 2d6+7, type: bludgeoning, conditions: [prone]}]}

adult-copper-dragon:
  type: dragon
  max_hp: 184
  ac: 18
  speed: 40
  strength: 23
  dexterity: 12
  constitution: 21
  intelligence: 18
  wisdom: 15
  charisma: 17
  proficiency: 5
  saves: [dexterity, constitution, wisdom, charisma]
  immunities: [acid]
  edition: 2014
  size: huge
  challenge: '14'
  xp: 11500
  hit_dice: 16
  hit_die: 12
  flies: true
  traits: [blindsight]
  legendary_resistances: 3
  attacks:
    - {name: bite, to_hit: 11, damage: 2d10+6, type: piercing, reach: 10}
    - {name: claw, to_hit: 11, damage: 2d6+6, type: slashing}
    - {name: tail, to_hit: 11, damage: 2d8+6, type: bludgeoning, reach: 15}
  multiattack:
    - [frightful presence, bite, claw, claw]
  powers:
    - {name: frightful presence, area: around, feet: 120, once: true, effects: [{save: wisdom, dc: 16, conditions: [frightened], rounds: 10, save_ends: true}]}
    - {name: acid breath, recharge: 5, shares: breath weapons, area: line, feet: 60, effects: [{save: dexterity, dc: 18, damage: 12d8, type: acid, half: true}]}
    - {name: slowing breath, recharge: 5, shares: breath weapons, area: cone, feet: 60, effects: [{save: constitution, dc: 18, conditions: [slowed], rounds: 10, save_ends: true}]}
  legendary_actions:
    - {name: tail attack, attack: tail}
    - {name: wing attack, cost: 2, area: around, feet: 10, effects: [{save: dexterity, dc: 19, damage: 2d6+6, type: bludgeoning, conditions: [prone]}]}

adult-gold-dragon:
  type: dragon
  max_hp: 256
  ac: 19
  speed: 40
  strength: 27
  dexterity: 14
  constitution: 25
  intelligence: 16
  wisdom: 15
  charisma: 24
  proficiency: 6
  saves: [dexterity, constitution, wisdom, charisma]
  immunities: [fire]
  edition: 2014
  size: huge
  challenge: '17'
  xp: 18000
  hit_dice: 19
  hit_die: 12
  flies: true
  traits: [blindsight]
  legendary_resistances: 3
  attacks:
    - {name: bite, to_hit: 14, damage: 2d10+8, type: piercing, reach: 10}
    - {name: claw, to_hit: 14, damage: 2d6+8, type: slashing}
    - {name: tail, to_hit: 14, damage: 2d8+8, type: bludgeoning, reach: 15}
  multiattack:
    - [frightful presence, bite, claw, claw]
  powers:
    - {name: frightful presence, area: around, feet: 120, once: true, effects: [{save: wisdom, dc: 21, conditions: [frightened], rounds: 10, save_ends: true}]}
    - {name: fire breath, recharge: 5, shares: breath weapons, area: cone, feet: 60, effects: [{save: dexterity, dc: 21, damage: 12d10, type: fire, half: true}]}
    - {name: weakening breath, recharge: 5, shares: breath weapons, area: cone, feet: 60, effects: [{save: strength, dc: 21, conditions: [weakened], rounds: 10, save_ends: true}]}
  legendary_actions:
    - {name: tail attack, attack: tail}
    - {name: wing attack, cost: 2, area: around, feet: 10, effects: [{save: dexterity, dc: 22, damage: 2d6+8, type: bludgeoning, conditions: [prone]}]}

adult-green-dragon:
  type: dragon
  max_hp: 207
  ac: 19
  speed: 40
  strength: 23
  dexterity: 12
  constitution: 21
  intelligence: 18
  wisdom: 15
  charisma: 17
  proficiency: 5
  saves: [dexterity, constitution, wisdom, charisma]
  immunities: [poison]
  edition: 2014
  size: huge
  challenge: '15'
  xp: 13000
  hit_dice: 18
  hit_die: 12
  flies: true
  condition_immunities: [poisoned]
  traits: [blindsight]
  legendary_resistances: 3
  attacks:
    - {name: bite, to_hit: 11, damage: 2d10+6, type: piercing, extra: [{damage: 2d6, type: poison}], reach: 10}
    - {name: claw, to_hit: 11, damage: 2d6+6, type: slashing}
    - {name: tail, to_hit: 11, damage: 2d8+6, type: bludgeoning, reach: 15}
  multiattack:
    - [frightful presence, bite, claw, claw]
  powers:
    - {name: frightful presence, area: around, feet: 120, once: true, effects: [{save: wisdom, dc: 16, conditions: [frightened], rounds: 10, save_ends: true}]}
    - {name: poison breath, recharge: 5, area: cone, feet: 60, effects: [{save: constitution, dc: 18, damage: 16d6, type: poison, half: true}]}
  legendary_actions:
    - {name: tail attack, attack: tail}
    - {name: wing attack, cost: 2, area: around, feet: 10, effects: [{save: dexterity, dc: 19, damage: 2d6+6, type: bludgeoning, conditions: [prone]}]}

adult-red-dragon:
  type: dragon
  max_hp: 256
  ac: 19
  speed: 40
  strength: 27
  dexterity: 10
  constitution: 25
  intelligence: 16
  wisdom: 13
  charisma: 21
  proficiency: 6
  saves: [dexterity, constitution, wisdom, charisma]
  immunities: [fire]
  edition: 2014
  size: huge
  challenge: '17'
  xp: 18000
  hit_dice: 19
  hit_die: 12
  flies: true
  traits: [blindsight]
  legendary_resistances: 3
  attacks:
    - {name: bite, to_hit: 14, damage: 2d10+8, type: piercing, extra: [{damage: 2d6, type: fire}], reach: 10}
    - {name: claw, to_hit: 14, damage: 2d6+8, type: slashing}
    - {name: tail, to_hit: 14, damage: 2d8+8, type: bludgeoning, reach: 15}
  multiattack:
    - [frightful presence, bite, claw, claw]
  powers:
    - {name: frightful presence, area: around, feet: 120, once: true, effects: [{save: wisdom, dc: 19, conditions: [frightened], rounds: 10, save_ends: true}]}
    - {name: fire breath, recharge: 5, area: cone, feet: 60, effects: [{save: dexterity, dc: 21, damage: 18d6, type: fire, half: true}]}
  legendary_actions:
    - {name: tail attack, attack: tail}
    - {name: wing attack, cost: 2, area: around, feet: 10, effects: [{save: dexterity, dc: 22, damage: 2d6+8, type: bludgeoning, conditions: [prone]}]}

adult-silver-dragon:
  type: dragon
  max_hp: 243
  ac: 19
  speed: 40
  strength: 27
  dexterity: 10
  constitution: 25
  intelligence: 16
  wisdom: 13
  charisma: 21
  proficiency: 5
  saves: [dexterity, constitution, wisdom, charisma]
  immunities: [cold]
  edition: 2014
  size: huge
  challenge: '16'
  xp: 15000
  hit_dice: 18
  hit_die: 12
  flies: true
  traits: [blindsight]
  legendary_resistances: 3
  attacks:
    - {name: bite, to_hit: 13, damage: 2d10+8, type: piercing, reach: 10}
    - {name: claw, to_hit: 13, damage: 2d6+8, type: slashing}
    - {name: tail, to_hit: 13, damage: 2d8+8, type: bludgeoning, reach: 15}
  multiattack:
    - [frightful presence, bite, claw, claw]
  powers:
    - {name: frightful presence, area: around, feet: 120, once: true, effects: [{save: wisdom, dc: 18, conditions: [frightened], rounds: 10, save_ends: true}]}
    - {name: cold breath, recharge: 5, shares: breath weapons, area: cone, feet: 60, effects: [{save: constitution, dc: 20, damage: 13d8, type: cold, half: true}]}
    - {name: paralyzing breath, recharge: 5, shares: breath weapons, area: cone, feet: 60, effects: [{save: constitution, dc: 20, conditions: [paralyzed], rounds: 10, save_ends: true}]}
  legendary_actions:
    - {name: tail attack, attack: tail}
    - {name: wing attack, cost: 2, area: around, feet: 10, effects: [{save: dexterity, dc: 21, damage: 2d6+8, type: bludgeoning, conditions: [prone]}]}

adult-white-dragon:
  type: dragon
  max_hp: 200
  ac: 18
  speed: 40
  strength: 22
  dexterity: 10
  constitution: 22
  intelligence: 8
  wisdom: 12
  charisma: 12
  proficiency: 5
  saves: [dexterity, constitution, wisdom, charisma]
  immunities: [cold]
  edition: 2014
  size: huge
  challenge: '13'
  xp: 10000
  hit_dice: 16
  hit_die: 12
  flies: true
  traits: [blindsight]
  legendary_resistances: 3
  attacks:
    - {name: bite, to_hit: 11, damage: 2d10+6, type: piercing, extra: [{damage: 1d8, type: cold}], reach: 10}
    - {name: claw, to_hit: 11, damage: 2d6+6, type: slashing}
    - {name: tail, to_hit: 11, damage: 2d8+6, type: bludgeoning, reach: 15}
  multiattack:
    - [frightful presence, bite, claw, claw]
  powers:
    - {name: frightful presence, area: around, feet: 120, once: true, effects: [{save: wisdom, dc: 14, conditions: [frightened], rounds: 10, save_ends: true}]}
    - {name: cold breath, recharge: 5, area: cone, feet: 60, effects: [{save: constitution, dc: 19, damage: 12d8, type: cold, half: true}]}
  legendary_actions:
    - {name: tail attack, attack: tail}
    - {name: wing attack, cost: 2, area: around, feet: 10, effects: [{save: dexterity, dc: 19, damage: 2d6+6, type: bludgeoning, conditions: [prone]}]}
  not_modelled: [burrow speed 30]

air-elemental:
  type: elemental
  max_hp: 90
  ac: 15
  speed: 90
  strength: 14
  dexterity: 20
  constitution: 14
  intelligence: 6
  wisdom: 10
  charisma: 6
  proficiency: 3
  resistances: [lightning, thunder, bludgeoning unless magical, piercing unless magical, slashing unless magical]
  immunities: [poison]
  edition: 2014
  size: large
  challenge: '5'
  xp: 1800
  hit_dice: 12
  hit_die: 10
  flies: true
  condition_immunities: [exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
  attacks:
    - {name: slam, to_hit: 8, damage: 2d8+5, type: bludgeoning}
  multiattack:
    - [slam, slam]
  powers:
    - {name: whirlwind, recharge: 4, area: around, feet: 5, effects: [{save: strength, dc: 13, damage: 3d8+2, type: bludgeoning, half: true, conditions: [prone]}]}

ancient-black-dragon:
  type: dragon
  max_hp: 367
  ac: 22
  speed: 40
  strength: 27
  dexterity: 14
  constitution: 25
  intelligence: 16
  wisdom: 15
  charisma: 19
  proficiency: 7
  saves: [dexterity, constitution, wisdom, charisma]
  immunities: [acid]
  edition: 2014
  size: gargantuan
  challenge: '21'
  xp: 33000
  hit_dice: 21
  hit_die: 20
  flies: true
  traits: [blindsight]
  legendary_resistances: 3
  attacks:
    - {name: bite, to_hit: 15, damage: 2d10+8, type: piercing, extra: [{damage: 2d8, type: acid}], reach: 15}
    - {name: claw, to_hit: 15, damage: 2d6+8, type: slashing, reach: 10}
    - {name: tail, to_hit: 15, damage: 2d8+8, type: bludgeoning, reach: 20}
  multiattack:
    - [frightful presence, bite, claw, claw]
  powers:
    - {name: frightful presence, area: around, feet: 120, once: true, effects: [{save: wisdom, dc: 19, conditions: [frightened], rounds: 10, save_ends: true}]}
    - {name: acid breath, recharge: 5, area: line, feet: 90, effects: [{save: dexterity, dc: 22, damage: 15d8, type: acid, half: true}]}
  legendary_actions:
    - {name: tail attack, attack: tail}
    - {name: wing attack, cost: 2, area: around, feet: 15, effects: [{save: dexterity, dc: 23, damage: 2d6+8, type: bludgeoning, conditions: [prone]}]}

ancient-blue-dragon:
  type: dragon
  max_hp: 481
  ac: 22
  speed: 40
  strength: 29
  dexterity: 10
  constitution: 27
  intelligence: 18
  wisdom: 17
  charisma: 21
  proficiency: 7
  saves: [dexterity, constitution, wisdom, charisma]
  immunities: [lightning]
  edition: 2014
  size: gargantuan
  challenge: '23'
  xp: 50000
  hit_dice: 26
  hit_die: 20
  flies: true
  traits: [blindsight]
  legendary_resistances: 3
  attacks:
    - {name: bite, to_hit: 16, damage: 2d10+9, type: piercing, extra: [{damage: 2d10, type: lightning}], reach: 15}
    - {name: claw, to_hit: 16, damage: 2d6+9, type: slashing, reach: 10}
    - {name: tail, to_hit: 16, damage: 2d8+9, type: bludgeoning, reach: 20}
  multiattack:
    - [frightful presence, bite, claw, claw]
  powers:
    - {name: frightful presence, area: around, feet: 120, once: true, effects: [{save: wisdom, dc: 20, conditions: [frightened], rounds: 10, save_ends: true}]}
    - {name: lightning breath, recharge: 5, area: line, feet: 120, effects: [{save: dexterity, dc: 23, damage: 16d10, type: lightning, half: true}]}
  legendary_actions:
    - {name: tail attack, attack: tail}
    - {name: wing attack, cost: 2, area: around, feet: 15, effects: [{save: dexterity, dc: 24, damage: 2d6+9, type: bludgeoning, conditions: [prone]}]}
  not_modelled: [burrow speed 40]

ancient-brass-dragon:
  type: dragon
  max_hp: 297
  ac: 20
  speed: 40
  strength: 27
  dexterity: 10
  constitution: 25
  intelligence: 16
  wisdom: 15
  charisma: 19
  proficiency: 6
  saves: [dexterity, constitution, wisdom, charisma]
  immunities: [fire]
  edition: 2014
  size: gargantuan
  challenge: '20'
  xp: 25000
  hit_dice: 17
  hit_die: 20
  flies: true
  traits: [blindsight]
  legendary_resistances: 3
  attacks:
    - {name: bite, to_hit: 14, damage: 2d10+8, type: piercing, reach: 15}
    - {name: claw, to_hit: 14, damage: 2d6+8, type: slashing, reach: 10}
    - {name: tail, to_hit: 14, damage: 2d8+8, type: bludgeoning, reach: 20}
  multiattack:
    - [frightful presence, bite, claw, claw]
  powers:
    - {name: frightful presence, area: around, feet: 120, once: true, effects: [{save: wisdom, dc: 18, conditions: [frightened], rounds: 10, save_ends: true}]}
    - {name: fire breath, recharge: 5, shares: breath weapons, area: line, feet: 90, effects: [{save: dexterity, dc: 21, damage: 16d6, type: fire, half: true}]}
    - {name: sleep breath, recharge: 5, shares: breath weapons, area: cone, feet: 90, effects: [{save: constitution, dc: 21, conditions: [unconscious], rounds: 100, damage_ends: true}]}
  legendary_actions:
    - {name: tail attack, attack: tail}
    - {name: wing attack, cost: 2, area: around, feet: 15, effects: [{save: dexterity, dc: 22, damage: 2d6+8, type: bludgeoning, conditions: [prone]}]}
  not_modelled: [burrow speed 40, Change Shape]

ancient-bronze-dragon:
  type: dragon
  max_hp: 444
  ac: 22
  speed: 40
  strength: 29
  dexterity: 10
  constitution: 27
  intelligence: 18
  wisdom: 17
  charisma: 21
  proficiency: 7
  saves: [dexterity, constitution, wisdom, charisma]
  immunities: [lightning]
  edition: 2014
  size: gargantuan
  challenge: '22'
  xp: 41000
  hit_dice: 24
  hit_die: 20
  flies: true
  traits: [blindsight]
  legendary_resistances: 3
  attacks:
    - {name: bite, to_hit: 16, damage: 2d10+9, type: piercing, reach: 15}
    - {name: claw, to_hit: 16, damage: 2d6+9, type: slashing, reach: 10}
    - {name: tail, to_hit: 16, damage: 2d8+9, type: bludgeoning, reach: 20}
  multiattack:
    - [frightful presence, bite, claw, claw]
  powers:
    - {name: frightful presence, area: around, feet: 120, once: true, effects: [{save: wisdom, dc: 20, conditions: [frightened], rounds: 10, save_ends: true}]}
    - {name: lightning breath, recharge: 5, shares: breath weapons, area: line, feet: 120, effects: [{save: dexterity, dc: 23, damage: 16d10, type: lightning, half: true}]}
  legendary_actions:
    - {name: tail attack, attack: tail}
    - {name: wing attack, cost: 2, area: around, feet: 15, effects: [{save: dexterity, dc: 24, damage: 2d6+9, type: bludgeoning, conditions: [prone]}]}
  not_modelled: [Change Shape]

ancient-copper-dragon:
  type: dragon
  max_hp: 350
  ac: 21
  speed: 40
  strength: 27
  dexterity: 12
  constitution: 25
  intelligence: 20
  wisdom: 17
  charisma: 19
  proficiency: 7
  saves: [dexterity, constitution, wisdom, charisma]
  immunities: [acid]
  edition: 2014
  size: gargantuan
  challenge: '21'
  xp: 33000
  hit_dice: 20
  hit_die: 20
  flies: true
  traits: [blindsight]
  legendary_resistances: 3
  attacks:
    - {name: bite, to_hit: 15, damage: 2d10+8, type: piercing, reach: 15}
    - {name: claw, to_hit: 15, damage: 2d6+8, type: slashing, reach: 10}
    - {name: tail, to_hit: 15, damage: 2d8+8, type: bludgeoning, reach: 20}
  multiattack:
    - [frightful presence, bite, claw, claw]
  powers:
    - {name: frightful presence, area: around, feet: 120, once: true, effects: [{save: wisdom, dc: 19, conditions: [frightened], rounds: 10, save_ends: true}]}
    - {name: acid breath, recharge: 5, shares: breath weapons, area: line, feet: 90, effects: [{save: dexterity, dc: 22, damage: 14d8, type: acid, half: true}]}
    - {name: slowing breath, recharge: 5, shares: breath weapons, area: cone, feet: 90, effects: [{save: constitution, dc: 22, conditions: [slowed], rounds: 10, save_ends: true}]}
  legendary_actions:
    - {name: tail attack, attack: tail}
    - {name: wing attack, cost: 2, area: around, feet: 15, effects: [{save: dexterity, dc: 23, damage: 2d6+8, type: bludgeoning, conditions: [prone]}]}
  not_modelled: [Change Shape]

ancient-gold-dragon:
  type: dragon
  max_hp: 546
  ac: 22
  speed: 40
  strength: 30
  dexterity: 14
  constitution: 29
  intelligence: 18
  wisdom: 17
  charisma: 28
  proficiency: 7
  saves: [dexterity, constitution, wisdom, charisma]
  immunities: [fire]
  edition: 2014
  size: gargantuan
  challenge: '24'
  xp: 62000
  hit_dice: 28
  hit_die: 20
  flies: true
  traits: [blindsight]
  legendary_resistances: 3
  attacks:
    - {name: bite, to_hit: 17, damage: 2d10+10, type: piercing, reach: 15}
    - {name: claw, to_hit: 17, damage: 2d6+10, type: slashing, reach: 10}
    - {name: tail, to_hit: 17, damage: 2d8+10, type: bludgeoning, reach: 20}
  multiattack:
    - [frightful presence, bite, claw, claw]
  powers:
    - {name: frightful presence, area: around, feet: 120, once: true, effects: [{save: wisdom, dc: 24, conditions: [frightened], rounds: 10, save_ends: true}]}
    - {name: fire breath, recharge: 5, shares: breath weapons, area: cone, feet: 90, effects: [{save: dexterity, dc: 24, damage: 13d10, type: fire, half: true}]}
    - {name: weakening breath, recharge: 5, shares: breath weapons, area: cone, feet: 90, effects: [{save: strength, dc: 24, conditions: [weakened], rounds: 10, save_ends: true}]}
  legendary_actions:
    - {name: tail attack, attack: tail}
    - {name: wing attack, cost: 2, area: around, feet: 15, effects: [{save: dexterity, dc: 25, damage: 2d6+10, type: bludgeoning, conditions: [prone]}]}
  not_modelled: [Change Shape]

ancient-green-dragon:
  type: dragon
  max_hp: 385
  ac: 21
  speed: 40
  strength: 27
  dexterity: 12
  constitution: 25
  intelligence: 20
  wisdom: 17
  charisma: 19
  proficiency: 7
  saves: [dexterity, constitution, wisdom, charisma]
  immunities: [poison]
  edition: 2014
  size: gargantuan
  challenge: '22'
  xp: 41000
  hit_dice: 22
  hit_die: 20
  flies: true
  condition_immunities: [poisoned]
  traits: [blindsight]
  legendary_resistances: 3
  attacks:
    - {name: bite, to_hit: 15, damage: 2d10+8, type: piercing, extra: [{damage: 3d6, type: poison}], reach: 15}
    - {name: claw, to_hit: 15, damage: 4d6+8, type: slashing, reach: 10}
    - {name: tail, to_hit: 15, damage: 2d8+8, type: bludgeoning, reach: 20}
  multiattack:
    - [frightful presence, bite, claw, claw]
  powers:
    - {name: frightful presence, area: around, feet: 120, once: true, effects: [{save: wisdom, dc: 19, conditions: [frightened], rounds: 10, save_ends: true}]}
    - {name: poison breath, recharge: 5, area: cone, feet: 90, effects: [{save: constitution, dc: 22, damage: 22d6, type: poison, half: true}]}
  legendary_actions:
    - {name: tail attack, attack: tail}
    - {name: wing attack, cost: 2, area: around, feet: 15, effects: [{save: dexterity, dc: 23, damage: 2d6+8, type: bludgeoning, conditions: [prone]}]}

ancient-red-dragon:
  type: dragon
  max_hp: 546
  ac: 22
  speed: 40
  strength: 30
  dexterity: 10
  constitution: 29
  intelligence: 18
  wisdom: 15
  charisma: 23
  proficiency: 7
  saves: [dexterity, constitution, wisdom, charisma]
  immunities: [fire]
  edition: 2014
  size: gargantuan
  challenge: '24'
  xp: 62000
  hit_dice: 28
  hit_die: 20
  flies: true
  traits: [blindsight]
  legendary_resistances: 3
  attacks:
    - {name: bite, to_hit: 17, damage: 2d10+10, type: piercing, extra: [{damage: 4d6, type: fire}], reach: 15}
    - {name: claw, to_hit: 17, damage: 2d6+10, type: slashing, reach: 10}
    - {name: tail, to_hit: 17, damage: 2d8+10, type: bludgeoning, reach: 20}
  multiattack:
    - [frightful presence, bite, claw, claw]
  powers:
    - {name: frightful presence, area: around, feet: 120, once: true, effects: [{save: wisdom, dc: 21, conditions: [frightened], rounds: 10, save_ends: true}]}
    - {name: fire breath, recharge: 5, area: cone, feet: 90, effects: [{save: dexterity, dc: 24, damage: 26d6, type: fire, half: true}]}
  legendary_actions:
    - {name: tail attack, attack: tail}
    - {name: wing attack, cost: 2, area: around, feet: 15, effects: [{save: dexterity, dc: 25, damage: 2d6+10, type: bludgeoning, conditions: [prone]}]}

ancient-silver-dragon:
  type: dragon
  max_hp: 487
  ac: 22
  speed: 40
  strength: 30
  dexterity: 10
  constitution: 29
  intelligence: 18
  wisdom: 15
  charisma: 23
  proficiency: 7
  saves: [dexterity, constitution, wisdom, charisma]
  immunities: [cold]
  edition: 2014
  size: gargantuan
  challenge: '23'
  xp: 50000
  hit_dice: 25
  hit_die: 20
  flies: true
  traits: [blindsight]
  legendary_resistances: 3
  attacks:
    - {name: bite, to_hit: 17, damage: 2d10+10, type: piercing, reach: 15}
    - {name: claw, to_hit: 17, damage: 2d6+10, type: slashing, reach: 10}
    - {name: tail, to_hit: 17, damage: 2d8+10, type: bludgeoning, reach: 20}
  multiattack:
    - [frightful presence, bite, claw, claw]
  powers:
    - {name: frightful presence, area: around, feet: 120, once: true, effects: [{save: wisdom, dc: 21, conditions: [frightened], rounds: 10, save_ends: true}]}
    - {name: cold breath, recharge: 5, shares: breath weapons, area: cone, feet: 90, effects: [{save: constitution, dc: 24, damage: 15d8, type: cold, half: true}]}
    - {name: paralyzing breath, recharge: 5, shares: breath weapons, area: cone, feet: 90, effects: [{save: constitution, dc: 24, conditions: [paralyzed], rounds: 10, save_ends: true}]}
  legendary_actions:
    - {name: tail attack, attack: tail}
    - {name: wing attack, cost: 2, area: around, feet: 15, effects: [{save: dexterity, dc: 25, damage: 2d6+10, type: bludgeoning, conditions: [prone]}]}
  not_modelled: [Change Shape]

ancient-white-dragon:
  type: dragon
  max_hp: 333
  ac: 20
  speed: 40
  strength: 26
  dexterity: 10
  constitution: 26
  intelligence: 10
  wisdom: 13
  charisma: 14
  proficiency: 6
  saves: [dexterity, constitution, wisdom, charisma]
  immunities: [cold]
  edition: 2014
  size: gargantuan
  challenge: '20'
  xp: 25000
  hit_dice: 18
  hit_die: 20
  flies: true
  traits: [blindsight]
  legendary_resistances: 3
  attacks:
    - {name: bite, to_hit: 14, damage: 2d10+8, type: piercing, extra: [{damage: 2d8, type: cold}], reach: 15}
    - {name: claw, to_hit: 14, damage: 2d6+8, type: slashing, reach: 10}
    - {name: tail, to_hit: 14, damage: 2d8+8, type: bludgeoning, reach: 20}
  multiattack:
    - [frightful presence, bite, claw, claw]
  powers:
    - {name: frightful presence, area: around, feet: 120, once: true, effects: [{save: wisdom, dc: 16, conditions: [frightened], rounds: 10, save_ends: true}]}
    - {name: cold breath, recharge: 5, area: cone, feet: 90, effects: [{save: constitution, dc: 22, damage: 16d8, type: cold, half: true}]}
  legendary_actions:
    - {name: tail attack, attack: tail}
    - {name: wing attack, cost: 2, area: around, feet: 15, effects: [{save: dexterity, dc: 22, damage: 2d6+8, type: bludgeoning, conditions: [prone]}]}
  not_modelled: [burrow speed 40]

androsphinx:
  type: monstrosity
  max_hp: 199
  ac: 17
  speed: 40
  strength: 22
  dexterity: 10
  constitution: 20
  intelligence: 16
  wisdom: 18
  charisma: 23
  proficiency: 6
  saves: [dexterity, constitution, intelligence, wisdom]
  immunities: [psychic, bludgeoning unless magical, piercing unless magical, slashing unless magical]
  edition: 2014
  size: large
  challenge: '17'
  xp: 18000
  hit_dice: 19
  hit_die: 10
  flies: true
  condition_immunities: [charmed, frightened]
  traits: [truesight]
  spell_slots: [4, 3, 3, 3, 2, 1]
  spellcasting: wisdom
  caster_level: 12
  spell_dc: 18
  spell_attack: 10
  spells: [sacred flame, spare the dying, command, lesser restoration, dispel magic, banishment, freedom of movement, flame strike, greater restoration]
  attacks:
    - {name: claw, to_hit: 12, damage: 2d10+6, type: slashing, magical: true}
  multiattack:
    - [claw, claw]
  powers:
    - {name: roar, per_day: 3, area: around, feet: 500, magical: true, effects: [{save: wisdom, dc: 18, conditions: [frightened], rounds: 10, save_ends: true}]}
  legendary_actions:
    - {name: claw attack, attack: claw}
  not_modelled: [part of Roar, Teleport, Cast a Spell]

animated-armor:
  type: construct
  max_hp: 33
  ac: 18
  speed: 25
  strength: 14
  dexterity: 11
  constitution: 13
  intelligence: 1
  wisdom: 3
  charisma: 1
  proficiency: 2
  immunities: [poison, psychic]
  edition: 2014
  challenge: '1'
  xp: 200
  hit_dice: 6
  condition_immunities: [blinded, charmed, deafened, exhaustion, frightened, paralyzed, petrified, poisoned]
  traits: [blindsight]
  attacks:
    - {name: slam, to_hit: 4, damage: 1d6+2, type: bludgeoning}
  multiattack:
    - [slam, slam]
  not_modelled: [Antimagic Susceptibility]

ankheg:
  type: monstrosity
  max_hp: 39
  ac: 14
  speed: 30
  strength: 17
  dexterity: 11
  constitution: 13
  intelligence: 1
  wisdom: 13
  charisma: 6
  proficiency: 2
  edition: 2014
  size: large
  challenge: '2'
  xp: 450
  hit_dice: 6
  hit_die: 10
  attacks:
    - {name: bite, to_hit: 5, damage: 2d6+3, type: slashing, extra: [{damage: 1d6, type: acid}], on_hit: [{conditions: [grappled], escape_dc: 13, up_to_size: large}]}
  powers:
    - {name: acid spray, recharge: 6, area: line, feet: 30, effects: [{save: dexterity, dc: 13, damage: 3d6, type: acid, half: true}]}
  not_modelled: [armour class 11 (Prone), burrow speed 10, part of Bite]

ape:
  type: beast
  max_hp: 19
  ac: 12
  speed: 30
  strength: 16
  dexterity: 14
  constitution: 14
  intelligence: 6
  wisdom: 12
  charisma: 7
  proficiency: 2
  edition: 2014
  challenge: 1/2
  xp: 100
  hit_dice: 3
  attacks:
    - {name: fist, to_hit: 5, damage: 1d6+3, type: bludgeoning}
    - {name: rock, to_hit: 5, damage: 1d6+3, type: bludgeoning, ranged: true, range: 25, long_range: 50}
  multiattack:
    - [fist, fist]

archmage:
  type: humanoid
  max_hp: 99
  ac: 15
  speed: 30
  strength: 10
  dexterity: 14
  constitution: 12
  intelligence: 20
  wisdom: 15
  charisma: 16
  proficiency: 4
  saves: [intelligence, wisdom]
  edition: 2014
  challenge: '12'
  xp: 8400
  hit_dice: 18
  traits: [magic_resistance]
  spell_slots: [4, 3, 3, 3, 3, 1, 1, 1, 1]
  spellcasting: intelligence
  caster_level: 18
  spell_dc: 17
  spell_attack: 9
  spells: [fire bolt, shocking grasp, mage armor, magic missile, mirror image, misty step, counterspell, lightning bolt, banishment, fire shield, stoneskin, cone of cold, globe of invulnerability, mind blank]
  innate_spells:
    - {spell: invisibility}
  attacks:
    - {name: dagger, to_hit: 6, damage: 1d4+2, type: piercing, range: 20, long_range: 60}
  not_modelled: ['resistances: from spells', 'resistances: bludgeoning, piercing, slashing from nonmagical attacks (from stoneskin)', 'spell: fly', 'spell: wall of force', 'spell: teleport', 'spell: time stop', part of Spellcasting]

assassin:
  type: humanoid
  max_hp: 78
  ac: 15
  speed: 30
  strength: 11
  dexterity: 16
  constitution: 14
  intelligence: 13
  wisdom: 11
  charisma: 10
  proficiency: 3
  saves: [dexterity, intelligence]
  resistances: [poison]
  edition: 2014
  challenge: '8'
  xp: 3900
  hit_dice: 12
  traits: [assassinate, evasion]
  sneak_attack: 4d6
  attacks:
    - {name: shortsword, to_hit: 6, damage: 1d6+3, type: piercing, on_hit: [{save: constitution, dc: 15, damage: 7d6, type: poison, half: true}]}
    - {name: light crossbow, to_hit: 6, damage: 1d8+3, type: piercing, ranged: true, range: 80, long_range: 320, on_hit: [{save: constitution, dc: 15, damage: 7d6, type: poison, half: true}]}
  multiattack:
    - [shortsword, shortsword]

awakened-shrub:
  type: plant
  max_hp: 10
  ac: 9
  speed: 20
  strength: 3
  dexterity: 8
  constitution: 11
  intelligence: 10
  wisdom: 10
  charisma: 6
  proficiency: 2
  resistances: [piercing]
  vulnerabilities: [fire]
  edition: 2014
  size: small
  challenge: '0'
  xp: 10
  hit_dice: 3
  hit_die: 6
  attacks:
    - {name: rake, to_hit: 1, damage: 1d4-1, type: slashing}

awakened-tree:
  type: plant
  max_hp: 59
  ac: 13
  speed: 20
  strength: 19
  dexterity: 6
  constitution: 15
  intelligence: 10
  wisdom: 10
  charisma: 7
  proficiency: 2
  resistances: [bludgeoning, piercing]
  vulnerabilities: [fire]
  edition: 2014
  size: huge
  challenge: '2'
  xp: 450
  hit_dice: 7
  hit_die: 12
  attacks:
    - {name: slam, to_hit: 6, damage: 3d6+4, type: bludgeoning, reach: 10}

axe-beak:
  type: beast
  max_hp: 19
  ac: 11
  speed: 50
  strength: 14
  dexterity: 12
  constitution: 12
  intelligence: 2
  wisdom: 10
  charisma: 5
  proficiency: 2
  edition: 2014
  size: large
  challenge: 1/4
  xp: 50
  hit_dice: 3
  hit_die: 10
  attacks:
    - {name: beak, to_hit: 4, damage: 1d8+2, type: slashing}

azer:
  type: elemental
  max_hp: 39
  ac: 17
  speed: 30
  strength: 17
  dexterity: 12
  constitution: 15
  intelligence: 12
  wisdom: 13
  charisma: 10
  proficiency: 2
  saves: [constitution]
  immunities: [fire, poison]
  edition: 2014
  challenge: '2'
  xp: 450
  hit_dice: 6
  condition_immunities: [poisoned]
  attacks:
    - {name: warhammer, to_hit: 5, damage: 1d8+3, type: bludgeoning, versatile: 1d10+3, extra: [{damage: 1d6, type: fire}]}
  when_struck:
    - {name: heated body, effects: [{damage: 1d10, type: fire}]}

baboon:
  type: beast
  max_hp: 3
  ac: 12
  speed: 30
  strength: 8
  dexterity: 14
  constitution: 11
  intelligence: 4
  wisdom: 12
  charisma: 6
  proficiency: 2
  edition: 2014
  size: small
  challenge: '0'
  xp: 10
  hit_dice: 1
  hit_die: 6
  traits: [pack_tactics]
  attacks:
    - {name: bite, to_hit: 1, damage: 1d4-1, type: piercing}

badger:
  type: beast
  max_hp: 3
  ac: 10
  speed: 20
  strength: 4
  dexterity: 11
  constitution: 12
  intelligence: 2
  wisdom: 12
  charisma: 5
  proficiency: 2
  edition: 2014
  size: tiny
  challenge: '0'
  xp: 10
  hit_dice: 1
  hit_die: 4
  attacks:
    - {name: bite, to_hit: 2, damage: 1, type: piercing}
  not_modelled: [burrow speed 5]

balor:
  type: fiend
  max_hp: 262
  ac: 19
  speed: 40
  strength: 26
  dexterity: 15
  constitution: 22
  intelligence: 20
  wisdom: 16
  charisma: 22
  proficiency: 6
  saves: [strength, constitution, wisdom, charisma]
  resistances: [cold, lightning, bludgeoning unless magical, piercing unless magical, slashing unless magical]
  immunities: [fire, poison]
  edition: 2014
  size: huge
  challenge: '19'
  xp: 22000
  hit_dice: 21
  hit_die: 12
  flies: true
  condition_immunities: [poisoned]
  traits: [magic_resistance, truesight]
  on_death:
    - {name: death throes, area: around, feet: 30, effects: [{save: dexterity, dc: 20, damage: 20d6, type: fire, half: true}]}
  attacks:
    - {name: longsword, to_hit: 14, damage: 3d8+8, type: slashing, extra: [{damage: 3d8, type: lightning}], reach: 10, magical: true, critical_dice: 3}
    - {name: whip, to_hit: 14, damage: 2d6+8, type: slashing, extra: [{damage: 3d6, type: fire}], reach: 30, magical: true}
  multiattack:
    - [longsword, whip]
  auras:
    - {name: fire aura, area: around, feet: 5, effects: [{damage: 3d6, type: fire}]}
  when_struck:
    - {name: fire aura, effects: [{damage: 3d6, type: fire}]}
  not_modelled: [Teleport]

bandit:
  type: humanoid
  max_hp: 11
  ac: 12
  speed: 30
  strength: 11
  dexterity: 12
  constitution: 12
  intelligence: 10
  wisdom: 10
  charisma: 10
  proficiency: 2
  edition: 2014
  challenge: 1/8
  xp: 25
  hit_dice: 2
  attacks:
    - {name: scimitar, to_hit: 3, damage: 1d6+1, type: slashing}
    - {name: light crossbow, to_hit: 3, damage: 1d8+1, type: piercing, ranged: true, range: 80, long_range: 320}

bandit-captain:
  type: humanoid
  max_hp: 65
  ac: 15
  speed: 30
  strength: 15
  dexterity: 16
  constitution: 14
  intelligence: 14
  wisdom: 11
  charisma: 14
  proficiency: 2
  saves: [strength, dexterity, wisdom]
  edition: 2014
  challenge: '2'
  xp: 450
  hit_dice: 10
  parry: 2
  attacks:
    - {name: scimitar, to_hit: 5, damage: 1d6+3, type: slashing}
    - {name: dagger, to_hit: 5, damage: 1d4+3, type: piercing, range: 20, long_range: 60}
  multiattack:
    - [scimitar, scimitar, dagger]
    - [dagger, dagger]

barbed-devil:
  type: fiend
  max_hp: 110
  ac: 15
  speed: 30
  strength: 16
  dexterity: 17
  constitution: 18
  intelligence: 12
  wisdom: 14
  charisma: 14
  proficiency: 3
  saves: [strength, constitution, wisdom, charisma]
  resistances: [cold, bludgeoning unless magical or silvered, piercing unless magical or silvered, slashing unless magical or silvered]
  immunities: [fire, poison]
  edition: 2014
  challenge: '5'
  xp: 1800
  hit_dice: 13
  condition_immunities: [poisoned]
  traits: [magic_resistance]
  attacks:
    - {name: claw, to_hit: 6, damage: 1d6+3, type: piercing}
    - {name: tail, to_hit: 6, damage: 2d6+3, type: piercing}
    - {name: hurl flame, to_hit: 5, damage: 3d6, type: fire, spell: true, ranged: true, range: 150}
  multiattack:
    - [tail, claw, claw]
    - [hurl flame, hurl flame]
  not_modelled: [Barbed Hide, Devil's Sight]

basilisk:
  type: monstrosity
  max_hp: 52
  ac: 15
  speed: 20
  strength: 16
  dexterity: 8
  constitution: 15
  intelligence: 2
  wisdom: 8
  charisma: 7
  proficiency: 2
  edition: 2014
  challenge: '3'
  xp: 700
  hit_dice: 8
  attacks:
    - {name: bite, to_hit: 5, damage: 2d6+3, type: piercing, extra: [{damage: 2d6, type: poison}]}
  auras:
    - {name: petrifying gaze, area: around, feet: 30, effects: [{save: constitution, dc: 12, conditions: [restrained], save_ends: true, worsens_to: petrified}]}
  not_modelled: [part of Petrifying Gaze]

bat:
  type: beast
  max_hp: 1
  ac: 12
  speed: 5
  strength: 2
  dexterity: 15
  constitution: 8
  intelligence: 2
  wisdom: 12
  charisma: 4
  proficiency: 2
  edition: 2014
  size: tiny
  challenge: '0'
  xp: 10
  hit_dice: 1
  hit_die: 4
  flies: true
  traits: [blindsight]
  attacks:
    - {name: bite, to_hit: 0, damage: 1, type: piercing}

bearded-devil:
  type: fiend
  max_hp: 52
  ac: 13
  speed: 30
  strength: 16
  dexterity: 15
  constitution: 15
  intelligence: 9
  wisdom: 11
  charisma: 11
  proficiency: 2
  saves: [strength, constitution, wisdom]
  resistances: [cold, bludgeoning unless magical or silvered, piercing unless magical or silvered, slashing unless magical or silvered]
  immunities: [fire, poison]
  edition: 2014
  challenge: '3'
  xp: 700
  hit_dice: 8
  condition_immunities: [poisoned]
  traits: [magic_resistance]
  attacks:
    - {name: beard, to_hit: 5, damage: 1d8+2, type: piercing, on_hit: [{save: constitution, dc: 12, conditions: [poisoned], rounds: 10, save_ends: true, stops_healing: true}]}
    - {name: glaive, to_hit: 5, damage: 1d10+3, type: slashing, reach: 10}
  multiattack:
    - [beard, glaive]
  not_modelled: [part of Glaive, Devil's Sight, Steadfast]

behir:
  type: monstrosity
  max_hp: 168
  ac: 17
  speed: 50
  strength: 23
  dexterity: 16
  constitution: 18
  intelligence: 7
  wisdom: 14
  charisma: 12
  proficiency: 4
  immunities: [lightning]
  edition: 2014
  size: huge
  challenge: '11'
  xp: 7200
  hit_dice: 16
  hit_die: 12
  attacks:
    - {name: bite, to_hit: 10, damage: 3d10+6, type: piercing, reach: 10}
    - {name: constrict, to_hit: 10, damage: 2d10+6, type: bludgeoning, extra: [{damage: 2d10+6, type: slashing}], on_hit: [{conditions: [grappled, restrained], escape_dc: 16, max_held: 1, up_to_size: large}]}
  multiattack:
    - [bite, constrict]
  powers:
    - {name: lightning breath, recharge: 5, area: line, feet: 20, effects: [{save: dexterity, dc: 16, damage: 12d10, type: lightning, half: true}]}
    - {name: swallow, only_against: held_foe, attack: bite, effects: [{conditions: [blinded, restrained], max_held: 1, ongoing: 6d6, ongoing_type: acid, regurgitates_at: 30, regurgitate_dc: 14, up_to_size: medium}]}

berserker:
  type: humanoid
  max_hp: 67
  ac: 13
  speed: 30
  strength: 16
  dexterity: 12
  constitution: 17
  intelligence: 9
  wisdom: 11
  charisma: 9
  proficiency: 2
  edition: 2014
  challenge: '2'
  xp: 450
  hit_dice: 9
  traits: [reckless]
  attacks:
    - {name: greataxe, to_hit: 5, damage: 1d12+3, type: slashing}

black-bear:
  type: beast
  max_hp: 19
  ac: 11
  speed: 40
  strength: 15
  dexterity: 10
  constitution: 14
  intelligence: 2
  wisdom: 12
  charisma: 7
  proficiency: 2
  edition: 2014
  challenge: 1/2
  xp: 100
  hit_dice: 3
  attacks:
    - {name: bite, to_hit: 4, damage: 1d6+2, type: piercing}
    - {name: claws, to_hit: 4, damage: 2d4+2, type: slashing}
  multiattack:
    - [bite, claws]

black-dragon-wyrmling:
  type: dragon
  max_hp: 33
  ac: 17
  speed: 30
  strength: 15
  dexterity: 14
  constitution: 13
  intelligence: 10
  wisdom: 11
  charisma: 13
  proficiency: 2
  saves: [dexterity, constitution, wisdom, charisma]
  immunities: [acid]
  edition: 2014
  challenge: '2'
  xp: 450
  hit_dice: 6
  flies: true
  traits: [blindsight]
  attacks:
    - {name: bite, to_hit: 4, damage: 1d10+2, type: piercing, extra: [{damage: 1d4, type: acid}]}
  powers:
    - {name: acid breath, recharge: 5, area: line, feet: 15, effects: [{save: dexterity, dc: 11, damage: 5d8, type: acid, half: true}]}

black-pudding:
  type: ooze
  max_hp: 85
  ac: 7
  speed: 20
  strength: 16
  dexterity: 5
  constitution: 16
  intelligence: 1
  wisdom: 6
  charisma: 1
  proficiency: 2
  immunities: [acid, cold, lightning, slashing]
  edition: 2014
  size: large
  challenge: '4'
  xp: 1100
  hit_dice: 10
  hit_die: 10
  condition_immunities: [blinded, charmed, deafened, exhaustion, frightened, prone]
  traits: [blindsight]
  attacks:
    - {name: pseudopod, to_hit: 5, damage: 1d6+3, type: bludgeoning, extra: [{damage: 4d8, type: acid}]}
  when_struck:
    - {name: corrosive form, effects: [{damage: 1d8, type: acid}]}
  not_modelled: [part of Pseudopod, part of Corrosive Form, Split]

blink-dog:
  type: fey
  max_hp: 22
  ac: 13
  speed: 40
  strength: 12
  dexterity: 17
  constitution: 12
  intelligence: 10
  wisdom: 13
  charisma: 11
  proficiency: 2
  edition: 2014
  challenge: 1/4
  xp: 50
  hit_dice: 4
  attacks:
    - {name: bite, to_hit: 3, damage: 1d6+1, type: piercing}
  not_modelled: [Teleport]

blood-hawk:
  type: beast
  max_hp: 7
  ac: 12
  speed: 10
  strength: 6
  dexterity: 14
  constitution: 10
  intelligence: 3
  wisdom: 14
  charisma: 5
  proficiency: 2
  edition: 2014
  size: small
  challenge: 1/8
  xp: 25
  hit_dice: 2
  hit_die: 6
  flies: true
  traits: [pack_tactics]
  attacks:
    - {name: beak, to_hit: 4, damage: 1d4+2, type: piercing}

blue-dragon-wyrmling:
  type: dragon
  max_hp: 52
  ac: 17
  speed: 30
  strength: 17
  dexterity: 10
  constitution: 15
  intelligence: 12
  wisdom: 11
  charisma: 15
  proficiency: 2
  saves: [dexterity, constitution, wisdom, charisma]
  immunities: [lightning]
  edition: 2014
  challenge: '3'
  xp: 700
  hit_dice: 8
  flies: true
  traits: [blindsight]
  attacks:
    - {name: bite, to_hit: 5, damage: 1d10+3, type: piercing, extra: [{damage: 1d6, type: lightning}]}
  powers:
    - {name: lightning breath, recharge: 5, area: line, feet: 30, effects: [{save: dexterity, dc: 12, damage: 4d10, type: lightning, half: true}]}
  not_modelled: [burrow speed 15]

boar:
  type: beast
  max_hp: 11
  ac: 11
  speed: 40
  strength: 13
  dexterity: 11
  constitution: 12
  intelligence: 2
  wisdom: 9
  charisma: 5
  proficiency: 2
  edition: 2014
  challenge: 1/4
  xp: 50
  hit_dice: 2
  relentless: 7
  attacks:
    - {name: tusk, to_hit: 3, damage: 1d6+1, type: slashing, charge: [{damage: 1d6, type: slashing}, {save: strength, dc: 11, conditions: [prone]}]}

bone-devil:
  type: fiend
  max_hp: 142
  ac: 19
  speed: 40
  strength: 18
  dexterity: 16
  constitution: 18
  intelligence: 13
  wisdom: 14
  charisma: 16
  proficiency: 4
  saves: [intelligence, wisdom, charisma]
  resistances: [cold, bludgeoning unless magical or silvered, piercing unless magical or silvered, slashing unless magical or silvered]
  immunities: [fire, poison]
  edition: 2014
  size: large
  challenge: '9'
  xp: 5000
  hit_dice: 15
  hit_die: 10
  flies: true
  condition_immunities: [poisoned]
  traits: [magic_resistance]
  attacks:
    - {name: claw, to_hit: 8, damage: 1d8+4, type: slashing, reach: 10}
    - {name: sting, to_hit: 8, damage: 2d8+4, type: piercing, extra: [{damage: 5d6, type: poison}], reach: 10, on_hit: [{save: constitution, dc: 14, conditions: [poisoned], rounds: 10, save_ends: true}]}
  multiattack:
    - [claw, claw, sting]
  not_modelled: [Devil's Sight]

brass-dragon-wyrmling:
  type: dragon
  max_hp: 16
  ac: 16
  speed: 30
  strength: 15
  dexterity: 10
  constitution: 13
  intelligence: 10
  wisdom: 11
  charisma: 13
  proficiency: 2
  saves: [dexterity, constitution, wisdom, charisma]
  immunities: [fire]
  edition: 2014
  challenge: '1'
  xp: 200
  hit_dice: 3
  flies: true
  traits: [blindsight]
  attacks:
    - {name: bite, to_hit: 4, damage: 1d10+2, type: piercing}
  powers:
    - {name: fire breath, recharge: 5, shares: breath weapons, area: line, feet: 20, effects: [{save: dexterity, dc: 11, damage: 4d6, type: fire, half: true}]}
    - {name: sleep breath, recharge: 5, shares: breath weapons, area: cone, feet: 15, effects: [{save: constitution, dc: 11, conditions: [unconscious], rounds: 10, damage_ends: true}]}
  not_modelled: [burrow speed 15]

bronze-dragon-wyrmling:
  type: dragon
  max_hp: 32
  ac: 17
  speed: 30
  strength: 17
  dexterity: 10
  constitution: 15
  intelligence: 12
  wisdom: 11
  charisma: 15
  proficiency: 2
  saves: [dexterity, constitution, wisdom, charisma]
  immunities: [lightning]
  edition: 2014
  challenge: '2'
  xp: 450
  hit_dice: 5
  flies: true
  traits: [blindsight]
  attacks:
    - {name: bite, to_hit: 5, damage: 1d10+3, type: piercing}
  powers:
    - {name: lightning breath, recharge: 5, shares: breath weapons, area: line, feet: 40, effects: [{save: dexterity, dc: 12, damage: 3d10, type: lightning, half: true}]}

brown-bear:
  type: beast
  max_hp: 34
  ac: 11
  speed: 40
  strength: 19
  dexterity: 10
  constitution: 16
  intelligence: 2
  wisdom: 13
  charisma: 7
  proficiency: 2
  edition: 2014
  size: large
  challenge: '1'
  xp: 200
  hit_dice: 4
  hit_die: 10
  attacks:
    - {name: bite, to_hit: 6, damage: 1d8+4, type: piercing}
    - {name: claws, to_hit: 6, damage: 2d6+4, type: slashing}
  multiattack:
    - [bite, claws]

bugbear:
  type: humanoid
  max_hp: 27
  ac: 16
  speed: 30
  strength: 15
  dexterity: 14
  constitution: 13
  intelligence: 8
  wisdom: 11
  charisma: 9
  proficiency: 2
  edition: 2014
  challenge: '1'
  xp: 200
  hit_dice: 5
  surprise_attack: 2d6
  attacks:
    - {name: morningstar, to_hit: 4, damage: 2d8+2, type: piercing}
    - {name: javelin, to_hit: 4, damage: 2d6+2, type: piercing, range: 30, long_range: 120, thrown_damage: 1d6+2}

bulette:
  type: monstrosity
  max_hp: 94
  ac: 17
  speed: 40
  strength: 19
  dexterity: 11
  constitution: 21
  intelligence: 2
  wisdom: 10
  charisma: 5
  proficiency: 3
  edition: 2014
  size: large
  challenge: '5'
  xp: 1800
  hit_dice: 9
  hit_die: 10
  attacks:
    - {name: bite, to_hit: 7, damage: 4d12+4, type: piercing}
  powers:
    - {name: deadly leap, effects: [{save: strength, dc: 16, damage: 3d6+4, type: bludgeoning, extra: [{damage: 3d6+4, type: slashing}], half: true, conditions: [prone]}]}
  not_modelled: [burrow speed 40, part of Deadly Leap]

camel:
  type: beast
  max_hp: 15
  ac: 9
  speed: 50
  strength: 16
  dexterity: 8
  constitution: 14
  intelligence: 2
  wisdom: 8
  charisma: 5
  proficiency: 2
  edition: 2014
  size: large
  challenge: 1/8
  xp: 25
  hit_dice: 2
  hit_die: 10
  attacks:
    - {name: bite, to_hit: 5, damage: 1d4, type: bludgeoning}

cat:
  type: beast
  max_hp: 2
  ac: 12
  speed: 40
  strength: 3
  dexterity: 15
  constitution: 10
  intelligence: 3
  wisdom: 12
  charisma: 7
  proficiency: 2
  edition: 2014
  size: tiny
  challenge: '0'
  xp: 10
  hit_dice: 1
  hit_die: 4
  attacks:
    - {name: claws, to_hit: 0, damage: 1, type: slashing}

centaur:
  type: monstrosity
  max_hp: 45
  ac: 12
  speed: 50
  strength: 18
  dexterity: 14
  constitution: 14
  intelligence: 9
  wisdom: 13
  charisma: 11
  proficiency: 2
  edition: 2014
  size: large
  challenge: '2'
  xp: 450
  hit_dice: 6
  hit_die: 10
  attacks:
    - {name: pike, to_hit: 6, damage: 1d10+4, type: piercing, reach: 10, charge: [{damage: 3d6, type: piercing}]}
    - {name: hooves, to_hit: 6, damage: 2d6+4, type: bludgeoning}
    - {name: longbow, to_hit: 4, damage: 1d8+2, type: piercing, ranged: true, range: 150, long_range: 600}
  multiattack:
    - [pike, hooves]
    - [longbow, longbow]

chain-devil:
  type: fiend
  max_hp: 85
  ac: 16
  speed: 30
  strength: 18
  dexterity: 15
  constitution: 18
  intelligence: 11
  wisdom: 12
  charisma: 14
  proficiency: 3
  saves: [constitution, wisdom, charisma]
  resistances: [cold, bludgeoning unless magical or silvered, piercing unless magical or silvered, slashing unless magical or silvered]
  immunities: [fire, poison]
  edition: 2014
  challenge: '8'
  xp: 3900
  hit_dice: 10
  condition_immunities: [poisoned]
  traits: [magic_resistance]
  attacks:
    - {name: chain, to_hit: 8, damage: 2d6+4, type: slashing, reach: 10, on_hit: [{conditions: [grappled, restrained], escape_dc: 14, max_held: 1, ongoing: 2d6, ongoing_type: piercing}]}
  multiattack:
    - [chain, chain]
  not_modelled: [Animate Chains, Devil's Sight, Unnerving Mask]

chimera:
  type: monstrosity
  max_hp: 114
  ac: 14
  speed: 30
  strength: 19
  dexterity: 11
  constitution: 19
  intelligence: 3
  wisdom: 14
  charisma: 10
  proficiency: 3
  edition: 2014
  size: large
  challenge: '6'
  xp: 2300
  hit_dice: 12
  hit_die: 10
  flies: true
  attacks:
    - {name: bite, to_hit: 7, damage: 2d6+4, type: piercing}
    - {name: horns, to_hit: 7, damage: 1d12+4, type: bludgeoning}
    - {name: claws, to_hit: 7, damage: 2d6+4, type: slashing}
  multiattack:
    - [bite, horns, claws]
    - [fire breath, horns, claws]
    - [bite, fire breath, claws]
  powers:
    - {name: fire breath, recharge: 5, area: cone, feet: 15, effects: [{save: dexterity, dc: 15, damage: 7d8, type: fire, half: true}]}

chuul:
  type: aberration
  max_hp: 93
  ac: 16
  speed: 30
  strength: 19
  dexterity: 10
  constitution: 16
  intelligence: 5
  wisdom: 11
  charisma: 5
  proficiency: 2
  immunities: [poison]
  edition: 2014
  size: large
  challenge: '4'
  xp: 1100
  hit_dice: 11
  hit_die: 10
  condition_immunities: [poisoned]
  attacks:
    - {name: pincer, to_hit: 6, damage: 2d6+4, type: bludgeoning, reach: 10, on_hit: [{conditions: [grappled], escape_dc: 14, max_held: 2, up_to_size: large}]}
  multiattack:
    - [pincer, pincer, tentacles]
  powers:
    - {name: tentacles, only_against: held_foe, effects: [{save: constitution, dc: 13, conditions: [poisoned, paralyzed], rounds: 10, save_ends: true}]}

clay-golem:
  type: construct
  max_hp: 133
  ac: 14
  speed: 20
  strength: 20
  dexterity: 9
  constitution: 18
  intelligence: 3
  wisdom: 8
  charisma: 1
  proficiency: 4
  immunities: [acid, poison, psychic, bludgeoning unless magical or adamantine, piercing unless magical or adamantine, slashing unless magical or adamantine]
  edition: 2014
  size: large
  challenge: '9'
  xp: 5000
  hit_dice: 14
  hit_die: 10
  condition_immunities: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
  absorbs: [acid]
  traits: [immutable_form, magic_resistance]
  attacks:
    - {name: slam, to_hit: 8, damage: 2d10+5, type: bludgeoning, magical: true, on_hit: [{save: constitution, dc: 15, drains: true}]}
  multiattack:
    - [slam, slam]
  not_modelled: [Haste, Berserk]

cloaker:
  type: aberration
  max_hp: 78
  ac: 14
  speed: 10
  strength: 17
  dexterity: 15
  constitution: 12
  intelligence: 13
  wisdom: 12
  charisma: 14
  proficiency: 3
  edition: 2014
  size: large
  challenge: '8'
  xp: 3900
  hit_dice: 12
  hit_die: 10
  flies: true
  attacks:
    - {name: bite, to_hit: 6, damage: 2d6+3, type: piercing}
    - {name: tail, to_hit: 6, damage: 1d8+3, type: slashing, reach: 10}
  multiattack:
    - [bite, tail]
  powers:
    - {name: moan, area: around, feet: 60, once: true, effects: [{save: wisdom, dc: 13, conditions: [frightened], rounds: 1, ends_at: source_turn_ends, spares_types: [aberration]}]}
  not_modelled: [part of Bite, Phantasms, Damage Transfer, Light Sensitivity]

cloud-giant:
  type: giant
  max_hp: 200
  ac: 14
  speed: 40
  strength: 27
  dexterity: 10
  constitution: 22
  intelligence: 12
  wisdom: 16
  charisma: 16
  proficiency: 4
  saves: [constitution, wisdom, charisma]
  edition: 2014
  size: huge
  challenge: '9'
  xp: 5000
  hit_dice: 16
  hit_die: 12
  spellcasting: charisma
  innate_spells:
    - {spell: fog cloud}
    - {spell: misty step, per_day: 3}
  attacks:
    - {name: morningstar, to_hit: 12, damage: 3d8+8, type: piercing, reach: 10}
    - {name: rock, to_hit: 12, damage: 4d10+8, type: bludgeoning, ranged: true, range: 60, long_range: 240}
  multiattack:
    - [morningstar, morningstar]
  not_modelled: ['spell: fly', 'spell: telekinesis', 'spell: gaseous form']

cockatrice:
  type: monstrosity
  max_hp: 27
  ac: 11
  speed: 20
  strength: 6
  dexterity: 12
  constitution: 12
  intelligence: 2
  wisdom: 13
  charisma: 5
  proficiency: 2
  edition: 2014
  size: small
  challenge: 1/2
  xp: 100
  hit_dice: 6
  hit_die: 6
  flies: true
  attacks:
    - {name: bite, to_hit: 3, damage: 1d4+1, type: piercing, on_hit: [{save: constitution, dc: 11, conditions: [restrained], save_ends: true, worsens_to: petrified}]}

commoner:
  type: humanoid
  max_hp: 4
  ac: 10
  speed: 30
  strength: 10
  dexterity: 10
  constitution: 10
  intelligence: 10
  wisdom: 10
  charisma: 10
  proficiency: 2
  edition: 2014
  challenge: '0'
  xp: 10
  hit_dice: 1
  attacks:
    - {name: club, to_hit: 2, damage: 1d4, type: bludgeoning}

constrictor-snake:
  type: beast
  max_hp: 13
  ac: 12
  speed: 30
  strength: 15
  dexterity: 14
  constitution: 12
  intelligence: 1
  wisdom: 10
  charisma: 3
  proficiency: 2
  edition: 2014
  size: large
  challenge: 1/4
  xp: 50
  hit_dice: 2
  hit_die: 10
  traits: [blindsight]
  attacks:
    - {name: bite, to_hit: 4, damage: 1d6+2, type: piercing}
    - {name: constrict, to_hit: 4, damage: 1d8+2, type: bludgeoning, busy_while_holding: true, on_hit: [{conditions: [grappled, restrained], escape_dc: 14, max_held: 1}]}

copper-dragon-wyrmling:
  type: dragon
  max_hp: 22
  ac: 16
  speed: 30
  strength: 15
  dexterity: 12
  constitution: 13
  intelligence: 14
  wisdom: 11
  charisma: 13
  proficiency: 2
  saves: [dexterity, constitution, wisdom, charisma]
  immunities: [acid]
  edition: 2014
  challenge: '1'
  xp: 200
  hit_dice: 4
  flies: true
  traits: [blindsight]
  attacks:
    - {name: bite, to_hit: 4, damage: 1d10+2, type: piercing}
  powers:
    - {name: acid breath, recharge: 5, shares: breath weapons, area: line, feet: 20, effects: [{save: dexterity, dc: 11, damage: 4d8, type: acid, half: true}]}
    - {name: slowing breath, recharge: 5, shares: breath weapons, area: cone, feet: 15, effects: [{save: constitution, dc: 11, conditions: [slowed], rounds: 10, save_ends: true}]}

couatl:
  type: celestial
  max_hp: 97
  ac: 19
  speed: 30
  strength: 16
  dexterity: 20
  constitution: 17
  intelligence: 18
  wisdom: 20
  charisma: 18
  proficiency: 2
  saves: [constitution, wisdom, charisma]
  resistances: [radiant]
  immunities: [psychic, bludgeoning unless magical, piercing unless magical, slashing unless magical]
  edition: 2014
  challenge: '4'
  xp: 1100
  hit_dice: 13
  flies: true
  traits: [truesight]
  spellcasting: charisma
  spell_dc: 14
  innate_spells:
    - {spell: bless, per_day: 3}
    - {spell: cure wounds, per_day: 3}
    - {spell: lesser restoration, per_day: 3}
    - {spell: protection from poison, per_day: 3}
    - {spell: sanctuary, per_day: 3}
    - {spell: shield, per_day: 3}
    - {spell: dream, per_day: 1}
    - {spell: greater restoration, per_day: 1}
  attacks:
    - {name: bite, to_hit: 8, damage: 1d6+5, type: piercing, magical: true, on_hit: [{save: constitution, dc: 13, conditions: [poisoned, unconscious], rounds: 14400}]}
    - {name: constrict, to_hit: 6, damage: 2d6+3, type: bludgeoning, reach: 10, magical: true, busy_while_holding: true, on_hit: [{conditions: [grappled, restrained], escape_dc: 15, max_held: 1, up_to_size: medium}]}
  not_modelled: [part of Bite, Change Shape]

crab:
  type: beast
  max_hp: 2
  ac: 11
  speed: 20
  strength: 2
  dexterity: 11
  constitution: 10
  intelligence: 1
  wisdom: 8
  charisma: 2
  proficiency: 2
  edition: 2014
  size: tiny
  challenge: '0'
  xp: 10
  hit_dice: 1
  hit_die: 4
  traits: [blindsight]
  attacks:
    - {name: claw, to_hit: 0, damage: 1, type: bludgeoning}

crocodile:
  type: beast
  max_hp: 19
  ac: 12
  speed: 20
  strength: 15
  dexterity: 10
  constitution: 13
  intelligence: 2
  wisdom: 10
  charisma: 5
  proficiency: 2
  edition: 2014
  size: large
  challenge: 1/2
  xp: 100
  hit_dice: 3
  hit_die: 10
  attacks:
    - {name: bite, to_hit: 4, damage: 1d10+2, type: piercing, busy_while_holding: true, on_hit: [{conditions: [grappled, restrained], escape_dc: 12, max_held: 1}]}

cult-fanatic:
  type: humanoid
  max_hp: 33
  ac: 13
  speed: 30
  strength: 11
  dexterity: 14
  constitution: 12
  intelligence: 10
  wisdom: 13
  charisma: 14
  proficiency: 2
  edition: 2014
  challenge: '2'
  xp: 450
  hit_dice: 6
  steeled_against: [charmed, frightened]
  spell_slots: [4, 3]
  spellcasting: wisdom
  caster_level: 4
  spell_dc: 11
  spell_attack: 3
  spells: [sacred flame, command, inflict wounds, shield of faith, hold person, spiritual weapon]
  attacks:
    - {name: dagger, to_hit: 4, damage: 1d4+2, type: piercing, range: 20, long_range: 60}
  multiattack:
    - [dagger, dagger]

cultist:
  type: humanoid
  max_hp: 9
  ac: 12
  speed: 30
  strength: 11
  dexterity: 12
  constitution: 10
  intelligence: 10
  wisdom: 11
  charisma: 10
  proficiency: 2
  edition: 2014
  challenge: 1/8
  xp: 25
  hit_dice: 2
  steeled_against: [charmed, frightened]
  attacks:
    - {name: scimitar, to_hit: 3, damage: 1d6+1, type: slashing}

darkmantle:
  type: monstrosity
  max_hp: 22
  ac: 11
  speed: 10
  strength: 16
  dexterity: 12
  constitution: 13
  intelligence: 2
  wisdom: 10
  charisma: 5
  proficiency: 2
  edition: 2014
  size: small
  challenge: 1/2
  xp: 100
  hit_dice: 5
  hit_die: 6
  flies: true
  traits: [blindsight]
  attacks:
    - {name: crush, to_hit: 5, damage: 1d6+3, type: bludgeoning}
  not_modelled: [part of Crush, Darkness Aura]

death-dog:
  type: monstrosity
  max_hp: 39
  ac: 12
  speed: 40
  strength: 15
  dexterity: 14
  constitution: 14
  intelligence: 3
  wisdom: 13
  charisma: 6
  proficiency: 2
  edition: 2014
  challenge: '1'
  xp: 200
  hit_dice: 6
  steeled_against: [blinded, charmed, deafened, frightened, stunned, unconscious]
  attacks:
    - {name: bite, to_hit: 4, damage: 1d6+2, type: piercing, on_hit: [{save: constitution, dc: 12, conditions: [poisoned]}]}
  multiattack:
    - [bite, bite]

# Deep Gnome (Svirfneblin)
deep-gnome-svirfneblin:
  type: humanoid
  max_hp: 16
  ac: 15
  speed: 20
  strength: 15
  dexterity: 14
  constitution: 14
  intelligence: 12
  wisdom: 10
  charisma: 9
  proficiency: 2
  edition: 2014
  size: small
  challenge: 1/2
  xp: 100
  hit_dice: 3
  hit_die: 6
  spellcasting: intelligence
  spell_dc: 11
  innate_spells:
    - {spell: blindness/deafness, per_day: 1}
    - {spell: blur, per_day: 1}
  attacks:
    - {name: war pick, to_hit: 4, damage: 1d8+2, type: piercing}
    - {name: poisoned dart, to_hit: 4, damage: 1d4+2, type: piercing, ranged: true, range: 30, long_range: 120, on_hit: [{save: constitution, dc: 12, conditions: [poisoned], rounds: 10, save_ends: true}]}
  not_modelled: [Gnome Cunning]

deer:
  type: beast
  max_hp: 4
  ac: 13
  speed: 50
  strength: 11
  dexterity: 16
  constitution: 11
  intelligence: 2
  wisdom: 14
  charisma: 5
  proficiency: 2
  edition: 2014
  challenge: '0'
  xp: 10
  hit_dice: 1
  attacks:
    - {name: bite, to_hit: 2, damage: 1d4, type: piercing}

deva:
  type: celestial
  max_hp: 136
  ac: 17
  speed: 30
  strength: 18
  dexterity: 18
  constitution: 18
  intelligence: 17
  wisdom: 20
  charisma: 20
  proficiency: 4
  saves: [wisdom, charisma]
  resistances: [radiant, bludgeoning unless magical, piercing unless magical, slashing unless magical]
  edition: 2014
  challenge: '10'
  xp: 5900
  hit_dice: 16
  flies: true
  condition_immunities: [charmed, exhaustion, frightened]
  spellcasting: charisma
  traits: [magic_resistance]
  attacks:
    - {name: mace, to_hit: 8, damage: 1d6+4, type: bludgeoning, extra: [{damage: 4d8, type: radiant}], magical: true}
  multiattack:
    - [mace, mace]
  powers:
    - {name: healing touch, per_day: 3, healing: 4d8+2}
  not_modelled: [part of Healing Touch, Change Shape]

dire-wolf:
  type: beast
  max_hp: 37
  ac: 14
  speed: 50
  strength: 17
  dexterity: 15
  constitution: 15
  intelligence: 3
  wisdom: 12
  charisma: 7
  proficiency: 2
  edition: 2014
  size: large
  challenge: '1'
  xp: 200
  hit_dice: 5
  hit_die: 10
  traits: [pack_tactics]
  attacks:
    - {name: bite, to_hit: 5, damage: 2d6+3, type: piercing, on_hit: [{save: strength, dc: 13, conditions: [prone]}]}

djinni:
  type: elemental
  max_hp: 161
  ac: 17
  speed: 30
  strength: 21
  dexterity: 15
  constitution: 22
  intelligence: 15
  wisdom: 16
  charisma: 20
  proficiency: 4
  saves: [dexterity, wisdom, charisma]
  immunities: [lightning, thunder]
  edition: 2014
  size: large
  challenge: '11'
  xp: 7200
  hit_dice: 14
  hit_die: 10
  flies: true
  spellcasting: charisma
  spell_dc: 17
  spell_attack: 9
  innate_spells:
    - {spell: thunderwave}
    - {spell: invisibility, per_day: 1}
  attacks:
    - {name: scimitar, to_hit: 9, damage: 2d6+5, type: slashing, extra: [{damage: 1d6, type: lightning}]}
  multiattack:
    - [scimitar, scimitar, scimitar]
  not_modelled: ['spell: conjure elemental', 'spell: gaseous form', 'spell: plane shift', part of Scimitar, Create Whirlwind]

doppelganger:
  type: monstrosity
  max_hp: 52
  ac: 14
  speed: 30
  strength: 11
  dexterity: 18
  constitution: 14
  intelligence: 11
  wisdom: 12
  charisma: 14
  proficiency: 2
  edition: 2014
  challenge: '3'
  xp: 700
  hit_dice: 8
  condition_immunities: [charmed]
  traits: [ambusher]
  surprise_attack: 3d6
  attacks:
    - {name: slam, to_hit: 6, damage: 1d6+4, type: bludgeoning}
  multiattack:
    - [slam, slam]

draft-horse:
  type: beast
  max_hp: 19
  ac: 10
  speed: 40
  strength: 18
  dexterity: 10
  constitution: 12
  intelligence: 2
  wisdom: 11
  charisma: 7
  proficiency: 2
  edition: 2014
  size: large
  challenge: 1/4
  xp: 50
  hit_dice: 3
  hit_die: 10
  attacks:
    - {name: hooves, to_hit: 6, damage: 2d4+4, type: bludgeoning}

dragon-turtle:
  type: dragon
  max_hp: 341
  ac: 20
  speed: 20
  strength: 25
  dexterity: 10
  constitution: 20
  intelligence: 10
  wisdom: 12
  charisma: 12
  proficiency: 6
  saves: [dexterity, constitution, wisdom]
  resistances: [fire]
  edition: 2014
  size: gargantuan
  challenge: '17'
  xp: 18000
  hit_dice: 22
  hit_die: 20
  attacks:
    - {name: bite, to_hit: 13, damage: 3d12+7, type: piercing, reach: 15}
    - {name: claw, to_hit: 13, damage: 2d8+7, type: slashing, reach: 10}
    - {name: tail, to_hit: 13, damage: 3d12+7, type: bludgeoning, reach: 15, on_hit: [{save: strength, dc: 20, conditions: [prone]}]}
  multiattack:
    - [bite, claw, claw]
    - [bite, tail]
  powers:
    - {name: steam breath, recharge: 5, area: cone, feet: 60, effects: [{save: constitution, dc: 18, damage: 15d6, type: fire, half: true}]}

dretch:
  type: fiend
  max_hp: 18
  ac: 11
  speed: 20
  strength: 11
  dexterity: 11
  constitution: 12
  intelligence: 5
  wisdom: 8
  charisma: 3
  proficiency: 2
  resistances: [cold, fire, lightning]
  immunities: [poison]
  edition: 2014
  size: small
  challenge: 1/4
  xp: 50
  hit_dice: 4
  hit_die: 6
  condition_immunities: [poisoned]
  attacks:
    - {name: bite, to_hit: 2, damage: 1d6, type: piercing}
    - {name: claws, to_hit: 2, damage: 2d4, type: slashing}
  multiattack:
    - [bite, claws]
  not_modelled: [Fetid Cloud]

drider:
  type: monstrosity
  max_hp: 123
  ac: 19
  speed: 30
  strength: 16
  dexterity: 16
  constitution: 18
  intelligence: 13
  wisdom: 14
  charisma: 12
  proficiency: 3
  edition: 2014
  size: large
  challenge: '6'
  xp: 2300
  hit_dice: 13
  hit_die: 10
  steeled_against: [charmed]
  traits: [fey_ancestry, sunlight_sensitivity]
  spellcasting: wisdom
  spell_dc: 13
  innate_spells:
    - {spell: darkness, per_day: 1}
    - {spell: faerie fire, per_day: 1}
  attacks:
    - {name: bite, to_hit: 6, damage: 1d4, type: piercing, extra: [{damage: 2d8, type: poison}]}
    - {name: longsword, to_hit: 6, damage: 1d8+3, type: slashing, versatile: 1d10+3}
    - {name: longbow, to_hit: 6, damage: 1d8+3, type: piercing, extra: [{damage: 1d8, type: poison}], ranged: true, range: 150, long_range: 600}
  multiattack:
    - [longsword, longsword, longsword]
    - [longbow, longbow, longbow]
    - [bite, longsword, longsword]
    - [bite, longbow, longbow]

drow:
  type: humanoid
  max_hp: 13
  ac: 15
  speed: 30
  strength: 10
  dexterity: 14
  constitution: 10
  intelligence: 11
  wisdom: 11
  charisma: 12
  proficiency: 2
  edition: 2014
  challenge: 1/4
  xp: 50
  hit_dice: 3
  steeled_against: [charmed]
  traits: [fey_ancestry, sunlight_sensitivity]
  spellcasting: charisma
  spell_dc: 11
  innate_spells:
    - {spell: darkness, per_day: 1}
    - {spell: faerie fire, per_day: 1}
  attacks:
    - {name: shortsword, to_hit: 4, damage: 1d6+2, type: piercing}
    - {name: hand crossbow, to_hit: 4, damage: 1d6+2, type: piercing, ranged: true, range: 30, long_range: 120, on_hit: [{save: constitution, dc: 13, conditions: [poisoned], rounds: 600, damage_ends: true, badly_failed: [unconscious]}]}

druid:
  type: humanoid
  max_hp: 27
  ac: 11
  speed: 30
  strength: 10
  dexterity: 12
  constitution: 13
  intelligence: 12
  wisdom: 15
  charisma: 11
  proficiency: 2
  edition: 2014
  challenge: '2'
  xp: 450
  hit_dice: 5
  spell_slots: [4, 3]
  spellcasting: wisdom
  caster_level: 4
  spell_dc: 12
  spell_attack: 4
  spells: [produce flame, shillelagh, entangle, thunderwave, barkskin]
  attacks:
    - {name: quarterstaff, to_hit: 2, damage: 1d6, type: bludgeoning, versatile: 1d8}
  not_modelled: [armour class 16 (Barkskin), part of Quarterstaff]

dryad:
  type: fey
  max_hp: 22
  ac: 11
  speed: 30
  strength: 10
  dexterity: 12
  constitution: 11
  intelligence: 14
  wisdom: 15
  charisma: 18
  proficiency: 2
  edition: 2014
  challenge: '1'
  xp: 200
  hit_dice: 5
  spellcasting: charisma
  spell_dc: 14
  innate_spells:
    - {spell: entangle, per_day: 3}
    - {spell: goodberry, per_day: 3}
    - {spell: barkskin, per_day: 1}
    - {spell: shillelagh, per_day: 1}
  traits: [magic_resistance]
  attacks:
    - {name: club, to_hit: 2, damage: 1d4, type: bludgeoning}
  powers:
    - {name: fey charm, once: true, effects: [{save: wisdom, dc: 14, conditions: [charmed], only_types: [humanoid, beast]}]}
  not_modelled: [armour class 16 (Barkskin), part of Club, part of Fey Charm, Tree Stride]

duergar:
  type: humanoid
  max_hp: 26
  ac: 16
  speed: 25
  strength: 14
  dexterity: 11
  constitution: 14
  intelligence: 11
  wisdom: 10
  charisma: 9
  proficiency: 2
  resistances: [poison]
  edition: 2014
  challenge: '1'
  xp: 200
  hit_dice: 4
  traits: [sunlight_sensitivity, turns_invisible]
  attacks:
    - {name: war pick, to_hit: 4, damage: 1d8+2, type: piercing}
    - {name: javelin, to_hit: 4, damage: 1d6+2, type: piercing, range: 30, long_range: 120}
  not_modelled: [Enlarge, part of War Pick, part of Javelin, part of Invisibility, Duergar Resilience]

dust-mephit:
  type: elemental
  max_hp: 17
  ac: 12
  speed: 30
  strength: 5
  dexterity: 14
  constitution: 10
  intelligence: 9
  wisdom: 11
  charisma: 10
  proficiency: 2
  vulnerabilities: [fire]
  immunities: [poison]
  edition: 2014
  size: small
  challenge: 1/2
  xp: 100
  hit_dice: 5
  hit_die: 6
  flies: true
  condition_immunities: [poisoned]
  on_death:
    - {name: death burst, area: around, feet: 5, effects: [{save: constitution, dc: 10, conditions: [blinded], rounds: 10, save_ends: true}]}
  spellcasting: charisma
  spell_dc: 10
  innate_spells:
    - {spell: sleep, per_day: 1}
  attacks:
    - {name: claws, to_hit: 4, damage: 1d4+2, type: slashing}
  powers:
    - {name: blinding breath, recharge: 6, area: cone, feet: 15, effects: [{save: dexterity, dc: 10, conditions: [blinded], rounds: 10, save_ends: true}]}

eagle:
  type: beast
  max_hp: 3
  ac: 12
  speed: 10
  strength: 6
  dexterity: 15
  constitution: 10
  intelligence: 2
  wisdom: 14
  charisma: 7
  proficiency: 2
  edition: 2014
  size: small
  challenge: '0'
  xp: 10
  hit_dice: 1
  hit_die: 6
  flies: true
  attacks:
    - {name: talons, to_hit: 4, damage: 1d4+2, type: slashing}

earth-elemental:
  type: elemental
  max_hp: 126
  ac: 17
  speed: 30
  strength: 20
  dexterity: 8
  constitution: 20
  intelligence: 5
  wisdom: 10
  charisma: 5
  proficiency: 3
  resistances: [bludgeoning unless magical, piercing unless magical, slashing unless magical]
  vulnerabilities: [thunder]
  immunities: [poison]
  edition: 2014
  size: large
  challenge: '5'
  xp: 1800
  hit_dice: 12
  hit_die: 10
  condition_immunities: [exhaustion, paralyzed, petrified, poisoned, unconscious]
  attacks:
    - {name: slam, to_hit: 8, damage: 2d8+5, type: bludgeoning, reach: 10}
  multiattack:
    - [slam, slam]
  not_modelled: [burrow speed 30]

efreeti:
  type: elemental
  max_hp: 200
  ac: 17
  speed: 40
  strength: 22
  dexterity: 12
  constitution: 24
  intelligence: 16
  wisdom: 15
  charisma: 16
  proficiency: 4
  saves: [intelligence, wisdom, charisma]
  immunities: [fire]
  edition: 2014
  size: large
  challenge: '11'
  xp: 7200
  hit_dice: 16
  hit_die: 10
  flies: true
  spellcasting: charisma
  spell_dc: 15
  spell_attack: 7
  innate_spells:
    - {spell: enlarge/reduce, per_day: 3}
    - {spell: invisibility, per_day: 1}
    - {spell: wall of fire, per_day: 1}
  attacks:
    - {name: scimitar, to_hit: 10, damage: 2d6+6, type: slashing, extra: [{damage: 2d6, type: fire}]}
    - {name: hurl flame, to_hit: 7, damage: 5d6, type: fire, spell: true, ranged: true, range: 120}
  multiattack:
    - [scimitar, scimitar]
    - [hurl flame, hurl flame]
  not_modelled: ['spell: conjure elemental', 'spell: gaseous form', 'spell: plane shift']

elephant:
  type: beast
  max_hp: 76
  ac: 12
  speed: 40
  strength: 22
  dexterity: 9
  constitution: 17
  intelligence: 3
  wisdom: 11
  charisma: 6
  proficiency: 2
  edition: 2014
  size: huge
  challenge: '4'
  xp: 1100
  hit_dice: 8
  hit_die: 12
  attacks:
    - {name: gore, to_hit: 8, damage: 3d8+6, type: piercing, charge: [{save: strength, dc: 12, conditions: [prone]}], follow_up: stomp}
    - {name: stomp, to_hit: 8, damage: 3d10+6, type: bludgeoning, only_against: prone_foe}

elk:
  type: beast
  max_hp: 13
  ac: 10
  speed: 50
  strength: 16
  dexterity: 10
  constitution: 12
  intelligence: 2
  wisdom: 10
  charisma: 6
  proficiency: 2
  edition: 2014
  size: large
  challenge: 1/4
  xp: 50
  hit_dice: 2
  hit_die: 10
  attacks:
    - {name: ram, to_hit: 5, damage: 1d6+3, type: bludgeoning, charge: [{damage: 2d6}, {save: strength, dc: 13, conditions: [prone]}]}
    - {name: hooves, to_hit: 5, damage: 2d4+3, type: bludgeoning, only_against: prone_foe}

erinyes:
  type: fiend
  max_hp: 153
  ac: 18
  speed: 30
  strength: 18
  dexterity: 16
  constitution: 18
  intelligence: 14
  wisdom: 14
  charisma: 18
  proficiency: 4
  saves: [dexterity, constitution, wisdom, charisma]
  resistances: [cold, bludgeoning unless magical or silvered, piercing unless magical or silvered, slashing unless magical or silvered]
  immunities: [fire, poison]
  edition: 2014
  challenge: '12'
  xp: 8400
  hit_dice: 18
  flies: true
  condition_immunities: [poisoned]
  traits: [magic_resistance, truesight]
  parry: 4
  attacks:
    - {name: longsword, to_hit: 8, damage: 1d8+4, type: slashing, versatile: 1d10+4, extra: [{damage: 3d8, type: poison}], magical: true}
    - {name: longbow, to_hit: 7, damage: 1d8+3, type: piercing, extra: [{damage: 3d8, type: poison}], ranged: true, range: 150, long_range: 600, magical: true, on_hit: [{save: constitution, dc: 14, conditions: [poisoned]}]}
  multiattack:
    - [longsword, longsword, longsword]
    - [longbow, longbow, longbow]

ettercap:
  type: monstrosity
  max_hp: 44
  ac: 13
  speed: 30
  strength: 14
  dexterity: 15
  constitution: 13
  intelligence: 7
  wisdom: 12
  charisma: 8
  proficiency: 2
  edition: 2014
  challenge: '2'
  xp: 450
  hit_dice: 8
  attacks:
    - {name: bite, to_hit: 4, damage: 1d8+2, type: piercing, extra: [{damage: 1d8, type: poison}], on_hit: [{save: constitution, dc: 11, conditions: [poisoned], rounds: 10, save_ends: true}]}
    - {name: claws, to_hit: 4, damage: 2d4+2, type: slashing}
    - {name: web, to_hit: 4, damage: 0, ranged: true, range: 30, long_range: 60, recharge: 5, on_hit: [{conditions: [restrained], escape_dc: 11, up_to_size: large}]}
  multiattack:
    - [bite, claws]

ettin:
  type: giant
  max_hp: 85
  ac: 12
  speed: 40
  strength: 21
  dexterity: 8
  constitution: 17
  intelligence: 6
  wisdom: 10
  charisma: 8
  proficiency: 2
  edition: 2014
  size: large
  challenge: '4'
  xp: 1100
  hit_dice: 10
  hit_die: 10
  steeled_against: [blinded, charmed, deafened, frightened, stunned, unconscious]
  attacks:
    - {name: battleaxe, to_hit: 7, damage: 2d8+5, type: slashing}
    - {name: morningstar, to_hit: 7, damage: 2d8+5, type: piercing}
  multiattack:
    - [battleaxe, morningstar]

fire-elemental:
  type: elemental
  max_hp: 102
  ac: 13
  speed: 50
  strength: 10
  dexterity: 17
  constitution: 16
  intelligence: 6
  wisdom: 10
  charisma: 7
  proficiency: 3
  resistances: [bludgeoning unless magical, piercing unless magical, slashing unless magical]
  immunities: [fire, poison]
  edition: 2014
  size: large
  challenge: '5'
  xp: 1800
  hit_dice: 12
  hit_die: 10
  condition_immunities: [exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
  attacks:
    - {name: touch, to_hit: 6, damage: 2d6+3, type: fire, on_hit: [{escape_dc: 0, ongoing: 1d10, ongoing_type: fire}]}
  multiattack:
    - [touch, touch]
  when_struck:
    - {name: fire form, effects: [{damage: 1d10, type: fire}]}
  not_modelled: [part of Fire Form, Water Susceptibility]

fire-giant:
  type: giant
  max_hp: 162
  ac: 18
  speed: 30
  strength: 25
  dexterity: 9
  constitution: 23
  intelligence: 10
  wisdom: 14
  charisma: 13
  proficiency: 4
  saves: [dexterity, constitution, charisma]
  immunities: [fire]
  edition: 2014
  size: huge
  challenge: '9'
  xp: 5000
  hit_dice: 13
  hit_die: 12
  attacks:
    - {name: greatsword, to_hit: 11, damage: 6d6+7, type: slashing, reach: 10}
    - {name: rock, to_hit: 11, damage: 4d10+7, type: bludgeoning, ranged: true, range: 60, long_range: 240}
  multiattack:
    - [greatsword, greatsword]

flesh-golem:
  type: construct
  max_hp: 93
  ac: 9
  speed: 30
  strength: 19
  dexterity: 9
  constitution: 18
  intelligence: 6
  wisdom: 10
  charisma: 5
  proficiency: 3
  immunities: [lightning, poison, bludgeoning unless magical or adamantine, piercing unless magical or adamantine, slashing unless magical or adamantine]
  edition: 2014
  challenge: '5'
  xp: 1800
  hit_dice: 11
  condition_immunities: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
  traits: [immutable_form, magic_resistance]
  absorbs: [lightning]
  attacks:
    - {name: slam, to_hit: 7, damage: 2d8+4, type: bludgeoning, magical: true}
  multiattack:
    - [slam, slam]
  not_modelled: [Berserk, Aversion of Fire]

flying-snake:
  type: beast
  max_hp: 5
  ac: 14
  speed: 30
  strength: 4
  dexterity: 18
  constitution: 11
  intelligence: 2
  wisdom: 12
  charisma: 5
  proficiency: 2
  edition: 2014
  size: tiny
  challenge: 1/8
  xp: 25
  hit_dice: 2
  hit_die: 4
  flies: true
  traits: [blindsight]
  attacks:
    - {name: bite, to_hit: 6, damage: 1, type: piercing, extra: [{damage: 3d4, type: poison}]}
  not_modelled: [Flyby]

flying-sword:
  type: construct
  max_hp: 17
  ac: 17
  speed: 50
  strength: 12
  dexterity: 15
  constitution: 11
  intelligence: 1
  wisdom: 5
  charisma: 1
  proficiency: 2
  saves: [dexterity]
  immunities: [poison, psychic]
  edition: 2014
  size: small
  challenge: 1/4
  xp: 50
  hit_dice: 5
  hit_die: 6
  flies: true
  condition_immunities: [blinded, charmed, deafened, frightened, paralyzed, petrified, poisoned]
  traits: [blindsight]
  attacks:
    - {name: longsword, to_hit: 3, damage: 1d8+1, type: slashing}
  not_modelled: [Antimagic Susceptibility]

frog:
  type: beast
  max_hp: 1
  ac: 11
  speed: 20
  strength: 1
  dexterity: 13
  constitution: 8
  intelligence: 1
  wisdom: 8
  charisma: 3
  proficiency: 2
  size: tiny
  challenge: '0'
  xp: 10
  hit_dice: 1
  hit_die: 4

frost-giant:
  type: giant
  max_hp: 138
  ac: 15
  speed: 40
  strength: 23
  dexterity: 9
  constitution: 21
  intelligence: 9
  wisdom: 10
  charisma: 12
  proficiency: 3
  saves: [constitution, wisdom, charisma]
  immunities: [cold]
  edition: 2014
  size: huge
  challenge: '8'
  xp: 3900
  hit_dice: 12
  hit_die: 12
  attacks:
    - {name: greataxe, to_hit: 9, damage: 3d12+6, type: slashing, reach: 10}
    - {name: rock, to_hit: 9, damage: 4d10+6, type: bludgeoning, ranged: true, range: 60, long_range: 240}
  multiattack:
    - [greataxe, greataxe]

gargoyle:
  type: elemental
  max_hp: 52
  ac: 15
  speed: 30
  strength: 15
  dexterity: 11
  constitution: 16
  intelligence: 6
  wisdom: 11
  charisma: 7
  proficiency: 2
  resistances: [bludgeoning unless magical or adamantine, piercing unless magical or adamantine, slashing unless magical or adamantine]
  immunities: [poison]
  edition: 2014
  challenge: '2'
  xp: 450
  hit_dice: 7
  flies: true
  condition_immunities: [exhaustion, petrified, poisoned]
  attacks:
    - {name: bite, to_hit: 4, damage: 1d6+2, type: piercing}
    - {name: claws, to_hit: 4, damage: 1d6+2, type: slashing}
  multiattack:
    - [bite, claws]

gelatinous-cube:
  type: ooze
  max_hp: 84
  ac: 6
  speed: 15
  strength: 14
  dexterity: 3
  constitution: 20
  intelligence: 1
  wisdom: 6
  charisma: 1
  proficiency: 2
  edition: 2014
  size: large
  challenge: '2'
  xp: 450
  hit_dice: 8
  hit_die: 10
  condition_immunities: [blinded, charmed, deafened, exhaustion, frightened, prone]
  traits: [blindsight]
  attacks:
    - {name: pseudopod, to_hit: 4, damage: 3d6, type: acid}
  not_modelled: [Engulf, Ooze Cube, Transparent]

ghast:
  type: undead
  max_hp: 36
  ac: 13
  speed: 30
  strength: 16
  dexterity: 17
  constitution: 10
  intelligence: 11
  wisdom: 10
  charisma: 8
  proficiency: 2
  resistances: [necrotic]
  immunities: [poison]
  edition: 2014
  challenge: '2'
  xp: 450
  hit_dice: 8
  condition_immunities: [poisoned, charmed, exhaustion]
  traits: [turn_resistance]
  attacks:
    - {name: bite, to_hit: 3, damage: 2d8+3, type: piercing}
    - {name: claws, to_hit: 5, damage: 2d6+3, type: slashing, on_hit: [{save: constitution, dc: 10, conditions: [paralyzed], rounds: 10, save_ends: true, spares_types: [undead]}]}
  auras:
    - {name: stench, area: around, feet: 5, once: true, effects: [{save: constitution, dc: 10, conditions: [poisoned], rounds: 1, ends_at: target_turn_starts}]}
  not_modelled: [part of Turn Defiance]

ghost:
  type: undead
  max_hp: 45
  ac: 11
  speed: 40
  strength: 7
  dexterity: 13
  constitution: 10
  intelligence: 10
  wisdom: 12
  charisma: 17
  proficiency: 2
  resistances: [acid, fire, lightning, thunder, bludgeoning unless magical, piercing unless magical, slashing unless magical]
  immunities: [cold, necrotic, poison]
  edition: 2014
  challenge: '4'
  xp: 1100
  hit_dice: 10
  flies: true
  condition_immunities: [charmed, exhaustion, frightened, grappled, paralyzed, petrified, poisoned, prone, restrained]
  attacks:
    - {name: withering touch, to_hit: 5, damage: 4d6+3, type: necrotic}
  powers:
    - {name: horrifying visage, area: around, feet: 60, once: true, effects: [{save: wisdom, dc: 13, conditions: [frightened], rounds: 10, save_ends: true, spares_types: [undead]}]}
    - {name: possession, recharge: 6, effects: [{save: charisma, dc: 13, conditions: [incapacitated], only_types: [humanoid]}]}
  not_modelled: [Etherealness, part of Horrifying Visage, part of Possession, Incorporeal Movement]

ghoul:
  type: undead
  max_hp: 22
  ac: 12
  speed: 30
  strength: 13
  dexterity: 15
  constitution: 10
  intelligence: 7
  wisdom: 10
  charisma: 6
  proficiency: 2
  immunities: [poison]
  edition: 2014
  challenge: '1'
  xp: 200
  hit_dice: 5
  condition_immunities: [poisoned, charmed, exhaustion]
  attacks:
    - {name: bite, to_hit: 2, damage: 2d6+2, type: piercing}
    - {name: claws, to_hit: 4, damage: 2d4+2, type: slashing, on_hit: [{save: constitution, dc: 10, conditions: [paralyzed], rounds: 10, save_ends: true, spares_types: [undead]}]}
  not_modelled: [part of Claws]

giant-ape:
  type: beast
  max_hp: 157
  ac: 12
  speed: 40
  strength: 23
  dexterity: 14
  constitution: 18
  intelligence: 7
  wisdom: 12
  charisma: 7
  proficiency: 3
  edition: 2014
  size: huge
  challenge: '7'
  xp: 2900
  hit_dice: 15
  hit_die: 12
  attacks:
    - {name: fist, to_hit: 9, damage: 3d10+6, type: bludgeoning, reach: 10}
    - {name: rock, to_hit: 9, damage: 7d6+6, type: bludgeoning, ranged: true, range: 50, long_range: 100}
  multiattack:
    - [fist, fist]

giant-badger:
  type: beast
  max_hp: 13
  ac: 10
  speed: 30
  strength: 13
  dexterity: 10
  constitution: 15
  intelligence: 2
  wisdom: 12
  charisma: 5
  proficiency: 2
  edition: 2014
  challenge: 1/4
  xp: 50
  hit_dice: 2
  attacks:
    - {name: bite, to_hit: 3, damage: 1d6+1, type: piercing}
    - {name: claws, to_hit: 3, damage: 2d4+1, type: slashing}
  multiattack:
    - [bite, claws]
  not_modelled: [burrow speed 10]

giant-bat:
  type: beast
  max_hp: 22
  ac: 13
  speed: 10
  strength: 15
  dexterity: 16
  constitution: 11
  intelligence: 2
  wisdom: 12
  charisma: 6
  proficiency: 2
  edition: 2014
  size: large
  challenge: 1/4
  xp: 50
  hit_dice: 4
  hit_die: 10
  flies: true
  traits: [blindsight]
  attacks:
    - {name: bite, to_hit: 4, damage: 1d6+2, type: piercing}

giant-boar:
  type: beast
  max_hp: 42
  ac: 12
  speed: 40
  strength: 17
  dexterity: 10
  constitution: 16
  intelligence: 2
  wisdom: 7
  charisma: 5
  proficiency: 2
  edition: 2014
  size: large
  challenge: '2'
  xp: 450
  hit_dice: 5
  hit_die: 10
  relentless: 10
  attacks:
    - {name: tusk, to_hit: 5, damage: 2d6+3, type: slashing, charge: [{damage: 2d6, type: slashing}, {save: strength, dc: 13, conditions: [prone]}]}

giant-centipede:
  type: beast
  max_hp: 4
  ac: 13
  speed: 30
  strength: 5
  dexterity: 14
  constitution: 12
  intelligence: 1
  wisdom: 7
  charisma: 3
  proficiency: 2
  edition: 2014
  size: small
  challenge: 1/4
  xp: 50
  hit_dice: 1
  hit_die: 6
  traits: [blindsight]
  attacks:
    - {name: bite, to_hit: 4, damage: 1d4+2, type: piercing, on_hit: [{save: constitution, dc: 11, damage: 3d6, type: poison, at_zero: [poisoned, paralyzed]}]}

giant-constrictor-snake:
  type: beast
  max_hp: 60
  ac: 12
  speed: 30
  strength: 19
  dexterity: 14
  constitution: 12
  intelligence: 1
  wisdom: 10
  charisma: 3
  proficiency: 2
  edition: 2014
  size: huge
  challenge: '2'
  xp: 450
  hit_dice: 8
  hit_die: 12
  traits: [blindsight]
  attacks:
    - {name: bite, to_hit: 6, damage: 2d6+4, type: piercing, reach: 10}
    - {name: constrict, to_hit: 6, damage: 2d8+4, type: bludgeoning, busy_while_holding: true, on_hit: [{conditions: [grappled, restrained], escape_dc: 16, max_held: 1}]}

giant-crab:
  type: beast
  max_hp: 13
  ac: 15
  speed: 30
  strength: 13
  dexterity: 15
  constitution: 11
  intelligence: 1
  wisdom: 9
  charisma: 3
  proficiency: 2
  edition: 2014
  challenge: 1/8
  xp: 25
  hit_dice: 3
  traits: [blindsight]
  attacks:
    - {name: claw, to_hit: 3, damage: 1d6+1, type: bludgeoning, on_hit: [{conditions: [grappled], escape_dc: 11, max_held: 2}]}

giant-crocodile:
  type: beast
  max_hp: 85
  ac: 14
  speed: 30
  strength: 21
  dexterity: 9
  constitution: 17
  intelligence: 2
  wisdom: 10
  charisma: 7
  proficiency: 3
  edition: 2014
  size: huge
  challenge: '5'
  xp: 1800
  hit_dice: 9
  hit_die: 12
  attacks:
    - {name: bite, to_hit: 8, damage: 3d10+5, type: piercing, busy_while_holding: true, on_hit: [{conditions: [grappled, restrained], escape_dc: 16, max_held: 1}]}
    - {name: tail, to_hit: 8, damage: 2d8+5, type: bludgeoning, reach: 10, only_against: unheld_foe, on_hit: [{save: strength, dc: 16, conditions: [prone]}]}
  multiattack:
    - [bite, tail]

giant-eagle:
  type: beast
  max_hp: 26
  ac: 13
  speed: 10
  strength: 16
  dexterity: 17
  constitution: 13
  intelligence: 8
  wisdom: 14
  charisma: 10
  proficiency: 2
  edition: 2014
  size: large
  challenge: '1'
  xp: 200
  hit_dice: 4
  hit_die: 10
  flies: true
  attacks:
    - {name: beak, to_hit: 5, damage: 1d6+3, type: piercing}
    - {name: talons, to_hit: 5, damage: 2d6+3, type: slashing}
  multiattack:
    - [beak, talons]

giant-elk:
  type: beast
  max_hp: 42
  ac: 14
  speed: 60
  strength: 19
  dexterity: 16
  constitution: 14
  intelligence: 7
  wisdom: 14
  charisma: 10
  proficiency: 2
  edition: 2014
  size: huge
  challenge: '2'
  xp: 450
  hit_dice: 5
  hit_die: 12
  attacks:
    - {name: ram, to_hit: 6, damage: 2d6+4, type: bludgeoning, reach: 10, charge: [{damage: 2d6}, {save: strength, dc: 14, conditions: [prone]}]}
    - {name: hooves, to_hit: 6, damage: 4d8+4, type: bludgeoning, only_against: prone_foe}

giant-fire-beetle:
  type: beast
  max_hp: 4
  ac: 13
  speed: 30
  strength: 8
  dexterity: 10
  constitution: 12
  intelligence: 1
  wisdom: 7
  charisma: 3
  proficiency: 2
  edition: 2014
  size: small
  challenge: '0'
  xp: 10
  hit_dice: 1
  hit_die: 6
  traits: [blindsight]
  attacks:
    - {name: bite, to_hit: 1, damage: 1d6-1, type: slashing}

giant-frog:
  type: beast
  max_hp: 18
  ac: 11
  speed: 30
  strength: 12
  dexterity: 13
  constitution: 11
  intelligence: 2
  wisdom: 10
  charisma: 3
  proficiency: 2
  edition: 2014
  challenge: 1/4
  xp: 50
  hit_dice: 4
  attacks:
    - {name: bite, to_hit: 3, damage: 1d6+1, type: piercing, busy_while_holding: true, on_hit: [{conditions: [grappled, restrained], escape_dc: 11, max_held: 1}]}
  powers:
    - {name: swallow, only_against: held_foe, attack: bite, effects: [{conditions: [blinded, restrained], max_held: 1, ongoing: 2d4, ongoing_type: acid, up_to_size: small}]}

giant-goat:
  type: beast
  max_hp: 19
  ac: 11
  speed: 40
  strength: 17
  dexterity: 11
  constitution: 12
  intelligence: 3
  wisdom: 12
  charisma: 6
  proficiency: 2
  edition: 2014
  size: large
  challenge: 1/2
  xp: 100
  hit_dice: 3
  hit_die: 10
  steeled_against: [prone]
  attacks:
    - {name: ram, to_hit: 5, damage: 2d4+3, type: bludgeoning, charge: [{damage: 2d4, type: bludgeoning}, {save: strength, dc: 13, conditions: [prone]}]}

giant-hyena:
  type: beast
  max_hp: 45
  ac: 12
  speed: 50
  strength: 16
  dexterity: 14
  constitution: 14
  intelligence: 2
  wisdom: 12
  charisma: 7
  proficiency: 2
  edition: 2014
  size: large
  challenge: '1'
  xp: 200
  hit_dice: 6
  hit_die: 10
  traits: [rampage]
  attacks:
    - {name: bite, to_hit: 5, damage: 2d6+3, type: piercing}

giant-lizard:
  type: beast
  max_hp: 19
  ac: 12
  speed: 30
  strength: 15
  dexterity: 12
  constitution: 13
  intelligence: 2
  wisdom: 10
  charisma: 5
  proficiency: 2
  edition: 2014
  size: large
  challenge: 1/4
  xp: 50
  hit_dice: 3
  hit_die: 10
  attacks:
    - {name: bite, to_hit: 4, damage: 1d8+2, type: piercing}

giant-octopus:
  type: beast
  max_hp: 52
  ac: 11
  speed: 10
  strength: 17
  dexterity: 13
  constitution: 13
  intelligence: 4
  wisdom: 10
  charisma: 4
  proficiency: 2
  edition: 2014
  size: large
  challenge: '1'
  xp: 200
  hit_dice: 8
  hit_die: 10
  attacks:
    - {name: tentacles, to_hit: 5, damage: 2d6+3, type: bludgeoning, reach: 15, busy_while_holding: true, on_hit: [{conditions: [grappled, restrained], escape_dc: 16, max_held: 1}]}
  not_modelled: [Ink Cloud]

giant-owl:
  type: beast
  max_hp: 19
  ac: 12
  speed: 5
  strength: 13
  dexterity: 15
  constitution: 12
  intelligence: 8
  wisdom: 13
  charisma: 10
  proficiency: 2
  edition: 2014
  size: large
  challenge: 1/4
  xp: 50
  hit_dice: 3
  hit_die: 10
  flies: true
  attacks:
    - {name: talons, to_hit: 3, damage: 2d6+1, type: slashing}
  not_modelled: [Flyby]

giant-poisonous-snake:
  type: beast
  max_hp: 11
  ac: 14
  speed: 30
  strength: 10
  dexterity: 18
  constitution: 13
  intelligence: 2
  wisdom: 10
  charisma: 3
  proficiency: 2
  edition: 2014
  challenge: 1/4
  xp: 50
  hit_dice: 2
  traits: [blindsight]
  attacks:
    - {name: bite, to_hit: 6, damage: 1d4+4, type: piercing, reach: 10, on_hit: [{save: constitution, dc: 11, damage: 3d6, type: poison, half: true}]}

giant-rat:
  type: beast
  max_hp: 7
  ac: 12
  speed: 30
  strength: 7
  dexterity: 15
  constitution: 11
  intelligence: 2
  wisdom: 10
  charisma: 4
  proficiency: 2
  edition: 2014
  size: small
  challenge: 1/8
  xp: 25
  hit_dice: 2
  hit_die: 6
  traits: [pack_tactics]
  attacks:
    - {name: bite, to_hit: 4, damage: 1d4+2, type: piercing}

# Giant Rat (Diseased)
giant-rat-diseased:
  type: beast
  max_hp: 7
  ac: 12
  speed: 30
  strength: 7
  dexterity: 15
  constitution: 11
  intelligence: 2
  wisdom: 10
  charisma: 4
  proficiency: 2
  edition: 2014
  size: small
  challenge: 1/8
  xp: 25
  hit_dice: 2
  hit_die: 6
  traits: [pack_tactics]
  attacks:
    - {name: bite, to_hit: 4, damage: 1d4+2, type: piercing}
  not_modelled: [part of Bite]

giant-scorpion:
  type: beast
  max_hp: 52
  ac: 15
  speed: 40
  strength: 15
  dexterity: 13
  constitution: 15
  intelligence: 1
  wisdom: 9
  charisma: 3
  proficiency: 2
  edition: 2014
  size: large
  challenge: '3'
  xp: 700
  hit_dice: 7
  hit_die: 10
  traits: [blindsight]
  attacks:
    - {name: claw, to_hit: 4, damage: 1d8+2, type: bludgeoning, on_hit: [{conditions: [grappled], escape_dc: 12, max_held: 2}]}
    - {name: sting, to_hit: 4, damage: 1d10+2, type: piercing, on_hit: [{save: constitution, dc: 12, damage: 4d10, type: poison, half: true}]}
  multiattack:
    - [claw, claw, sting]

giant-sea-horse:
  type: beast
  max_hp: 16
  ac: 13
  speed: 40
  strength: 12
  dexterity: 15
  constitution: 11
  intelligence: 2
  wisdom: 12
  charisma: 5
  proficiency: 2
  edition: 2014
  size: large
  challenge: 1/2
  xp: 100
  hit_dice: 3
  hit_die: 10
  attacks:
    - {name: ram, to_hit: 3, damage: 1d6+1, type: bludgeoning, charge: [{damage: 2d6, type: bludgeoning}, {save: strength, dc: 11, conditions: [prone]}]}

giant-shark:
  type: beast
  max_hp: 126
  ac: 13
  speed: 50
  strength: 23
  dexterity: 11
  constitution: 21
  intelligence: 1
  wisdom: 10
  charisma: 5
  proficiency: 3
  edition: 2014
  size: huge
  challenge: '5'
  xp: 1800
  hit_dice: 11
  hit_die: 12
  traits: [blindsight, blood_frenzy]
  attacks:
    - {name: bite, to_hit: 9, damage: 3d10+6, type: piercing}

giant-spider:
  type: beast
  max_hp: 26
  ac: 14
  speed: 30
  strength: 14
  dexterity: 16
  constitution: 12
  intelligence: 2
  wisdom: 11
  charisma: 4
  proficiency: 2
  edition: 2014
  size: large
  challenge: '1'
  xp: 200
  hit_dice: 4
  hit_die: 10
  traits: [blindsight]
  attacks:
    - {name: bite, to_hit: 5, damage: 1d8+3, type: piercing, on_hit: [{save: constitution, dc: 11, damage: 2d8, type: poison, half: true, at_zero: [poisoned, paralyzed]}]}
    - {name: web, to_hit: 5, damage: 0, ranged: true, range: 30, long_range: 60, recharge: 5, on_hit: [{conditions: [restrained], escape_dc: 12}]}

giant-toad:
  type: beast
  max_hp: 39
  ac: 11
  speed: 20
  strength: 15
  dexterity: 13
  constitution: 13
  intelligence: 2
  wisdom: 10
  charisma: 3
  proficiency: 2
  edition: 2014
  size: large
  challenge: '1'
  xp: 200
  hit_dice: 6
  hit_die: 10
  attacks:
    - {name: bite, to_hit: 4, damage: 1d10+2, type: piercing, extra: [{damage: 1d10, type: poison}], busy_while_holding: true, on_hit: [{conditions: [grappled, restrained], escape_dc: 13, max_held: 1}]}
  powers:
    - {name: swallow, only_against: held_foe, attack: bite, effects: [{conditions: [blinded, restrained], max_held: 1, ongoing: 3d6, ongoing_type: acid, up_to_size: medium}]}

giant-vulture:
  type: beast
  max_hp: 22
  ac: 10
  speed: 10
  strength: 15
  dexterity: 10
  constitution: 15
  intelligence: 6
  wisdom: 12
  charisma: 7
  proficiency: 2
  edition: 2014
  size: large
  challenge: '1'
  xp: 200
  hit_dice: 3
  hit_die: 10
  flies: true
  traits: [pack_tactics]
  attacks:
    - {name: beak, to_hit: 4, damage: 2d4+2, type: piercing}
    - {name: talons, to_hit: 4, damage: 2d6+2, type: slashing}
  multiattack:
    - [beak, talons]

giant-wasp:
  type: beast
  max_hp: 13
  ac: 12
  speed: 10
  strength: 10
  dexterity: 14
  constitution: 10
  intelligence: 1
  wisdom: 10
  charisma: 3
  proficiency: 2
  edition: 2014
  challenge: 1/2
  xp: 100
  hit_dice: 3
  flies: true
  attacks:
    - {name: sting, to_hit: 4, damage: 1d6+2, type: piercing, on_hit: [{save: constitution, dc: 11, damage: 3d6, type: poison, half: true, at_zero: [poisoned, paralyzed]}]}

giant-weasel:
  type: beast
  max_hp: 9
  ac: 13
  speed: 40
  strength: 11
  dexterity: 16
  constitution: 10
  intelligence: 4
  wisdom: 12
  charisma: 5
  proficiency: 2
  edition: 2014
  challenge: 1/8
  xp: 25
  hit_dice: 2
  attacks:
    - {name: bite, to_hit: 5, damage: 1d4+3, type: piercing}

giant-wolf-spider:
  type: beast
  max_hp: 11
  ac: 13
  speed: 40
  strength: 12
  dexterity: 16
  constitution: 13
  intelligence: 3
  wisdom: 12
  charisma: 4
  proficiency: 2
  edition: 2014
  challenge: 1/4
  xp: 50
  hit_dice: 2
  traits: [blindsight]
  attacks:
    - {name: bite, to_hit: 3, damage: 1d6+1, type: piercing, on_hit: [{save: constitution, dc: 11, damage: 2d6, type: poison, half: true, at_zero: [poisoned, paralyzed]}]}

gibbering-mouther:
  type: aberration
  max_hp: 67
  ac: 9
  speed: 10
  strength: 10
  dexterity: 8
  constitution: 16
  intelligence: 3
  wisdom: 10
  charisma: 6
  proficiency: 2
  edition: 2014
  challenge: '2'
  xp: 450
  hit_dice: 9
  condition_immunities: [prone]
  attacks:
    - {name: bites, to_hit: 2, damage: 5d6, type: piercing, on_hit: [{save: strength, dc: 10, conditions: [prone], up_to_size: medium}]}
  multiattack:
    - [bites, blinding spittle]
  powers:
    - {name: blinding spittle, recharge: 5, area: sphere, feet: 5, effects: [{save: dexterity, dc: 13, conditions: [blinded], rounds: 1, ends_at: source_turn_ends}]}
  not_modelled: [Aberrant Ground, Gibbering]

glabrezu:
  type: fiend
  max_hp: 157
  ac: 17
  speed: 40
  strength: 20
  dexterity: 15
  constitution: 21
  intelligence: 19
  wisdom: 17
  charisma: 16
  proficiency: 4
  saves: [strength, constitution, wisdom, charisma]
  resistances: [cold, fire, lightning, bludgeoning unless magical, piercing unless magical, slashing unless magical]
  immunities: [poison]
  edition: 2014
  size: large
  challenge: '9'
  xp: 5000
  hit_dice: 15
  hit_die: 10
  condition_immunities: [poisoned]
  traits: [magic_resistance, truesight]
  spellcasting: intelligence
  spell_dc: 16
  innate_spells:
    - {spell: darkness}
    - {spell: dispel magic}
    - {spell: confusion, per_day: 1}
    - {spell: power word stun, per_day: 1}
  attacks:
    - {name: pincer, to_hit: 9, damage: 2d10+5, type: bludgeoning, reach: 10, on_hit: [{conditions: [grappled], escape_dc: 15, max_held: 2, up_to_size: medium}]}
    - {name: fist, to_hit: 9, damage: 2d4+2, type: bludgeoning}
  multiattack:
    - [pincer, pincer, fist, fist]
  not_modelled: ['spell: fly', part of Multiattack]

gladiator:
  type: humanoid
  max_hp: 112
  ac: 16
  speed: 30
  strength: 18
  dexterity: 15
  constitution: 16
  intelligence: 10
  wisdom: 12
  charisma: 15
  proficiency: 3
  saves: [strength, dexterity, constitution]
  edition: 2014
  challenge: '5'
  xp: 1800
  hit_dice: 15
  steeled_against: [frightened]
  parry: 3
  attacks:
    - {name: spear, to_hit: 7, damage: 2d6+4, type: piercing, versatile: 2d8+4, range: 20, long_range: 60}
    - {name: shield bash, to_hit: 7, damage: 2d4+4, type: bludgeoning, on_hit: [{save: strength, dc: 15, conditions: [prone], up_to_size: medium}]}
  multiattack:
    - [spear, spear, spear]
    - [shield bash, shield bash, shield bash]
    - [spear, spear]

gnoll:
  type: humanoid
  max_hp: 22
  ac: 15
  speed: 30
  strength: 14
  dexterity: 12
  constitution: 11
  intelligence: 6
  wisdom: 10
  charisma: 7
  proficiency: 2
  edition: 2014
  challenge: 1/2
  xp: 100
  hit_dice: 5
  traits: [rampage]
  attacks:
    - {name: bite, to_hit: 4, damage: 1d4+2, type: piercing}
    - {name: spear, to_hit: 4, damage: 1d6+2, type: piercing, versatile: 1d8+2, range: 20, long_range: 60}
    - {name: longbow, to_hit: 3, damage: 1d8+1, type: piercing, ranged: true, range: 150, long_range: 600}

goat:
  type: beast
  max_hp: 4
  ac: 10
  speed: 40
  strength: 12
  dexterity: 10
  constitution: 11
  intelligence: 2
  wisdom: 10
  charisma: 5
  proficiency: 2
  edition: 2014
  challenge: '0'
  xp: 10
  hit_dice: 1
  steeled_against: [prone]
  attacks:
    - {name: ram, to_hit: 3, damage: 1d4+1, type: bludgeoning, charge: [{damage: 1d4, type: bludgeoning}, {save: strength, dc: 10, conditions: [prone]}]}

goblin:
  type: humanoid
  max_hp: 7
  ac: 15
  speed: 30
  strength: 8
  dexterity: 14
  constitution: 10
  intelligence: 10
  wisdom: 8
  charisma: 8
  proficiency: 2
  edition: 2014
  size: small
  challenge: 1/4
  xp: 50
  hit_dice: 2
  hit_die: 6
  hides: 6
  attacks:
    - {name: scimitar, to_hit: 4, damage: 1d6+2, type: slashing}
    - {name: shortbow, to_hit: 4, damage: 1d6+2, type: piercing, ranged: true, range: 80, long_range: 320}

gold-dragon-wyrmling:
  type: dragon
  max_hp: 60
  ac: 17
  speed: 30
  strength: 19
  dexterity: 14
  constitution: 17
  intelligence: 14
  wisdom: 11
  charisma: 16
  proficiency: 2
  saves: [dexterity, constitution, wisdom, charisma]
  immunities: [fire]
  edition: 2014
  challenge: '3'
  xp: 700
  hit_dice: 8
  flies: true
  traits: [blindsight]
  attacks:
    - {name: bite, to_hit: 6, damage: 1d10+4, type: piercing}
  powers:
    - {name: fire breath, recharge: 5, shares: breath weapons, area: cone, feet: 15, effects: [{save: dexterity, dc: 13, damage: 4d10, type: fire, half: true}]}
    - {name: weakening breath, recharge: 5, shares: breath weapons, area: cone, feet: 15, effects: [{save: strength, dc: 13, conditions: [weakened], rounds: 10, save_ends: true}]}

gorgon:
  type: monstrosity
  max_hp: 114
  ac: 19
  speed: 40
  strength: 20
  dexterity: 11
  constitution: 18
  intelligence: 2
  wisdom: 12
  charisma: 7
  proficiency: 3
  edition: 2014
  size: large
  challenge: '5'
  xp: 1800
  hit_dice: 12
  hit_die: 10
  condition_immunities: [petrified]
  attacks:
    - {name: gore, to_hit: 8, damage: 2d12+5, type: piercing, charge: [{save: strength, dc: 16, conditions: [prone]}], follow_up: hooves}
    - {name: hooves, to_hit: 8, damage: 2d10+5, type: bludgeoning}
  powers:
    - {name: petrifying breath, recharge: 5, area: cone, feet: 30, effects: [{save: constitution, dc: 13, conditions: [restrained], save_ends: true, worsens_to: petrified}]}

gray-ooze:
  type: ooze
  max_hp: 22
  ac: 8
  speed: 10
  strength: 12
  dexterity: 6
  constitution: 16
  intelligence: 1
  wisdom: 6
  charisma: 2
  proficiency: 2
  resistances: [acid, cold, fire]
  edition: 2014
  challenge: 1/2
  xp: 100
  hit_dice: 3
  condition_immunities: [blinded, charmed, deafened, exhaustion, frightened, prone]
  traits: [blindsight]
  attacks:
    - {name: pseudopod, to_hit: 3, damage: 1d6+1, type: bludgeoning, extra: [{damage: 2d6, type: acid}]}
  not_modelled: [part of Pseudopod, Corrode Metal]

green-dragon-wyrmling:
  type: dragon
  max_hp: 38
  ac: 17
  speed: 30
  strength: 15
  dexterity: 12
  constitution: 13
  intelligence: 14
  wisdom: 11
  charisma: 13
  proficiency: 2
  saves: [dexterity, constitution, wisdom, charisma]
  immunities: [poison]
  edition: 2014
  challenge: '2'
  xp: 450
  hit_dice: 7
  flies: true
  condition_immunities: [poisoned]
  traits: [blindsight]
  attacks:
    - {name: bite, to_hit: 4, damage: 1d10+2, type: piercing, extra: [{damage: 1d6, type: poison}]}
  powers:
    - {name: poison breath, recharge: 5, area: cone, feet: 15, effects: [{save: constitution, dc: 11, damage: 6d6, type: poison, half: true}]}

green-hag:
  type: fey
  max_hp: 82
  ac: 17
  speed: 30
  strength: 18
  dexterity: 12
  constitution: 16
  intelligence: 13
  wisdom: 14
  charisma: 14
  proficiency: 2
  edition: 2014
  challenge: '3'
  xp: 700
  hit_dice: 11
  traits: [turns_invisible]
  spellcasting: charisma
  spell_dc: 12
  innate_spells:
    - {spell: vicious mockery}
  attacks:
    - {name: claws, to_hit: 6, damage: 2d8+4, type: slashing}

grick:
  type: monstrosity
  max_hp: 27
  ac: 14
  speed: 30
  strength: 14
  dexterity: 14
  constitution: 11
  intelligence: 3
  wisdom: 14
  charisma: 5
  proficiency: 2
  resistances: [bludgeoning unless magical, piercing unless magical, slashing unless magical]
  edition: 2014
  challenge: '2'
  xp: 450
  hit_dice: 6
  attacks:
    - {name: tentacles, to_hit: 4, damage: 2d6+2, type: slashing, on_hit_attack: beak}
    - {name: beak, to_hit: 4, damage: 1d6+2, type: piercing}

griffon:
  type: monstrosity
  max_hp: 59
  ac: 12
  speed: 30
  strength: 18
  dexterity: 15
  constitution: 16
  intelligence: 2
  wisdom: 13
  charisma: 8
  proficiency: 2
  edition: 2014
  size: large
  challenge: '2'
  xp: 450
  hit_dice: 7
  hit_die: 10
  flies: true
  attacks:
    - {name: beak, to_hit: 6, damage: 1d8+4, type: piercing}
    - {name: claws, to_hit: 6, damage: 2d6+4, type: slashing}
  multiattack:
    - [beak, claws]

grimlock:
  type: humanoid
  max_hp: 11
  ac: 11
  speed: 30
  strength: 16
  dexterity: 12
  constitution: 12
  intelligence: 9
  wisdom: 8
  charisma: 6
  proficiency: 2
  edition: 2014
  challenge: 1/4
  xp: 50
  hit_dice: 2
  condition_immunities: [blinded]
  traits: [blindsight]
  attacks:
    - {name: spiked bone club, to_hit: 5, damage: 1d4+3, type: bludgeoning, extra: [{damage: 1d4, type: piercing}]}

guard:
  type: humanoid
  max_hp: 11
  ac: 16
  speed: 30
  strength: 13
  dexterity: 12
  constitution: 12
  intelligence: 10
  wisdom: 11
  charisma: 10
  proficiency: 2
  edition: 2014
  challenge: 1/8
  xp: 25
  hit_dice: 2
  attacks:
    - {name: spear, to_hit: 3, damage: 1d6+1, type: piercing, versatile: 1d8+1, range: 20, long_range: 60}

guardian-naga:
  type: monstrosity
  max_hp: 127
  ac: 18
  speed: 40
  strength: 19
  dexterity: 18
  constitution: 16
  intelligence: 16
  wisdom: 19
  charisma: 18
  proficiency: 4
  saves: [dexterity, constitution, intelligence, wisdom, charisma]
  immunities: [poison]
  edition: 2014
  size: large
  challenge: '10'
  xp: 5900
  hit_dice: 15
  hit_die: 10
  condition_immunities: [charmed, poisoned]
  spell_slots: [4, 3, 3, 3, 2, 1]
  spellcasting: wisdom
  caster_level: 11
  spell_dc: 16
  spell_attack: 8
  spells: [sacred flame, command, cure wounds, shield of faith, hold person, bestow curse, banishment, freedom of movement, flame strike]
  attacks:
    - {name: bite, to_hit: 8, damage: 1d8+4, type: piercing, reach: 10, on_hit: [{save: constitution, dc: 15, damage: 10d8, type: poison, half: true}]}
    - {name: spit poison, to_hit: 8, damage: 0, ranged: true, range: 15, long_range: 30, on_hit: [{save: constitution, dc: 15, damage: 10d8, type: poison, half: true}]}
  not_modelled: ['spell: calm emotions', 'spell: true seeing']

gynosphinx:
  type: monstrosity
  max_hp: 136
  ac: 17
  speed: 40
  strength: 18
  dexterity: 15
  constitution: 16
  intelligence: 18
  wisdom: 18
  charisma: 18
  proficiency: 4
  resistances: [bludgeoning unless magical, piercing unless magical, slashing unless magical]
  immunities: [psychic]
  edition: 2014
  size: large
  challenge: '11'
  xp: 7200
  hit_dice: 16
  hit_die: 10
  flies: true
  condition_immunities: [charmed, frightened]
  traits: [truesight]
  spell_slots: [4, 3, 3, 3, 1]
  spellcasting: intelligence
  caster_level: 9
  spell_dc: 16
  spell_attack: 8
  spells: [shield, darkness, dispel magic, banishment, greater invisibility]
  attacks:
    - {name: claw, to_hit: 8, damage: 2d8+4, type: slashing, magical: true}
  multiattack:
    - [claw, claw]
  legendary_actions:
    - {name: claw attack, attack: claw}
  not_modelled: ['spell: suggestion', Teleport, Cast a Spell]

half-red-dragon-veteran:
  type: humanoid
  max_hp: 65
  ac: 18
  speed: 30
  strength: 16
  dexterity: 13
  constitution: 14
  intelligence: 10
  wisdom: 11
  charisma: 10
  proficiency: 3
  resistances: [fire]
  edition: 2014
  challenge: '5'
  xp: 1800
  hit_dice: 10
  traits: [blindsight]
  attacks:
    - {name: longsword, to_hit: 5, damage: 1d8+3, type: slashing, versatile: 1d10+3}
    - {name: shortsword, to_hit: 5, damage: 1d6+3, type: piercing}
    - {name: heavy crossbow, to_hit: 3, damage: 1d10+1, type: piercing, ranged: true, range: 100, long_range: 400}
  multiattack:
    - [longsword, longsword, shortsword]
  powers:
    - {name: fire breath, recharge: 5, area: cone, feet: 15, effects: [{save: dexterity, dc: 15, damage: 7d6, type: fire, half: true}]}

harpy:
  type: monstrosity
  max_hp: 38
  ac: 11
  speed: 20
  strength: 12
  dexterity: 13
  constitution: 12
  intelligence: 7
  wisdom: 10
  charisma: 13
  proficiency: 2
  edition: 2014
  challenge: '1'
  xp: 200
  hit_dice: 7
  flies: true
  attacks:
    - {name: claws, to_hit: 3, damage: 2d4+1, type: slashing}
    - {name: club, to_hit: 3, damage: 1d4+1, type: bludgeoning}
  multiattack:
    - [claws, club]
  not_modelled: [Luring Song]

hawk:
  type: beast
  max_hp: 1
  ac: 13
  speed: 10
  strength: 5
  dexterity: 16
  constitution: 8
  intelligence: 2
  wisdom: 14
  charisma: 6
  proficiency: 2
  edition: 2014
  size: tiny
  challenge: '0'
  xp: 10
  hit_dice: 1
  hit_die: 4
  flies: true
  attacks:
    - {name: talons, to_hit: 5, damage: 1, type: slashing}

hell-hound:
  type: fiend
  max_hp: 45
  ac: 15
  speed: 50
  strength: 17
  dexterity: 12
  constitution: 14
  intelligence: 6
  wisdom: 13
  charisma: 6
  proficiency: 2
  immunities: [fire]
  edition: 2014
  challenge: '3'
  xp: 700
  hit_dice: 7
  traits: [pack_tactics]
  attacks:
    - {name: bite, to_hit: 5, damage: 1d8+3, type: piercing, extra: [{damage: 2d6, type: fire}]}
  powers:
    - {name: fire breath, recharge: 5, area: cone, feet: 15, effects: [{save: dexterity, dc: 12, damage: 6d6, type: fire, half: true}]}

hezrou:
  type: fiend
  max_hp: 136
  ac: 16
  speed: 30
  strength: 19
  dexterity: 17
  constitution: 20
  intelligence: 5
  wisdom: 12
  charisma: 13
  proficiency: 3
  saves: [strength, constitution, wisdom]
  resistances: [cold, fire, lightning, bludgeoning unless magical, piercing unless magical, slashing unless magical]
  immunities: [poison]
  edition: 2014
  size: large
  challenge: '8'
  xp: 3900
  hit_dice: 13
  hit_die: 10
  condition_immunities: [poisoned]
  traits: [magic_resistance]
  attacks:
    - {name: bite, to_hit: 7, damage: 2d10+4, type: piercing}
    - {name: claws, to_hit: 7, damage: 2d6+4, type: slashing}
  multiattack:
    - [bite, claws, claws]
  auras:
    - {name: stench, area: around, feet: 10, once: true, effects: [{save: constitution, dc: 14, conditions: [poisoned], rounds: 1, ends_at: target_turn_starts}]}

hill-giant:
  type: giant
  max_hp: 105
  ac: 13
  speed: 40
  strength: 21
  dexterity: 8
  constitution: 19
  intelligence: 5
  wisdom: 9
  charisma: 6
  proficiency: 3
  edition: 2014
  size: huge
  challenge: '5'
  xp: 1800
  hit_dice: 10
  hit_die: 12
  attacks:
    - {name: greatclub, to_hit: 8, damage: 3d8+5, type: bludgeoning, reach: 10}
    - {name: rock, to_hit: 8, damage: 3d10+5, type: bludgeoning, ranged: true, range: 60, long_range: 240}
  multiattack:
    - [greatclub, greatclub]

hippogriff:
  type: monstrosity
  max_hp: 19
  ac: 11
  speed: 40
  strength: 17
  dexterity: 13
  constitution: 13
  intelligence: 2
  wisdom: 12
  charisma: 8
  proficiency: 2
  edition: 2014
  size: large
  challenge: '1'
  xp: 200
  hit_dice: 3
  hit_die: 10
  flies: true
  attacks:
    - {name: beak, to_hit: 5, damage: 1d10+3, type: piercing}
    - {name: claws, to_hit: 5, damage: 2d6+3, type: slashing}
  multiattack:
    - [beak, claws]

hobgoblin:
  type: humanoid
  max_hp: 11
  ac: 18
  speed: 30
  strength: 13
  dexterity: 12
  constitution: 12
  intelligence: 10
  wisdom: 10
  charisma: 9
  proficiency: 2
  edition: 2014
  challenge: 1/2
  xp: 100
  hit_dice: 2
  martial_advantage: 2d6
  attacks:
    - {name: longsword, to_hit: 3, damage: 1d8+1, type: slashing, versatile: 1d10+1}
    - {name: longbow, to_hit: 3, damage: 1d8+1, type: piercing, ranged: true, range: 150, long_range: 600}

homunculus:
  type: construct
  max_hp: 5
  ac: 13
  speed: 20
  strength: 4
  dexterity: 15
  constitution: 11
  intelligence: 10
  wisdom: 10
  charisma: 7
  proficiency: 2
  immunities: [poison]
  edition: 2014
  size: tiny
  challenge: '0'
  xp: 10
  hit_dice: 2
  hit_die: 4
  flies: true
  condition_immunities: [charmed, poisoned]
  attacks:
    - {name: bite, to_hit: 4, damage: 1, type: piercing, on_hit: [{save: constitution, dc: 10, conditions: [poisoned], rounds: 10, badly_failed: [unconscious]}]}

horned-devil:
  type: fiend
  max_hp: 178
  ac: 18
  speed: 20
  strength: 22
  dexterity: 17
  constitution: 21
  intelligence: 12
  wisdom: 16
  charisma: 17
  proficiency: 4
  saves: [strength, dexterity, wisdom, charisma]
  resistances: [cold, bludgeoning unless magical or silvered, piercing unless magical or silvered, slashing unless magical or silvered]
  immunities: [fire, poison]
  edition: 2014
  size: large
  challenge: '11'
  xp: 7200
  hit_dice: 17
  hit_die: 10
  flies: true
  condition_immunities: [poisoned]
  traits: [magic_resistance]
  attacks:
    - {name: fork, to_hit: 10, damage: 2d8+6, type: piercing, reach: 10}
    - {name: tail, to_hit: 10, damage: 1d8+6, type: piercing, reach: 10}
    - {name: hurl flame, to_hit: 7, damage: 4d6, type: fire, spell: true, ranged: true, range: 150}
  multiattack:
    - [fork, fork, tail]
    - [hurl flame, fork, tail]
    - [fork, fork, hurl flame]
    - [hurl flame, hurl flame, hurl flame]
  not_modelled: [part of Tail, Devil's Sight]

hunter-shark:
  type: beast
  max_hp: 45
  ac: 12
  speed: 40
  strength: 18
  dexterity: 13
  constitution: 15
  intelligence: 1
  wisdom: 10
  charisma: 4
  proficiency: 2
  edition: 2014
  size: large
  challenge: '2'
  xp: 450
  hit_dice: 6
  hit_die: 10
  traits: [blindsight, blood_frenzy]
  attacks:
    - {name: bite, to_hit: 6, damage: 2d8+4, type: piercing}

hydra:
  type: monstrosity
  max_hp: 172
  ac: 15
  speed: 30
  strength: 20
  dexterity: 12
  constitution: 20
  intelligence: 2
  wisdom: 10
  charisma: 7
  proficiency: 3
  edition: 2014
  size: huge
  challenge: '8'
  xp: 3900
  hit_dice: 15
  hit_die: 12
  traits: [reactive]
  attacks:
    - {name: bite, to_hit: 8, damage: 1d10+5, type: piercing, reach: 10}
  multiattack:
    - [bite, bite, bite, bite, bite]
  not_modelled: [Multiple Heads]

hyena:
  type: beast
  max_hp: 5
  ac: 11
  speed: 50
  strength: 11
  dexterity: 13
  constitution: 12
  intelligence: 2
  wisdom: 12
  charisma: 5
  proficiency: 2
  edition: 2014
  challenge: '0'
  xp: 10
  hit_dice: 1
  traits: [pack_tactics]
  attacks:
    - {name: bite, to_hit: 2, damage: 1d6, type: piercing}

ice-devil:
  type: fiend
  max_hp: 180
  ac: 18
  speed: 40
  strength: 21
  dexterity: 14
  constitution: 18
  intelligence: 18
  wisdom: 15
  charisma: 18
  proficiency: 5
  saves: [dexterity, constitution, wisdom, charisma]
  resistances: [bludgeoning unless magical or silvered, piercing unless magical or silvered, slashing unless magical or silvered]
  immunities: [cold, fire, poison]
  edition: 2014
  size: large
  challenge: '14'
  xp: 11500
  hit_dice: 19
  hit_die: 10
  condition_immunities: [poisoned]
  traits: [blindsight, magic_resistance]
  attacks:
    - {name: bite, to_hit: 10, damage: 2d6+5, type: piercing, extra: [{damage: 3d6, type: cold}]}
    - {name: claws, to_hit: 10, damage: 2d4+5, type: slashing, extra: [{damage: 3d6, type: cold}]}
    - {name: tail, to_hit: 10, damage: 2d6+5, type: bludgeoning, extra: [{damage: 3d6, type: cold}], reach: 10}
  multiattack:
    - [bite, claws, tail]
  not_modelled: [Wall of Ice, Devil's Sight]

ice-mephit:
  type: elemental
  max_hp: 21
  ac: 11
  speed: 30
  strength: 7
  dexterity: 13
  constitution: 10
  intelligence: 9
  wisdom: 11
  charisma: 12
  proficiency: 2
  vulnerabilities: [bludgeoning, fire]
  immunities: [cold, poison]
  edition: 2014
  size: small
  challenge: 1/2
  xp: 100
  hit_dice: 6
  hit_die: 6
  flies: true
  condition_immunities: [poisoned]
  on_death:
    - {name: death burst, area: around, feet: 5, effects: [{save: dexterity, dc: 10, damage: 1d8, type: slashing, half: true}]}
  spellcasting: charisma
  innate_spells:
    - {spell: fog cloud, per_day: 1}
  attacks:
    - {name: claws, to_hit: 3, damage: 1d4+1, type: slashing, extra: [{damage: 1d4, type: cold}]}
  powers:
    - {name: frost breath, recharge: 6, area: cone, feet: 15, effects: [{save: dexterity, dc: 10, damage: 2d4, type: cold, half: true}]}

imp:
  type: fiend
  max_hp: 10
  ac: 13
  speed: 20
  strength: 6
  dexterity: 17
  constitution: 13
  intelligence: 11
  wisdom: 12
  charisma: 14
  proficiency: 2
  resistances: [cold, bludgeoning unless magical or silvered, piercing unless magical or silvered, slashing unless magical or silvered]
  immunities: [fire, poison]
  edition: 2014
  size: tiny
  challenge: '1'
  xp: 200
  hit_dice: 3
  hit_die: 4
  flies: true
  condition_immunities: [poisoned]
  traits: [magic_resistance, turns_invisible]
  attacks:
    - {name: sting (bite in beast form), to_hit: 5, damage: 1d4+3, type: piercing, on_hit: [{save: constitution, dc: 11, damage: 3d6, type: poison, half: true}]}
  not_modelled: [Devil's Sight]

invisible-stalker:
  type: elemental
  max_hp: 104
  ac: 14
  speed: 50
  strength: 16
  dexterity: 19
  constitution: 14
  intelligence: 10
  wisdom: 15
  charisma: 11
  proficiency: 3
  resistances: [bludgeoning unless magical, piercing unless magical, slashing unless magical]
  immunities: [poison]
  edition: 2014
  challenge: '6'
  xp: 2300
  hit_dice: 16
  flies: true
  condition_immunities: [exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
  conditions: [invisible]
  attacks:
    - {name: slam, to_hit: 6, damage: 2d6+3, type: bludgeoning}
  multiattack:
    - [slam, slam]

iron-golem:
  type: construct
  max_hp: 210
  ac: 20
  speed: 30
  strength: 24
  dexterity: 9
  constitution: 20
  intelligence: 3
  wisdom: 11
  charisma: 1
  proficiency: 5
  immunities: [fire, poison, psychic, bludgeoning unless magical or adamantine, piercing unless magical or adamantine, slashing unless magical or adamantine]
  edition: 2014
  size: large
  challenge: '16'
  xp: 15000
  hit_dice: 20
  hit_die: 10
  condition_immunities: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
  absorbs: [fire]
  traits: [immutable_form, magic_resistance]
  attacks:
    - {name: slam, to_hit: 13, damage: 3d8+7, type: bludgeoning, magical: true}
    - {name: sword, to_hit: 13, damage: 3d10+7, type: slashing, reach: 10, magical: true}
  multiattack:
    - [slam, slam]
    - [sword, sword]
  powers:
    - {name: poison breath, recharge: 6, area: cone, feet: 15, effects: [{save: constitution, dc: 19, damage: 10d8, type: poison, half: true}]}

jackal:
  type: beast
  max_hp: 3
  ac: 12
  speed: 40
  strength: 8
  dexterity: 15
  constitution: 11
  intelligence: 3
  wisdom: 12
  charisma: 6
  proficiency: 2
  edition: 2014
  size: small
  challenge: '0'
  xp: 10
  hit_dice: 1
  hit_die: 6
  traits: [pack_tactics]
  attacks:
    - {name: bite, to_hit: 1, damage: 1d4-1, type: piercing}

killer-whale:
  type: beast
  max_hp: 90
  ac: 12
  speed: 60
  strength: 19
  dexterity: 10
  constitution: 13
  intelligence: 3
  wisdom: 12
  charisma: 7
  proficiency: 2
  edition: 2014
  size: huge
  challenge: '3'
  xp: 700
  hit_dice: 12
  hit_die: 12
  traits: [blindsight]
  attacks:
    - {name: bite, to_hit: 6, damage: 5d6+4, type: piercing}

knight:
  type: humanoid
  max_hp: 52
  ac: 18
  speed: 30
  strength: 16
  dexterity: 11
  constitution: 14
  intelligence: 11
  wisdom: 11
  charisma: 15
  proficiency: 2
  saves: [constitution, wisdom]
  edition: 2014
  challenge: '3'
  xp: 700
  hit_dice: 8
  steeled_against: [frightened]
  parry: 2
  attacks:
    - {name: greatsword, to_hit: 5, damage: 2d6+3, type: slashing}
    - {name: heavy crossbow, to_hit: 2, damage: 1d10, type: piercing, ranged: true, range: 100, long_range: 400}
  multiattack:
    - [greatsword, greatsword]
  powers:
    - {name: leadership, per_day: 1, area: around, feet: 30, for_friends: true, effects: [{conditions: [blessed], rounds: 10}]}

kobold:
  type: humanoid
  max_hp: 5
  ac: 12
  speed: 30
  strength: 7
  dexterity: 15
  constitution: 9
  intelligence: 8
  wisdom: 7
  charisma: 8
  proficiency: 2
  edition: 2014
  size: small
  challenge: 1/8
  xp: 25
  hit_dice: 2
  hit_die: 6
  traits: [pack_tactics, sunlight_sensitivity]
  attacks:
    - {name: dagger, to_hit: 4, damage: 1d4+2, type: piercing}
    - {name: sling, to_hit: 4, damage: 1d4+2, type: bludgeoning, ranged: true, range: 30, long_range: 120}

kraken:
  type: monstrosity
  max_hp: 472
  ac: 18
  speed: 20
  strength: 30
  dexterity: 11
  constitution: 25
  intelligence: 22
  wisdom: 18
  charisma: 20
  proficiency: 7
  saves: [strength, dexterity, constitution, intelligence, wisdom]
  immunities: [lightning, bludgeoning unless magical, piercing unless magical, slashing unless magical]
  edition: 2014
  size: gargantuan
  challenge: '23'
  xp: 50000
  hit_dice: 27
  hit_die: 20
  condition_immunities: [frightened, paralyzed]
  traits: [truesight]
  attacks:
    - {name: bite, to_hit: 17, damage: 3d8+10, type: piercing}
    - {name: tentacle, to_hit: 17, damage: 3d6+10, type: bludgeoning, reach: 30, on_hit: [{conditions: [grappled, restrained], escape_dc: 18, max_held: 10}]}
  multiattack:
    - [tentacle, tentacle, tentacle]
  powers:
    - {name: lightning storm, targets: 3, magical: true, effects: [{save: dexterity, dc: 23, damage: 4d10, type: lightning, half: true}]}
  legendary_actions:
    - {name: tentacle attack or fling, attack: tentacle}
    - {name: lightning storm, cost: 2, attack: lightning storm}
  not_modelled: [Tentacle Attack Or Fling, part of Bite, Fling, Freedom of Movement, Ink Cloud]

lamia:
  type: monstrosity
  max_hp: 97
  ac: 13
  speed: 30
  strength: 16
  dexterity: 13
  constitution: 15
  intelligence: 14
  wisdom: 15
  charisma: 16
  proficiency: 2
  edition: 2014
  size: large
  challenge: '4'
  xp: 1100
  hit_dice: 13
  hit_die: 10
  spellcasting: charisma
  spell_dc: 13
  innate_spells:
    - {spell: charm person, per_day: 3}
    - {spell: mirror image, per_day: 3}
  attacks:
    - {name: claws, to_hit: 5, damage: 2d10+3, type: slashing}
    - {name: dagger, to_hit: 5, damage: 1d4+3, type: piercing}
    - {name: intoxicating touch, to_hit: 5, damage: 0, spell: true}
  multiattack:
    - [claws, dagger]
    - [claws, intoxicating touch]
  not_modelled: ['spell: suggestion', part of Intoxicating Touch]

lemure:
  type: fiend
  max_hp: 13
  ac: 7
  speed: 15
  strength: 10
  dexterity: 5
  constitution: 11
  intelligence: 1
  wisdom: 11
  charisma: 3
  proficiency: 2
  resistances: [cold]
  immunities: [fire, poison]
  edition: 2014
  challenge: '0'
  xp: 10
  hit_dice: 3
  condition_immunities: [charmed, frightened, poisoned]
  attacks:
    - {name: fist, to_hit: 3, damage: 1d4, type: bludgeoning}
  not_modelled: [Devil's Sight]

lich:
  type: undead
  max_hp: 135
  ac: 17
  speed: 30
  strength: 11
  dexterity: 16
  constitution: 16
  intelligence: 20
  wisdom: 14
  charisma: 16
  proficiency: 7
  saves: [constitution, intelligence, wisdom]
  resistances: [cold, lightning, necrotic]
  immunities: [poison, bludgeoning unless magical, piercing unless magical, slashing unless magical]
  edition: 2014
  challenge: '21'
  xp: 33000
  hit_dice: 18
  condition_immunities: [charmed, exhaustion, frightened, paralyzed, poisoned]
  traits: [truesight, turn_resistance]
  legendary_resistances: 3
  spell_slots: [4, 3, 3, 3, 3, 1, 1, 1, 1]
  spellcasting: intelligence
  caster_level: 18
  spell_dc: 20
  spell_attack: 12
  spells: [ray of frost, magic missile, shield, thunderwave, acid arrow, invisibility, mirror image, counterspell, dispel magic, fireball, blight, dimension door, cloudkill, disintegrate, globe of invulnerability, finger of death, dominate monster, power word stun, power word kill]
  attacks:
    - {name: paralyzing touch, to_hit: 12, damage: 3d6, type: cold, spell: true, on_hit: [{save: constitution, dc: 18, conditions: [paralyzed], rounds: 10, save_ends: true}]}
  legendary_actions:
    - {name: cantrip, cantrip: true}
    - {name: paralyzing touch, cost: 2, attack: paralyzing touch}
    - {name: frightening gaze, cost: 2, magical: true, once: true, effects: [{save: wisdom, dc: 18, conditions: [frightened], rounds: 10, save_ends: true}]}
    - {name: disrupt life, cost: 3, area: around, feet: 20, magical: true, effects: [{save: constitution, dc: 18, damage: 6d6, type: necrotic, half: true, spares_types: [undead]}]}
  not_modelled: ['spell: plane shift']

lion:
  type: beast
  max_hp: 26
  ac: 12
  speed: 50
  strength: 17
  dexterity: 15
  constitution: 13
  intelligence: 3
  wisdom: 12
  charisma: 8
  proficiency: 2
  edition: 2014
  size: large
  challenge: '1'
  xp: 200
  hit_dice: 4
  hit_die: 10
  traits: [pack_tactics]
  attacks:
    - {name: bite, to_hit: 5, damage: 1d8+3, type: piercing}
    - {name: claw, to_hit: 5, damage: 1d6+3, type: slashing, charge: [{save: strength, dc: 13, conditions: [prone]}], follow_up: bite}

lizard:
  type: beast
  max_hp: 2
  ac: 10
  speed: 20
  strength: 2
  dexterity: 11
  constitution: 10
  intelligence: 1
  wisdom: 8
  charisma: 3
  proficiency: 2
  edition: 2014
  size: tiny
  challenge: '0'
  xp: 10
  hit_dice: 1
  hit_die: 4
  attacks:
    - {name: bite, to_hit: 0, damage: 1, type: piercing}

lizardfolk:
  type: humanoid
  max_hp: 22
  ac: 15
  speed: 30
  strength: 15
  dexterity: 10
  constitution: 13
  intelligence: 7
  wisdom: 12
  charisma: 7
  proficiency: 2
  edition: 2014
  challenge: 1/2
  xp: 100
  hit_dice: 4
  attacks:
    - {name: bite, to_hit: 4, damage: 1d6+2, type: piercing}
    - {name: heavy club, to_hit: 4, damage: 1d6+2, type: bludgeoning}
    - {name: javelin, to_hit: 4, damage: 1d6+2, type: piercing, range: 30, long_range: 120}
    - {name: spiked shield, to_hit: 4, damage: 1d6+2, type: piercing}
  multiattack:
    - [bite, heavy club]
    - [bite, javelin]
    - [bite, spiked shield]
    - [heavy club, javelin]
    - [heavy club, spiked shield]
    - [javelin, spiked shield]

mage:
  type: humanoid
  max_hp: 40
  ac: 15
  speed: 30
  strength: 9
  dexterity: 14
  constitution: 11
  intelligence: 17
  wisdom: 12
  charisma: 11
  proficiency: 3
  saves: [intelligence, wisdom]
  edition: 2014
  challenge: '6'
  xp: 2300
  hit_dice: 9
  spell_slots: [4, 3, 3, 3, 1]
  spellcasting: intelligence
  caster_level: 9
  spell_dc: 14
  spell_attack: 6
  spells: [fire bolt, mage armor, magic missile, shield, misty step, counterspell, fireball, greater invisibility, ice storm, cone of cold]
  attacks:
    - {name: dagger, to_hit: 5, damage: 1d4+2, type: piercing, range: 20, long_range: 60}
  not_modelled: ['spell: suggestion', 'spell: fly']

magma-mephit:
  type: elemental
  max_hp: 22
  ac: 11
  speed: 30
  strength: 8
  dexterity: 12
  constitution: 12
  intelligence: 7
  wisdom: 10
  charisma: 10
  proficiency: 2
  vulnerabilities: [cold]
  immunities: [fire, poison]
  edition: 2014
  size: small
  challenge: 1/2
  xp: 100
  hit_dice: 5
  hit_die: 6
  flies: true
  condition_immunities: [poisoned]
  on_death:
    - {name: death burst, area: around, feet: 5, effects: [{save: dexterity, dc: 11, damage: 2d6, type: fire, half: true}]}
  spellcasting: charisma
  spell_dc: 10
  innate_spells:
    - {spell: heat metal, per_day: 1}
  attacks:
    - {name: claws, to_hit: 3, damage: 1d4+1, type: slashing, extra: [{damage: 1d4, type: fire}]}
  powers:
    - {name: fire breath, recharge: 6, area: cone, feet: 15, effects: [{save: dexterity, dc: 11, damage: 2d6, type: fire, half: true}]}

magmin:
  type: elemental
  max_hp: 9
  ac: 14
  speed: 30
  strength: 7
  dexterity: 15
  constitution: 12
  intelligence: 8
  wisdom: 11
  charisma: 10
  proficiency: 2
  resistances: [bludgeoning unless magical, piercing unless magical, slashing unless magical]
  immunities: [fire]
  edition: 2014
  size: small
  challenge: 1/2
  xp: 100
  hit_dice: 2
  hit_die: 6
  on_death:
    - {name: death burst, area: around, feet: 10, effects: [{save: dexterity, dc: 11, damage: 2d6, type: fire, half: true}]}
  attacks:
    - {name: touch, to_hit: 4, damage: 2d6, type: fire, on_hit: [{escape_dc: 0, ongoing: 1d6, ongoing_type: fire}]}

mammoth:
  type: beast
  max_hp: 126
  ac: 13
  speed: 40
  strength: 24
  dexterity: 9
  constitution: 21
  intelligence: 3
  wisdom: 11
  charisma: 6
  proficiency: 3
  edition: 2014
  size: huge
  challenge: '6'
  xp: 2300
  hit_dice: 11
  hit_die: 12
  attacks:
    - {name: gore, to_hit: 10, damage: 4d8+7, type: piercing, reach: 10, charge: [{save: strength, dc: 18, conditions: [prone]}], follow_up: stomp}
    - {name: stomp, to_hit: 10, damage: 4d10+7, type: bludgeoning, only_against: prone_foe}

manticore:
  type: monstrosity
  max_hp: 68
  ac: 14
  speed: 30
  strength: 17
  dexterity: 16
  constitution: 17
  intelligence: 7
  wisdom: 12
  charisma: 8
  proficiency: 2
  edition: 2014
  size: large
  challenge: '3'
  xp: 700
  hit_dice: 8
  hit_die: 10
  flies: true
  attacks:
    - {name: bite, to_hit: 5, damage: 1d8+3, type: piercing}
    - {name: claw, to_hit: 5, damage: 1d6+3, type: slashing}
    - {name: tail spike, to_hit: 5, damage: 1d8+3, type: piercing, ranged: true, range: 100, long_range: 200}
  multiattack:
    - [bite, claw, claw]
    - [tail spike, tail spike, tail spike]
  not_modelled: [Tail Spike Regrowth]

marilith:
  type: fiend
  max_hp: 189
  ac: 18
  speed: 40
  strength: 18
  dexterity: 20
  constitution: 20
  intelligence: 18
  wisdom: 16
  charisma: 20
  proficiency: 5
  saves: [strength, constitution, wisdom, charisma]
  resistances: [cold, fire, lightning, bludgeoning unless magical, piercing unless magical, slashing unless magical]
  immunities: [poison]
  edition: 2014
  size: large
  challenge: '16'
  xp: 15000
  hit_dice: 18
  hit_die: 10
  condition_immunities: [poisoned]
  traits: [magic_resistance, reactive, truesight]
  parry: 5
  attacks:
    - {name: longsword, to_hit: 9, damage: 2d8+4, type: slashing, magical: true}
    - {name: tail, to_hit: 9, damage: 2d10+4, type: bludgeoning, reach: 10, magical: true, sure_hit_on_held: true, busy_while_holding: true, on_hit: [{conditions: [grappled, restrained], escape_dc: 19, max_held: 1, up_to_size: medium}]}
  multiattack:
    - [longsword, longsword, longsword, longsword, longsword, longsword, tail]
  not_modelled: [Teleport]

mastiff:
  type: beast
  max_hp: 5
  ac: 12
  speed: 40
  strength: 13
  dexterity: 14
  constitution: 12
  intelligence: 3
  wisdom: 12
  charisma: 7
  proficiency: 2
  edition: 2014
  challenge: 1/8
  xp: 25
  hit_dice: 1
  attacks:
    - {name: bite, to_hit: 3, damage: 1d6+1, type: piercing, on_hit: [{save: strength, dc: 11, conditions: [prone]}]}

medusa:
  type: monstrosity
  max_hp: 127
  ac: 15
  speed: 30
  strength: 10
  dexterity: 15
  constitution: 16
  intelligence: 12
  wisdom: 13
  charisma: 15
  proficiency: 3
  edition: 2014
  challenge: '6'
  xp: 2300
  hit_dice: 17
  attacks:
    - {name: snake hair, to_hit: 5, damage: 1d4+2, type: piercing, extra: [{damage: 4d6, type: poison}]}
    - {name: shortsword, to_hit: 5, damage: 1d6+2, type: piercing}
    - {name: longbow, to_hit: 5, damage: 1d8+2, type: piercing, extra: [{damage: 2d6, type: poison}], ranged: true, range: 150, long_range: 600}
  multiattack:
    - [snake hair, shortsword, shortsword]
    - [longbow, longbow]
  not_modelled: [Petrifying Gaze]

merfolk:
  type: humanoid
  max_hp: 11
  ac: 11
  speed: 10
  strength: 10
  dexterity: 13
  constitution: 12
  intelligence: 11
  wisdom: 11
  charisma: 12
  proficiency: 2
  edition: 2014
  challenge: 1/8
  xp: 25
  hit_dice: 2
  attacks:
    - {name: spear, to_hit: 2, damage: 1d6, type: piercing, versatile: 1d8, range: 20, long_range: 60}

merrow:
  type: monstrosity
  max_hp: 45
  ac: 13
  speed: 10
  strength: 18
  dexterity: 10
  constitution: 15
  intelligence: 8
  wisdom: 10
  charisma: 9
  proficiency: 2
  edition: 2014
  size: large
  challenge: '2'
  xp: 450
  hit_dice: 6
  hit_die: 10
  attacks:
    - {name: bite, to_hit: 6, damage: 1d8+4, type: piercing}
    - {name: claws, to_hit: 6, damage: 2d4+4, type: slashing}
    - {name: harpoon, to_hit: 6, damage: 2d6+4, type: piercing, range: 20, long_range: 60}
  multiattack:
    - [bite, claws]
    - [bite, harpoon]

mimic:
  type: monstrosity
  max_hp: 58
  ac: 12
  speed: 15
  strength: 17
  dexterity: 12
  constitution: 15
  intelligence: 5
  wisdom: 13
  charisma: 8
  proficiency: 2
  immunities: [acid]
  edition: 2014
  challenge: '2'
  xp: 450
  hit_dice: 9
  condition_immunities: [prone]
  traits: [grappler]
  attacks:
    - {name: pseudopod, to_hit: 5, damage: 1d8+3, type: bludgeoning}
    - {name: bite, to_hit: 5, damage: 1d8+3, type: piercing, extra: [{damage: 1d8, type: acid}]}
  not_modelled: [part of Pseudopod, Adhesive (Object Form Only)]

minotaur:
  type: monstrosity
  max_hp: 76
  ac: 14
  speed: 40
  strength: 18
  dexterity: 11
  constitution: 16
  intelligence: 6
  wisdom: 16
  charisma: 9
  proficiency: 2
  edition: 2014
  size: large
  challenge: '3'
  xp: 700
  hit_dice: 9
  hit_die: 10
  traits: [reckless]
  attacks:
    - {name: greataxe, to_hit: 6, damage: 2d12+4, type: slashing}
    - {name: gore, to_hit: 6, damage: 2d8+4, type: piercing, charge: [{damage: 2d8, type: piercing}, {save: strength, dc: 14, conditions: [prone]}]}

minotaur-skeleton:
  type: undead
  max_hp: 67
  ac: 12
  speed: 40
  strength: 18
  dexterity: 11
  constitution: 15
  intelligence: 6
  wisdom: 8
  charisma: 5
  proficiency: 2
  vulnerabilities: [bludgeoning]
  immunities: [poison]
  edition: 2014
  size: large
  challenge: '2'
  xp: 450
  hit_dice: 9
  hit_die: 10
  condition_immunities: [exhaustion, poisoned]
  attacks:
    - {name: greataxe, to_hit: 6, damage: 2d12+4, type: slashing}
    - {name: gore, to_hit: 6, damage: 2d8+4, type: piercing, charge: [{damage: 2d8, type: piercing}, {save: strength, dc: 14, conditions: [prone]}]}

mule:
  type: beast
  max_hp: 11
  ac: 10
  speed: 40
  strength: 14
  dexterity: 10
  constitution: 13
  intelligence: 2
  wisdom: 10
  charisma: 5
  proficiency: 2
  edition: 2014
  challenge: 1/8
  xp: 25
  hit_dice: 2
  steeled_against: [prone]
  attacks:
    - {name: hooves, to_hit: 2, damage: 1d4+2, type: bludgeoning}

mummy:
  type: undead
  max_hp: 58
  ac: 11
  speed: 20
  strength: 16
  dexterity: 8
  constitution: 15
  intelligence: 6
  wisdom: 10
  charisma: 12
  proficiency: 2
  saves: [wisdom]
  resistances: [bludgeoning unless magical, piercing unless magical, slashing unless magical]
  vulnerabilities: [fire]
  immunities: [necrotic, poison]
  edition: 2014
  challenge: '3'
  xp: 700
  hit_dice: 9
  condition_immunities: [charmed, exhaustion, frightened, paralyzed, poisoned]
  attacks:
    - {name: rotting fist, to_hit: 5, damage: 2d6+3, type: bludgeoning, extra: [{damage: 3d6, type: necrotic}], on_hit: [{save: constitution, dc: 12, stops_healing: true}]}
  multiattack:
    - [dreadful glare, rotting fist]
  powers:
    - {name: dreadful glare, magical: true, once: true, effects: [{save: wisdom, dc: 11, conditions: [frightened], rounds: 1, ends_at: source_turn_ends, badly_failed: [paralyzed]}]}

mummy-lord:
  type: undead
  max_hp: 97
  ac: 17
  speed: 20
  strength: 18
  dexterity: 10
  constitution: 17
  intelligence: 11
  wisdom: 18
  charisma: 16
  proficiency: 5
  saves: [constitution, intelligence, wisdom, charisma]
  vulnerabilities: [fire]
  immunities: [necrotic, poison, bludgeoning unless magical, piercing unless magical, slashing unless magical]
  edition: 2014
  challenge: '15'
  xp: 13000
  hit_dice: 13
  condition_immunities: [charmed, exhaustion, frightened, paralyzed, poisoned]
  traits: [magic_resistance]
  spell_slots: [4, 3, 3, 3, 2, 1]
  spellcasting: wisdom
  caster_level: 10
  spell_dc: 17
  spell_attack: 9
  spells: [sacred flame, command, guiding bolt, shield of faith, hold person, spiritual weapon, dispel magic, guardian of faith, insect plague, harm]
  attacks:
    - {name: rotting fist, to_hit: 9, damage: 3d6+4, type: bludgeoning, extra: [{damage: 6d6, type: necrotic}], on_hit: [{save: constitution, dc: 16, stops_healing: true}]}
  multiattack:
    - [dreadful glare, rotting fist]
  powers:
    - {name: dreadful glare, magical: true, once: true, effects: [{save: wisdom, dc: 16, conditions: [frightened], rounds: 1, ends_at: source_turn_ends, badly_failed: [paralyzed]}]}
  legendary_actions:
    - {name: attack, attack: rotting fist}
    - {name: attack, attack: dreadful glare}
    - {name: blinding dust, area: around, feet: 5, magical: true, effects: [{save: constitution, dc: 16, conditions: [blinded], rounds: 1}]}
    - {name: blasphemous word, cost: 2, area: around, feet: 10, magical: true, effects: [{save: constitution, dc: 16, conditions: [stunned], rounds: 1, ends_at: source_turn_ends, spares_types: [undead]}]}
  not_modelled: ['spell: silence', 'spell: contagion', Channel Negative Energy, Whirlwind of Sand]

nalfeshnee:
  type: fiend
  max_hp: 184
  ac: 18
  speed: 20
  strength: 21
  dexterity: 10
  constitution: 22
  intelligence: 19
  wisdom: 12
  charisma: 15
  proficiency: 5
  saves: [constitution, intelligence, wisdom, charisma]
  resistances: [cold, fire, lightning, bludgeoning unless magical, piercing unless magical, slashing unless magical]
  immunities: [poison]
  edition: 2014
  size: large
  challenge: '13'
  xp: 10000
  hit_dice: 16
  hit_die: 10
  flies: true
  condition_immunities: [poisoned]
  traits: [magic_resistance, truesight]
  attacks:
    - {name: bite, to_hit: 10, damage: 5d10+5, type: piercing}
    - {name: claw, to_hit: 10, damage: 3d6+5, type: slashing, reach: 10}
  multiattack:
    - [horror nimbus, bite, claw, claw]
  powers:
    - {name: horror nimbus, recharge: 5, area: around, feet: 15, magical: true, once: true, effects: [{save: wisdom, dc: 15, conditions: [frightened], rounds: 10, save_ends: true}]}
  not_modelled: [Teleport]

night-hag:
  type: fiend
  max_hp: 112
  ac: 17
  speed: 30
  strength: 18
  dexterity: 15
  constitution: 16
  intelligence: 16
  wisdom: 14
  charisma: 16
  proficiency: 3
  resistances: [cold, fire, bludgeoning unless magical or silvered, piercing unless magical or silvered, slashing unless magical or silvered]
  edition: 2014
  challenge: '5'
  xp: 1800
  hit_dice: 15
  condition_immunities: [charmed]
  spellcasting: charisma
  spell_dc: 14
  spell_attack: 6
  innate_spells:
    - {spell: magic missile}
    - {spell: ray of enfeeblement, per_day: 2}
    - {spell: sleep, per_day: 2}
  traits: [magic_resistance]
  attacks:
    - {name: claws (hag form only), to_hit: 7, damage: 2d8+4, type: slashing}
  not_modelled: ['spell: plane shift', Etherealness]

nightmare:
  type: fiend
  max_hp: 68
  ac: 13
  speed: 60
  strength: 18
  dexterity: 15
  constitution: 16
  intelligence: 10
  wisdom: 13
  charisma: 15
  proficiency: 2
  immunities: [fire]
  edition: 2014
  size: large
  challenge: '3'
  xp: 700
  hit_dice: 8
  hit_die: 10
  flies: true
  attacks:
    - {name: hooves, to_hit: 6, damage: 2d8+4, type: bludgeoning, extra: [{damage: 2d6, type: fire}]}
  not_modelled: [Ethereal Stride, Confer Fire Resistance]

noble:
  type: humanoid
  max_hp: 9
  ac: 15
  speed: 30
  strength: 11
  dexterity: 12
  constitution: 11
  intelligence: 12
  wisdom: 14
  charisma: 16
  proficiency: 2
  edition: 2014
  challenge: 1/8
  xp: 25
  hit_dice: 2
  parry: 2
  attacks:
    - {name: rapier, to_hit: 3, damage: 1d8+1, type: piercing}

ochre-jelly:
  type: ooze
  max_hp: 45
  ac: 8
  speed: 10
  strength: 15
  dexterity: 6
  constitution: 14
  intelligence: 2
  wisdom: 6
  charisma: 1
  proficiency: 2
  resistances: [acid]
  immunities: [lightning, slashing]
  edition: 2014
  size: large
  challenge: '2'
  xp: 450
  hit_dice: 6
  hit_die: 10
  condition_immunities: [blinded, charmed, deafened, exhaustion, frightened, prone]
  traits: [blindsight]
  attacks:
    - {name: pseudopod, to_hit: 4, damage: 2d6+2, type: bludgeoning, extra: [{damage: 1d6, type: acid}]}
  not_modelled: [Split]

octopus:
  type: beast
  max_hp: 3
  ac: 12
  speed: 5
  strength: 4
  dexterity: 15
  constitution: 11
  intelligence: 3
  wisdom: 10
  charisma: 4
  proficiency: 2
  edition: 2014
  size: small
  challenge: '0'
  xp: 10
  hit_dice: 1
  hit_die: 6
  attacks:
    - {name: tentacles, to_hit: 4, damage: 1, type: bludgeoning, busy_while_holding: true, on_hit: [{conditions: [grappled], escape_dc: 10, max_held: 1}]}
  not_modelled: [Ink Cloud]

ogre:
  type: giant
  max_hp: 59
  ac: 11
  speed: 40
  strength: 19
  dexterity: 8
  constitution: 16
  intelligence: 5
  wisdom: 7
  charisma: 7
  proficiency: 2
  edition: 2014
  size: large
  challenge: '2'
  xp: 450
  hit_dice: 7
  hit_die: 10
  attacks:
    - {name: greatclub, to_hit: 6, damage: 2d8+4, type: bludgeoning}
    - {name: javelin, to_hit: 6, damage: 2d6+4, type: piercing, range: 30, long_range: 120}

ogre-zombie:
  type: undead
  max_hp: 85
  ac: 8
  speed: 30
  strength: 19
  dexterity: 6
  constitution: 18
  intelligence: 3
  wisdom: 6
  charisma: 5
  proficiency: 2
  saves: [wisdom]
  immunities: [poison]
  edition: 2014
  size: large
  challenge: '2'
  xp: 450
  hit_dice: 9
  hit_die: 10
  condition_immunities: [poisoned]
  undead_fortitude: true
  attacks:
    - {name: morningstar, to_hit: 6, damage: 2d8+4, type: bludgeoning}

oni:
  type: giant
  max_hp: 110
  ac: 16
  speed: 30
  strength: 19
  dexterity: 11
  constitution: 16
  intelligence: 14
  wisdom: 12
  charisma: 15
  proficiency: 3
  saves: [dexterity, constitution, wisdom, charisma]
  edition: 2014
  size: large
  challenge: '7'
  xp: 2900
  hit_dice: 13
  hit_die: 10
  flies: true
  spellcasting: charisma
  spell_dc: 13
  innate_spells:
    - {spell: darkness}
    - {spell: invisibility}
    - {spell: charm person, per_day: 1}
    - {spell: cone of cold, per_day: 1}
    - {spell: sleep, per_day: 1}
  regeneration: 10
  attacks:
    - {name: claw (oni form only), to_hit: 7, damage: 1d8+4, type: slashing, magical: true}
    - {name: glaive, to_hit: 7, damage: 2d10+4, type: slashing, reach: 10, magical: true}
  multiattack:
    - [claw (oni form only), claw (oni form only)]
    - [glaive, glaive]
  not_modelled: ['spell: gaseous form', part of Glaive]

orc:
  type: humanoid
  max_hp: 15
  ac: 13
  speed: 30
  strength: 16
  dexterity: 12
  constitution: 16
  intelligence: 7
  wisdom: 11
  charisma: 10
  proficiency: 2
  edition: 2014
  challenge: 1/2
  xp: 100
  hit_dice: 2
  attacks:
    - {name: greataxe, to_hit: 5, damage: 1d12+3, type: slashing}
    - {name: javelin, to_hit: 5, damage: 1d6+3, type: piercing, range: 30, long_range: 120}
  not_modelled: [Aggressive]

otyugh:
  type: aberration
  max_hp: 114
  ac: 14
  speed: 30
  strength: 16
  dexterity: 11
  constitution: 19
  intelligence: 6
  wisdom: 13
  charisma: 6
  proficiency: 3
  saves: [constitution]
  edition: 2014
  size: large
  challenge: '5'
  xp: 1800
  hit_dice: 12
  hit_die: 10
  attacks:
    - {name: bite, to_hit: 6, damage: 2d8+3, type: piercing, on_hit: [{save: constitution, dc: 15, conditions: [poisoned]}]}
    - {name: tentacle, to_hit: 6, damage: 1d8+3, type: bludgeoning, extra: [{damage: 1d8, type: piercing}], reach: 10, on_hit: [{conditions: [grappled, restrained], escape_dc: 13, max_held: 2, up_to_size: medium}]}
  multiattack:
    - [bite, tentacle, tentacle]
  powers:
    - {name: tentacle slam, only_against: held_foe, effects: [{save: constitution, dc: 14, damage: 2d6+3, type: bludgeoning, half: true, conditions: [stunned], rounds: 1, ends_at: source_turn_ends}]}
  not_modelled: [part of Tentacle Slam]

owl:
  type: beast
  max_hp: 1
  ac: 11
  speed: 5
  strength: 3
  dexterity: 13
  constitution: 8
  intelligence: 2
  wisdom: 12
  charisma: 7
  proficiency: 2
  edition: 2014
  size: tiny
  challenge: '0'
  xp: 10
  hit_dice: 1
  hit_die: 4
  flies: true
  attacks:
    - {name: talons, to_hit: 3, damage: 1, type: slashing}
  not_modelled: [Flyby]

owlbear:
  type: monstrosity
  max_hp: 59
  ac: 13
  speed: 40
  strength: 20
  dexterity: 12
  constitution: 17
  intelligence: 3
  wisdom: 12
  charisma: 7
  proficiency: 2
  edition: 2014
  size: large
  challenge: '3'
  xp: 700
  hit_dice: 7
  hit_die: 10
  attacks:
    - {name: beak, to_hit: 7, damage: 1d10+5, type: piercing}
    - {name: claws, to_hit: 7, damage: 2d8+5, type: slashing}
  multiattack:
    - [beak, claws]

panther:
  type: beast
  max_hp: 13
  ac: 12
  speed: 50
  strength: 14
  dexterity: 15
  constitution: 10
  intelligence: 3
  wisdom: 14
  charisma: 7
  proficiency: 2
  edition: 2014
  challenge: 1/4
  xp: 50
  hit_dice: 3
  attacks:
    - {name: bite, to_hit: 4, damage: 1d6+2, type: piercing}
    - {name: claw, to_hit: 4, damage: 1d4+2, type: slashing, charge: [{save: strength, dc: 12, conditions: [prone]}], follow_up: bite}

pegasus:
  type: celestial
  max_hp: 59
  ac: 12
  speed: 60
  strength: 18
  dexterity: 15
  constitution: 16
  intelligence: 10
  wisdom: 15
  charisma: 13
  proficiency: 2
  saves: [dexterity, wisdom, charisma]
  edition: 2014
  size: large
  challenge: '2'
  xp: 450
  hit_dice: 7
  hit_die: 10
  flies: true
  attacks:
    - {name: hooves, to_hit: 6, damage: 2d6+4, type: bludgeoning}

phase-spider:
  type: monstrosity
  max_hp: 32
  ac: 13
  speed: 30
  strength: 15
  dexterity: 15
  constitution: 12
  intelligence: 6
  wisdom: 10
  charisma: 6
  proficiency: 2
  edition: 2014
  size: large
  challenge: '3'
  xp: 700
  hit_dice: 5
  hit_die: 10
  attacks:
    - {name: bite, to_hit: 4, damage: 1d10+2, type: piercing, on_hit: [{save: constitution, dc: 11, damage: 4d8, type: poison, half: true, at_zero: [poisoned, paralyzed]}]}
  not_modelled: [Ethereal Jaunt]

pit-fiend:
  type: fiend
  max_hp: 300
  ac: 19
  speed: 30
  strength: 26
  dexterity: 14
  constitution: 24
  intelligence: 22
  wisdom: 18
  charisma: 24
  proficiency: 6
  saves: [dexterity, constitution, wisdom]
  resistances: [cold, bludgeoning unless magical or silvered, piercing unless magical or silvered, slashing unless magical or silvered]
  immunities: [fire, poison]
  edition: 2014
  size: large
  challenge: '20'
  xp: 25000
  hit_dice: 24
  hit_die: 10
  flies: true
  condition_immunities: [poisoned]
  traits: [magic_resistance, truesight]
  spellcasting: charisma
  spell_dc: 21
  innate_spells:
    - {spell: fireball}
    - {spell: hold monster, per_day: 3}
    - {spell: wall of fire, per_day: 3}
  attacks:
    - {name: bite, to_hit: 14, damage: 4d6+8, type: piercing, magical: true, on_hit: [{save: constitution, dc: 21, conditions: [poisoned], save_ends: true, ongoing: 6d6, ongoing_type: poison, stops_healing: true}]}
    - {name: claw, to_hit: 14, damage: 2d8+8, type: slashing, reach: 10, magical: true}
    - {name: mace, to_hit: 14, damage: 2d6+8, type: bludgeoning, extra: [{damage: 6d6, type: fire}], reach: 10, magical: true}
    - {name: tail, to_hit: 14, damage: 3d10+8, type: bludgeoning, reach: 10, magical: true}
  multiattack:
    - [bite, claw, mace, tail]
  auras:
    - {name: fear aura, area: around, feet: 20, once: true, effects: [{save: wisdom, dc: 21, conditions: [frightened], rounds: 1, ends_at: target_turn_starts}]}

planetar:
  type: celestial
  max_hp: 200
  ac: 19
  speed: 40
  strength: 24
  dexterity: 20
  constitution: 24
  intelligence: 19
  wisdom: 22
  charisma: 25
  proficiency: 5
  saves: [constitution, wisdom, charisma]
  resistances: [radiant, bludgeoning unless magical, piercing unless magical, slashing unless magical]
  edition: 2014
  size: large
  challenge: '16'
  xp: 15000
  hit_dice: 16
  hit_die: 10
  flies: true
  condition_immunities: [charmed, exhaustion, frightened]
  traits: [magic_resistance, truesight]
  spellcasting: charisma
  spell_dc: 20
  innate_spells:
    - {spell: invisibility}
    - {spell: blade barrier, per_day: 3}
    - {spell: flame strike, per_day: 3}
    - {spell: insect plague, per_day: 1}
  attacks:
    - {name: greatsword, to_hit: 12, damage: 4d6+7, type: slashing, extra: [{damage: 5d8, type: radiant}], magical: true}
  multiattack:
    - [greatsword, greatsword]
  powers:
    - {name: healing touch, per_day: 4, healing: 6d8+3}
  not_modelled: ['spell: dispel evil and good', part of Healing Touch]

plesiosaurus:
  type: beast
  max_hp: 68
  ac: 13
  speed: 20
  strength: 18
  dexterity: 15
  constitution: 16
  intelligence: 2
  wisdom: 12
  charisma: 5
  proficiency: 2
  edition: 2014
  size: large
  challenge: '2'
  xp: 450
  hit_dice: 8
  hit_die: 10
  attacks:
    - {name: bite, to_hit: 6, damage: 3d6+4, type: piercing, reach: 10}

poisonous-snake:
  type: beast
  max_hp: 2
  ac: 13
  speed: 30
  strength: 2
  dexterity: 16
  constitution: 11
  intelligence: 1
  wisdom: 10
  charisma: 3
  proficiency: 2
  edition: 2014
  size: tiny
  challenge: 1/8
  xp: 25
  hit_dice: 1
  hit_die: 4
  traits: [blindsight]
  attacks:
    - {name: bite, to_hit: 5, damage: 1, type: piercing, on_hit: [{save: constitution, dc: 10, damage: 2d4, type: poison, half: true}]}

polar-bear:
  type: beast
  max_hp: 42
  ac: 12
  speed: 40
  strength: 20
  dexterity: 10
  constitution: 16
  intelligence: 2
  wisdom: 13
  charisma: 7
  proficiency: 2
  edition: 2014
  size: large
  challenge: '2'
  xp: 450
  hit_dice: 5
  hit_die: 10
  attacks:
    - {name: bite, to_hit: 7, damage: 1d8+5, type: piercing}
    - {name: claws, to_hit: 7, damage: 2d6+5, type: slashing}
  multiattack:
    - [bite, claws]

pony:
  type: beast
  max_hp: 11
  ac: 10
  speed: 40
  strength: 15
  dexterity: 10
  constitution: 13
  intelligence: 2
  wisdom: 11
  charisma: 7
  proficiency: 2
  edition: 2014
  challenge: 1/8
  xp: 25
  hit_dice: 2
  attacks:
    - {name: hooves, to_hit: 4, damage: 2d4+2, type: bludgeoning}

priest:
  type: humanoid
  max_hp: 27
  ac: 13
  speed: 30
  strength: 10
  dexterity: 10
  constitution: 12
  intelligence: 13
  wisdom: 16
  charisma: 13
  proficiency: 2
  edition: 2014
  challenge: '2'
  xp: 450
  hit_dice: 5
  spell_slots: [4, 3, 2]
  spellcasting: wisdom
  caster_level: 5
  spell_dc: 13
  spell_attack: 5
  spells: [sacred flame, cure wounds, guiding bolt, sanctuary, lesser restoration, spiritual weapon, dispel magic, spirit guardians]
  attacks:
    - {name: mace, to_hit: 2, damage: 1d6, type: bludgeoning}
  not_modelled: [Divine Eminence]

pseudodragon:
  type: dragon
  max_hp: 7
  ac: 13
  speed: 15
  strength: 6
  dexterity: 15
  constitution: 13
  intelligence: 10
  wisdom: 12
  charisma: 10
  proficiency: 2
  edition: 2014
  size: tiny
  challenge: 1/4
  xp: 50
  hit_dice: 2
  hit_die: 4
  flies: true
  traits: [blindsight, magic_resistance]
  attacks:
    - {name: bite, to_hit: 4, damage: 1d4+2, type: piercing}
    - {name: sting, to_hit: 4, damage: 1d4+2, type: piercing, on_hit: [{save: constitution, dc: 11, conditions: [poisoned], rounds: 600, damage_ends: true, badly_failed: [unconscious]}]}

purple-worm:
  type: monstrosity
  max_hp: 247
  ac: 18
  speed: 50
  strength: 28
  dexterity: 7
  constitution: 22
  intelligence: 1
  wisdom: 8
  charisma: 4
  proficiency: 5
  saves: [constitution, wisdom]
  edition: 2014
  size: gargantuan
  challenge: '15'
  xp: 13000
  hit_dice: 15
  hit_die: 20
  traits: [blindsight]
  attacks:
    - {name: bite, to_hit: 14, damage: 3d8+9, type: piercing, reach: 10, on_hit: [{save: dexterity, dc: 19, conditions: [blinded, restrained], ongoing: 6d6, ongoing_type: acid, regurgitates_at: 30, regurgitate_dc: 21, up_to_size: large}]}
    - {name: tail stinger, to_hit: 14, damage: 3d6+9, type: piercing, reach: 10, on_hit: [{save: constitution, dc: 19, damage: 12d6, type: poison, half: true}]}
  multiattack:
    - [bite, tail stinger]
  not_modelled: [burrow speed 30]

quasit:
  type: fiend
  max_hp: 7
  ac: 13
  speed: 40
  strength: 5
  dexterity: 17
  constitution: 10
  intelligence: 7
  wisdom: 10
  charisma: 10
  proficiency: 2
  resistances: [cold, fire, lightning, bludgeoning unless magical, piercing unless magical, slashing unless magical]
  immunities: [poison]
  edition: 2014
  size: tiny
  challenge: '1'
  xp: 200
  hit_dice: 3
  hit_die: 4
  condition_immunities: [poisoned]
  traits: [magic_resistance, turns_invisible]
  attacks:
    - {name: claw (bite in beast form), to_hit: 4, damage: 1d4+3, type: piercing, on_hit: [{save: constitution, dc: 10, damage: 2d4, type: poison, conditions: [poisoned], rounds: 10, save_ends: true}]}
  powers:
    - {name: scare, per_day: 1, effects: [{save: wisdom, dc: 10, conditions: [frightened], rounds: 10}]}
  not_modelled: [part of Scare]

quipper:
  type: beast
  max_hp: 1
  ac: 13
  speed: 40
  strength: 2
  dexterity: 16
  constitution: 9
  intelligence: 1
  wisdom: 7
  charisma: 2
  proficiency: 2
  edition: 2014
  size: tiny
  challenge: '0'
  xp: 10
  hit_dice: 1
  hit_die: 4
  traits: [blood_frenzy]
  attacks:
    - {name: bite, to_hit: 5, damage: 1, type: piercing}

rakshasa:
  type: fiend
  max_hp: 110
  ac: 16
  speed: 40
  strength: 14
  dexterity: 17
  constitution: 18
  intelligence: 13
  wisdom: 16
  charisma: 20
  proficiency: 5
  immunities: [bludgeoning unless magical, piercing unless magical, slashing unless magical]
  edition: 2014
  challenge: '13'
  xp: 10000
  hit_dice: 13
  spellcasting: charisma
  spell_dc: 18
  spell_attack: 10
  innate_spells:
    - {spell: charm person, per_day: 3}
    - {spell: invisibility, per_day: 3}
    - {spell: dominate person, per_day: 1}
  attacks:
    - {name: claw, to_hit: 7, damage: 2d6+2, type: slashing}
  multiattack:
    - [claw, claw]
  not_modelled: ['vulnerabilities: piercing from magic weapons wielded by good creatures', 'spell: suggestion', 'spell: fly', 'spell: plane shift', 'spell: true seeing', part of Claw, Limited Magic Immunity]

rat:
  type: beast
  max_hp: 1
  ac: 10
  speed: 20
  strength: 2
  dexterity: 11
  constitution: 9
  intelligence: 2
  wisdom: 10
  charisma: 4
  proficiency: 2
  edition: 2014
  size: tiny
  challenge: '0'
  xp: 10
  hit_dice: 1
  hit_die: 4
  attacks:
    - {name: bite, to_hit: 0, damage: 1, type: piercing}

raven:
  type: beast
  max_hp: 1
  ac: 12
  speed: 10
  strength: 2
  dexterity: 14
  constitution: 8
  intelligence: 2
  wisdom: 12
  charisma: 6
  proficiency: 2
  edition: 2014
  size: tiny
  challenge: '0'
  xp: 10
  hit_dice: 1
  hit_die: 4
  flies: true
  attacks:
    - {name: beak, to_hit: 4, damage: 1, type: piercing}

red-dragon-wyrmling:
  type: dragon
  max_hp: 75
  ac: 17
  speed: 30
  strength: 19
  dexterity: 10
  constitution: 17
  intelligence: 12
  wisdom: 11
  charisma: 15
  proficiency: 2
  saves: [dexterity, constitution, wisdom, charisma]
  immunities: [fire]
  edition: 2014
  challenge: '4'
  xp: 1100
  hit_dice: 10
  flies: true
  traits: [blindsight]
  attacks:
    - {name: bite, to_hit: 6, damage: 1d10+4, type: piercing, extra: [{damage: 1d6, type: fire}]}
  powers:
    - {name: fire breath, recharge: 5, area: cone, feet: 15, effects: [{save: dexterity, dc: 13, damage: 7d6, type: fire, half: true}]}

reef-shark:
  type: beast
  max_hp: 22
  ac: 12
  speed: 40
  strength: 14
  dexterity: 13
  constitution: 13
  intelligence: 1
  wisdom: 10
  charisma: 4
  proficiency: 2
  edition: 2014
  challenge: 1/2
  xp: 100
  hit_dice: 4
  traits: [blindsight, pack_tactics]
  attacks:
    - {name: bite, to_hit: 4, damage: 1d8+2, type: piercing}

remorhaz:
  type: monstrosity
  max_hp: 195
  ac: 17
  speed: 30
  strength: 24
  dexterity: 13
  constitution: 21
  intelligence: 4
  wisdom: 10
  charisma: 5
  proficiency: 4
  immunities: [cold, fire]
  edition: 2014
  size: huge
  challenge: '11'
  xp: 7200
  hit_dice: 17
  hit_die: 12
  attacks:
    - {name: bite, to_hit: 11, damage: 6d10+7, type: piercing, extra: [{damage: 3d6, type: fire}], reach: 10, busy_while_holding: true, on_hit: [{conditions: [grappled, restrained], escape_dc: 17, max_held: 1}]}
  powers:
    - {name: swallow, only_against: held_foe, attack: bite, effects: [{conditions: [blinded, restrained], ongoing: 6d6, ongoing_type: acid, regurgitates_at: 30, regurgitate_dc: 15, up_to_size: medium}]}
  when_struck:
    - {name: heated body, effects: [{damage: 3d6, type: fire}]}
  not_modelled: [burrow speed 20]

rhinoceros:
  type: beast
  max_hp: 45
  ac: 11
  speed: 40
  strength: 21
  dexterity: 8
  constitution: 15
  intelligence: 2
  wisdom: 12
  charisma: 6
  proficiency: 2
  edition: 2014
  size: large
  challenge: '2'
  xp: 450
  hit_dice: 6
  hit_die: 10
  attacks:
    - {name: gore, to_hit: 7, damage: 2d8+5, type: bludgeoning, charge: [{damage: 2d8, type: bludgeoning}, {save: strength, dc: 15, conditions: [prone]}]}

riding-horse:
  type: beast
  max_hp: 13
  ac: 10
  speed: 60
  strength: 16
  dexterity: 10
  constitution: 12
  intelligence: 2
  wisdom: 11
  charisma: 7
  proficiency: 2
  edition: 2014
  size: large
  challenge: 1/4
  xp: 50
  hit_dice: 2
  hit_die: 10
  attacks:
    - {name: hooves, to_hit: 5, damage: 2d4+3, type: bludgeoning}

roc:
  type: monstrosity
  max_hp: 248
  ac: 15
  speed: 20
  strength: 28
  dexterity: 10
  constitution: 20
  intelligence: 3
  wisdom: 10
  charisma: 9
  proficiency: 4
  saves: [dexterity, constitution, wisdom, charisma]
  edition: 2014
  size: gargantuan
  challenge: '11'
  xp: 7200
  hit_dice: 16
  hit_die: 20
  flies: true
  attacks:
    - {name: beak, to_hit: 13, damage: 4d8+9, type: piercing, reach: 10}
    - {name: talons, to_hit: 13, damage: 4d6+9, type: slashing, busy_while_holding: true, on_hit: [{conditions: [grappled, restrained], escape_dc: 19, max_held: 1}]}
  multiattack:
    - [beak, talons]

roper:
  type: monstrosity
  max_hp: 93
  ac: 20
  speed: 10
  strength: 18
  dexterity: 8
  constitution: 17
  intelligence: 7
  wisdom: 16
  charisma: 6
  proficiency: 3
  edition: 2014
  size: large
  challenge: '5'
  xp: 1800
  hit_dice: 11
  hit_die: 10
  attacks:
    - {name: bite, to_hit: 7, damage: 4d8+4, type: piercing}
    - {name: tendril, to_hit: 7, damage: 0, reach: 50, busy_while_holding: true, on_hit: [{conditions: [grappled, restrained], escape_dc: 15, max_held: 1}]}
  multiattack:
    - [tendril, tendril, tendril, tendril, bite]
  not_modelled: [part of Tendril, Grasping Tendrils]

rug-of-smothering:
  type: construct
  max_hp: 33
  ac: 12
  speed: 10
  strength: 17
  dexterity: 14
  constitution: 10
  intelligence: 1
  wisdom: 3
  charisma: 1
  proficiency: 2
  immunities: [poison, psychic]
  edition: 2014
  size: large
  challenge: '2'
  xp: 450
  hit_dice: 6
  hit_die: 10
  condition_immunities: [blinded, charmed, deafened, frightened, paralyzed, petrified, poisoned]
  traits: [blindsight]
  attacks:
    - {name: smother, to_hit: 5, damage: 0, busy_while_holding: true, on_hit: [{conditions: [grappled, restrained, blinded], escape_dc: 13, max_held: 1, ongoing: 2d6+3, ongoing_type: bludgeoning, up_to_size: medium}]}
  not_modelled: [Antimagic Susceptibility, Damage Transfer]

rust-monster:
  type: monstrosity
  max_hp: 27
  ac: 14
  speed: 40
  strength: 13
  dexterity: 12
  constitution: 13
  intelligence: 2
  wisdom: 13
  charisma: 6
  proficiency: 2
  edition: 2014
  challenge: 1/2
  xp: 100
  hit_dice: 5
  attacks:
    - {name: bite, to_hit: 3, damage: 1d8+1, type: piercing}
  not_modelled: [Antennae, Rust Metal]

saber-toothed-tiger:
  type: beast
  max_hp: 52
  ac: 12
  speed: 40
  strength: 18
  dexterity: 14
  constitution: 15
  intelligence: 3
  wisdom: 12
  charisma: 8
  proficiency: 2
  edition: 2014
  size: large
  challenge: '2'
  xp: 450
  hit_dice: 7
  hit_die: 10
  attacks:
    - {name: bite, to_hit: 6, damage: 1d10+5, type: piercing}
    - {name: claw, to_hit: 6, damage: 2d6+5, type: slashing, charge: [{save: strength, dc: 14, conditions: [prone]}], follow_up: bite}

sahuagin:
  type: humanoid
  max_hp: 22
  ac: 12
  speed: 30
  strength: 13
  dexterity: 11
  constitution: 12
  intelligence: 12
  wisdom: 13
  charisma: 9
  proficiency: 2
  edition: 2014
  challenge: 1/2
  xp: 100
  hit_dice: 4
  traits: [blood_frenzy]
  attacks:
    - {name: bite, to_hit: 3, damage: 1d4+1, type: piercing}
    - {name: claws, to_hit: 3, damage: 1d4+1, type: slashing}
    - {name: spear, to_hit: 3, damage: 1d6+1, type: piercing, versatile: 1d8+1, range: 20, long_range: 60}
  multiattack:
    - [bite, claws]
    - [bite, spear]

salamander:
  type: elemental
  max_hp: 90
  ac: 15
  speed: 30
  strength: 18
  dexterity: 14
  constitution: 15
  intelligence: 11
  wisdom: 10
  charisma: 12
  proficiency: 3
  resistances: [bludgeoning unless magical, piercing unless magical, slashing unless magical]
  vulnerabilities: [cold]
  immunities: [fire]
  edition: 2014
  size: large
  challenge: '5'
  xp: 1800
  hit_dice: 12
  hit_die: 10
  attacks:
    - {name: spear, to_hit: 7, damage: 2d6+4, type: piercing, versatile: 2d8+4, extra: [{damage: 1d6, type: fire}], range: 20, long_range: 60}
    - {name: tail, to_hit: 7, damage: 2d6+4, type: bludgeoning, extra: [{damage: 2d6, type: fire}], reach: 10, sure_hit_on_held: true, busy_while_holding: true, on_hit: [{conditions: [grappled, restrained], escape_dc: 14, max_held: 1}]}
  multiattack:
    - [spear, tail]
  when_struck:
    - {name: heated body, effects: [{damage: 2d6, type: fire}]}

satyr:
  type: fey
  max_hp: 31
  ac: 14
  speed: 40
  strength: 12
  dexterity: 16
  constitution: 11
  intelligence: 12
  wisdom: 10
  charisma: 14
  proficiency: 2
  edition: 2014
  challenge: 1/2
  xp: 100
  hit_dice: 7
  traits: [magic_resistance]
  attacks:
    - {name: ram, to_hit: 3, damage: 2d4+1, type: bludgeoning}
    - {name: shortsword, to_hit: 5, damage: 1d6+3, type: piercing}
    - {name: shortbow, to_hit: 5, damage: 1d6+3, type: piercing, ranged: true, range: 80, long_range: 320}

scorpion:
  type: beast
  max_hp: 1
  ac: 11
  speed: 10
  strength: 2
  dexterity: 11
  constitution: 8
  intelligence: 1
  wisdom: 8
  charisma: 2
  proficiency: 2
  edition: 2014
  size: tiny
  challenge: '0'
  xp: 10
  hit_dice: 1
  hit_die: 4
  traits: [blindsight]
  attacks:
    - {name: sting, to_hit: 2, damage: 1, type: piercing, on_hit: [{save: constitution, dc: 9, damage: 1d8, type: poison, half: true}]}

scout:
  type: humanoid
  max_hp: 16
  ac: 13
  speed: 30
  strength: 11
  dexterity: 14
  constitution: 12
  intelligence: 11
  wisdom: 13
  charisma: 11
  proficiency: 2
  edition: 2014
  challenge: 1/2
  xp: 100
  hit_dice: 3
  attacks:
    - {name: shortsword, to_hit: 4, damage: 1d6+2, type: piercing}
    - {name: longbow, to_hit: 4, damage: 1d8+2, type: piercing, ranged: true, range: 150, long_range: 600}
  multiattack:
    - [shortsword, shortsword]
    - [longbow, longbow]

sea-hag:
  type: fey
  max_hp: 52
  ac: 14
  speed: 30
  strength: 16
  dexterity: 13
  constitution: 16
  intelligence: 12
  wisdom: 12
  charisma: 13
  proficiency: 2
  edition: 2014
  challenge: '2'
  xp: 450
  hit_dice: 7
  attacks:
    - {name: claws, to_hit: 5, damage: 2d6+3, type: slashing}
  auras:
    - {name: horrific appearance, area: around, feet: 30, once: true, effects: [{save: wisdom, dc: 11, conditions: [frightened], rounds: 10, only_types: [humanoid]}]}
  not_modelled: [Death Glare, part of Horrific Appearance]

sea-horse:
  type: beast
  max_hp: 1
  ac: 11
  speed: 20
  strength: 1
  dexterity: 12
  constitution: 8
  intelligence: 1
  wisdom: 10
  charisma: 2
  proficiency: 2
  size: tiny
  challenge: '0'
  xp: 10
  hit_dice: 1
  hit_die: 4

shadow:
  type: undead
  max_hp: 16
  ac: 12
  speed: 40
  strength: 6
  dexterity: 14
  constitution: 13
  intelligence: 6
  wisdom: 10
  charisma: 8
  proficiency: 2
  resistances: [acid, cold, fire, lightning, thunder, bludgeoning unless magical, piercing unless magical, slashing unless magical]
  vulnerabilities: [radiant]
  immunities: [necrotic, poison]
  edition: 2014
  challenge: 1/2
  xp: 100
  hit_dice: 3
  condition_immunities: [exhaustion, frightened, grappled, paralyzed, petrified, poisoned, prone, restrained]
  traits: [sunlight_sensitivity]
  attacks:
    - {name: strength drain, to_hit: 4, damage: 2d6+2, type: necrotic}
  not_modelled: [part of Strength Drain, Shadow Stealth, part of Sunlight Weakness]

shambling-mound:
  type: plant
  max_hp: 136
  ac: 15
  speed: 20
  strength: 18
  dexterity: 8
  constitution: 16
  intelligence: 5
  wisdom: 10
  charisma: 5
  proficiency: 3
  resistances: [cold, fire]
  immunities: [lightning]
  edition: 2014
  size: large
  challenge: '5'
  xp: 1800
  hit_dice: 16
  hit_die: 10
  condition_immunities: [blinded, deafened, exhaustion]
  traits: [blindsight]
  absorbs: [lightning]
  attacks:
    - {name: slam, to_hit: 7, damage: 2d8+4, type: bludgeoning}
  multiattack:
    - [slam, slam]
  not_modelled: [part of Multiattack, Engulf]

shield-guardian:
  type: construct
  max_hp: 142
  ac: 17
  speed: 30
  strength: 18
  dexterity: 8
  constitution: 18
  intelligence: 7
  wisdom: 10
  charisma: 3
  proficiency: 3
  immunities: [poison]
  edition: 2014
  size: large
  challenge: '7'
  xp: 2900
  hit_dice: 15
  hit_die: 10
  condition_immunities: [charmed, exhaustion, frightened, paralyzed, poisoned]
  traits: [blindsight]
  regeneration: 10
  attacks:
    - {name: fist, to_hit: 7, damage: 2d6+4, type: bludgeoning}
  multiattack:
    - [fist, fist]
  not_modelled: [Bound, Spell Storing, Shield]

shrieker:
  type: plant
  max_hp: 13
  ac: 5
  speed: 0
  strength: 1
  dexterity: 1
  constitution: 10
  intelligence: 1
  wisdom: 3
  charisma: 1
  proficiency: 2
  challenge: '0'
  xp: 10
  hit_dice: 3
  condition_immunities: [blinded, deafened, frightened]
  traits: [blindsight]
  not_modelled: [Shriek]

silver-dragon-wyrmling:
  type: dragon
  max_hp: 45
  ac: 17
  speed: 30
  strength: 19
  dexterity: 10
  constitution: 17
  intelligence: 12
  wisdom: 11
  charisma: 15
  proficiency: 2
  saves: [dexterity, constitution, wisdom, charisma]
  immunities: [cold]
  edition: 2014
  challenge: '2'
  xp: 450
  hit_dice: 6
  flies: true
  traits: [blindsight]
  attacks:
    - {name: bite, to_hit: 6, damage: 1d10+4, type: piercing}
  powers:
    - {name: cold breath, recharge: 5, shares: breath weapons, area: cone, feet: 15, effects: [{save: constitution, dc: 13, damage: 4d8, type: cold, half: true}]}
    - {name: paralyzing breath, recharge: 5, shares: breath weapons, area: cone, feet: 15, effects: [{save: constitution, dc: 13, conditions: [paralyzed], rounds: 10, save_ends: true}]}

skeleton:
  type: undead
  max_hp: 13
  ac: 13
  speed: 30
  strength: 10
  dexterity: 14
  constitution: 15
  intelligence: 6
  wisdom: 8
  charisma: 5
  proficiency: 2
  vulnerabilities: [bludgeoning]
  immunities: [poison]
  edition: 2014
  challenge: 1/4
  xp: 50
  hit_dice: 2
  condition_immunities: [poisoned, exhaustion]
  attacks:
    - {name: shortsword, to_hit: 4, damage: 1d6+2, type: piercing}
    - {name: shortbow, to_hit: 4, damage: 1d6+2, type: piercing, ranged: true, range: 80, long_range: 320}

solar:
  type: celestial
  max_hp: 243
  ac: 21
  speed: 50
  strength: 26
  dexterity: 22
  constitution: 26
  intelligence: 25
  wisdom: 25
  charisma: 30
  proficiency: 7
  saves: [intelligence, wisdom, charisma]
  resistances: [radiant, bludgeoning unless magical, piercing unless magical, slashing unless magical]
  immunities: [necrotic, poison]
  edition: 2014
  size: large
  challenge: '21'
  xp: 33000
  hit_dice: 18
  hit_die: 10
  flies: true
  condition_immunities: [charmed, exhaustion, frightened, poisoned]
  traits: [magic_resistance, truesight]
  spellcasting: charisma
  spell_dc: 25
  innate_spells:
    - {spell: invisibility}
    - {spell: blade barrier, per_day: 3}
  attacks:
    - {name: greatsword, to_hit: 15, damage: 4d6+8, type: slashing, extra: [{damage: 6d8, type: radiant}], magical: true}
    - {name: slaying longbow, to_hit: 13, damage: 2d8+6, type: piercing, extra: [{damage: 6d8, type: radiant}], ranged: true, range: 150, long_range: 600, magical: true}
  multiattack:
    - [greatsword, greatsword]
  powers:
    - {name: healing touch, per_day: 4, healing: 8d8+4}
  legendary_actions:
    - {name: searing burst, cost: 2, area: around, feet: 10, magical: true, effects: [{save: dexterity, dc: 23, damage: 4d6, type: fire, extra: [{damage: 4d6, type: radiant}], half: true}]}
  not_modelled: ['spell: dispel evil and good', part of Slaying Longbow, Flying Sword, part of Healing Touch, Teleport, Blinding Gaze]

specter:
  type: undead
  max_hp: 22
  ac: 12
  speed: 50
  strength: 1
  dexterity: 14
  constitution: 11
  intelligence: 10
  wisdom: 10
  charisma: 11
  proficiency: 2
  resistances: [acid, cold, fire, lightning, thunder, bludgeoning unless magical, piercing unless magical, slashing unless magical]
  immunities: [necrotic, poison]
  edition: 2014
  challenge: '1'
  xp: 200
  hit_dice: 5
  flies: true
  condition_immunities: [charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
  traits: [sunlight_sensitivity]
  attacks:
    - {name: life drain, to_hit: 4, damage: 3d6, type: necrotic, spell: true, on_hit: [{save: constitution, dc: 10, drains: true}]}
  not_modelled: [Incorporeal Movement]

spider:
  type: beast
  max_hp: 1
  ac: 12
  speed: 20
  strength: 2
  dexterity: 14
  constitution: 8
  intelligence: 1
  wisdom: 10
  charisma: 2
  proficiency: 2
  edition: 2014
  size: tiny
  challenge: '0'
  xp: 10
  hit_dice: 1
  hit_die: 4
  attacks:
    - {name: bite, to_hit: 4, damage: 1, type: piercing, on_hit: [{save: constitution, dc: 9, damage: 1d4, type: poison}]}

spirit-naga:
  type: monstrosity
  max_hp: 75
  ac: 15
  speed: 40
  strength: 18
  dexterity: 17
  constitution: 14
  intelligence: 16
  wisdom: 15
  charisma: 16
  proficiency: 3
  saves: [dexterity, constitution, wisdom, charisma]
  immunities: [poison]
  edition: 2014
  size: large
  challenge: '8'
  xp: 3900
  hit_dice: 10
  hit_die: 10
  condition_immunities: [charmed, poisoned]
  spell_slots: [4, 3, 3, 3, 2]
  spellcasting: intelligence
  caster_level: 10
  spell_dc: 14
  spell_attack: 6
  spells: [ray of frost, charm person, sleep, hold person, lightning bolt, blight, dimension door, dominate person]
  attacks:
    - {name: bite, to_hit: 7, damage: 1d6+4, type: piercing, reach: 10, on_hit: [{save: constitution, dc: 13, damage: 7d8, type: poison, half: true}]}

sprite:
  type: fey
  max_hp: 2
  ac: 15
  speed: 10
  strength: 3
  dexterity: 18
  constitution: 10
  intelligence: 14
  wisdom: 13
  charisma: 11
  proficiency: 2
  edition: 2014
  size: tiny
  challenge: 1/4
  xp: 50
  hit_dice: 1
  hit_die: 4
  flies: true
  traits: [turns_invisible]
  attacks:
    - {name: longsword, to_hit: 2, damage: 1, type: slashing}
    - {name: shortbow, to_hit: 6, damage: 1, type: piercing, ranged: true, range: 40, long_range: 160, on_hit: [{save: constitution, dc: 10, conditions: [poisoned], rounds: 10}]}
  not_modelled: [part of Shortbow]

spy:
  type: humanoid
  max_hp: 27
  ac: 12
  speed: 30
  strength: 10
  dexterity: 15
  constitution: 10
  intelligence: 12
  wisdom: 14
  charisma: 16
  proficiency: 2
  edition: 2014
  challenge: '1'
  xp: 200
  hit_dice: 6
  sneak_attack: 2d6
  hides: 4
  attacks:
    - {name: shortsword, to_hit: 4, damage: 1d6+2, type: piercing}
    - {name: hand crossbow, to_hit: 4, damage: 1d6+2, type: piercing, ranged: true, range: 30, long_range: 120}
  multiattack:
    - [shortsword, shortsword]

steam-mephit:
  type: elemental
  max_hp: 21
  ac: 10
  speed: 30
  strength: 5
  dexterity: 11
  constitution: 10
  intelligence: 11
  wisdom: 10
  charisma: 12
  proficiency: 2
  immunities: [fire, poison]
  edition: 2014
  size: small
  challenge: 1/4
  xp: 50
  hit_dice: 6
  hit_die: 6
  flies: true
  condition_immunities: [poisoned]
  on_death:
    - {name: death burst, area: around, feet: 5, effects: [{save: dexterity, dc: 10, damage: 1d8, type: fire}]}
  spellcasting: charisma
  spell_dc: 11
  innate_spells:
    - {spell: blur, per_day: 1}
  attacks:
    - {name: claws, to_hit: 2, damage: 1d4, type: slashing, extra: [{damage: 1d4, type: fire}]}
  powers:
    - {name: steam breath, recharge: 6, area: cone, feet: 15, effects: [{save: dexterity, dc: 10, damage: 1d8, type: fire, half: true}]}

stirge:
  type: beast
  max_hp: 2
  ac: 14
  speed: 10
  strength: 4
  dexterity: 16
  constitution: 11
  intelligence: 2
  wisdom: 8
  charisma: 6
  proficiency: 2
  edition: 2014
  size: tiny
  challenge: 1/8
  xp: 25
  hit_dice: 1
  hit_die: 4
  flies: true
  attacks:
    - {name: blood drain, to_hit: 5, damage: 1d4+3, type: piercing}
  not_modelled: [part of Blood Drain]

stone-giant:
  type: giant
  max_hp: 126
  ac: 17
  speed: 40
  strength: 23
  dexterity: 15
  constitution: 20
  intelligence: 10
  wisdom: 12
  charisma: 9
  proficiency: 3
  saves: [dexterity, constitution, wisdom]
  edition: 2014
  size: huge
  challenge: '7'
  xp: 2900
  hit_dice: 11
  hit_die: 12
  attacks:
    - {name: greatclub, to_hit: 9, damage: 3d8+6, type: bludgeoning, reach: 15}
    - {name: rock, to_hit: 9, damage: 4d10+6, type: bludgeoning, ranged: true, range: 60, long_range: 240, on_hit: [{save: strength, dc: 17, conditions: [prone]}]}
  multiattack:
    - [greatclub, greatclub]
  not_modelled: [Rock Catching]

stone-golem:
  type: construct
  max_hp: 178
  ac: 17
  speed: 30
  strength: 22
  dexterity: 9
  constitution: 20
  intelligence: 3
  wisdom: 11
  charisma: 1
  proficiency: 4
  immunities: [poison, psychic, bludgeoning unless magical or adamantine, piercing unless magical or adamantine, slashing unless magical or adamantine]
  edition: 2014
  size: large
  challenge: '10'
  xp: 5900
  hit_dice: 17
  hit_die: 10
  condition_immunities: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
  traits: [immutable_form, magic_resistance]
  attacks:
    - {name: slam, to_hit: 10, damage: 3d8+6, type: bludgeoning, magical: true}
  multiattack:
    - [slam, slam]
  powers:
    - {name: slow, recharge: 5, area: around, feet: 10, magical: true, effects: [{save: wisdom, dc: 17, conditions: [slowed], rounds: 10, save_ends: true}]}

storm-giant:
  type: giant
  max_hp: 230
  ac: 16
  speed: 50
  strength: 29
  dexterity: 14
  constitution: 20
  intelligence: 16
  wisdom: 18
  charisma: 18
  proficiency: 5
  saves: [strength, constitution, wisdom, charisma]
  resistances: [cold]
  immunities: [lightning, thunder]
  edition: 2014
  size: huge
  challenge: '13'
  xp: 10000
  hit_dice: 20
  hit_die: 12
  spellcasting: charisma
  attacks:
    - {name: greatsword, to_hit: 14, damage: 6d6+9, type: slashing, reach: 10}
    - {name: rock, to_hit: 14, damage: 4d12+9, type: bludgeoning, ranged: true, range: 60, long_range: 240}
  multiattack:
    - [greatsword, greatsword]
  powers:
    - {name: lightning strike, recharge: 5, area: sphere, feet: 10, magical: true, effects: [{save: dexterity, dc: 17, damage: 12d8, type: lightning, half: true}]}
  not_modelled: ['spell: levitate']

# Succubus/Incubus
succubus-incubus:
  type: fiend
  max_hp: 66
  ac: 15
  speed: 30
  strength: 8
  dexterity: 17
  constitution: 13
  intelligence: 15
  wisdom: 12
  charisma: 20
  proficiency: 2
  resistances: [cold, fire, lightning, poison, bludgeoning unless magical, piercing unless magical, slashing unless magical]
  edition: 2014
  challenge: '4'
  xp: 1100
  hit_dice: 12
  flies: true
  attacks:
    - {name: claw (fiend form only), to_hit: 5, damage: 1d6+3, type: slashing}
  powers:
    - {name: charm, effects: [{save: wisdom, dc: 15, conditions: [charmed], rounds: 14400, only_types: [humanoid]}]}
  not_modelled: [part of Charm, Draining Kiss, Etherealness]

swarm-of-bats:
  type: beast
  max_hp: 22
  ac: 12
  speed: 30
  strength: 5
  dexterity: 15
  constitution: 10
  intelligence: 2
  wisdom: 12
  charisma: 4
  proficiency: 2
  resistances: [bludgeoning, piercing, slashing]
  edition: 2014
  challenge: 1/4
  xp: 50
  hit_dice: 5
  flies: true
  condition_immunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  traits: [blindsight, swarm]
  attacks:
    - {name: bites, to_hit: 4, damage: 2d4, type: piercing, reach: 0, bloodied_damage: 1d4}

swarm-of-beetles:
  type: beast
  max_hp: 22
  ac: 12
  speed: 20
  strength: 3
  dexterity: 13
  constitution: 10
  intelligence: 1
  wisdom: 7
  charisma: 1
  proficiency: 2
  resistances: [bludgeoning, piercing, slashing]
  edition: 2014
  challenge: 1/2
  xp: 100
  hit_dice: 5
  condition_immunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  traits: [blindsight, swarm]
  attacks:
    - {name: bites, to_hit: 3, damage: 4d4, type: piercing, reach: 0, bloodied_damage: 2d4}
  not_modelled: [burrow speed 5]

swarm-of-centipedes:
  type: beast
  max_hp: 22
  ac: 12
  speed: 20
  strength: 3
  dexterity: 13
  constitution: 10
  intelligence: 1
  wisdom: 7
  charisma: 1
  proficiency: 2
  resistances: [bludgeoning, piercing, slashing]
  edition: 2014
  challenge: 1/2
  xp: 100
  hit_dice: 5
  condition_immunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  traits: [blindsight, swarm]
  attacks:
    - {name: bites, to_hit: 3, damage: 4d4, type: piercing, reach: 0, bloodied_damage: 2d4}
  not_modelled: [part of Bites]

swarm-of-insects:
  type: beast
  max_hp: 22
  ac: 12
  speed: 20
  strength: 3
  dexterity: 13
  constitution: 10
  intelligence: 1
  wisdom: 7
  charisma: 1
  proficiency: 2
  resistances: [bludgeoning, piercing, slashing]
  edition: 2014
  challenge: 1/2
  xp: 100
  hit_dice: 5
  condition_immunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  traits: [blindsight, swarm]
  attacks:
    - {name: bites, to_hit: 3, damage: 4d4, type: piercing, reach: 0, bloodied_damage: 2d4}

swarm-of-poisonous-snakes:
  type: beast
  max_hp: 36
  ac: 14
  speed: 30
  strength: 8
  dexterity: 18
  constitution: 11
  intelligence: 1
  wisdom: 10
  charisma: 3
  proficiency: 2
  resistances: [bludgeoning, piercing, slashing]
  edition: 2014
  challenge: '2'
  xp: 450
  hit_dice: 8
  condition_immunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  traits: [blindsight, swarm]
  attacks:
    - {name: bites, to_hit: 6, damage: 2d6, type: piercing, reach: 0, bloodied_damage: 1d6, on_hit: [{save: constitution, dc: 10, damage: 4d6, type: poison, half: true}]}

swarm-of-quippers:
  type: beast
  max_hp: 28
  ac: 13
  speed: 40
  strength: 13
  dexterity: 16
  constitution: 9
  intelligence: 1
  wisdom: 7
  charisma: 2
  proficiency: 2
  resistances: [bludgeoning, piercing, slashing]
  edition: 2014
  challenge: '1'
  xp: 200
  hit_dice: 8
  condition_immunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  traits: [blood_frenzy, swarm]
  attacks:
    - {name: bites, to_hit: 5, damage: 4d6, type: piercing, reach: 0, bloodied_damage: 2d6}

swarm-of-rats:
  type: beast
  max_hp: 24
  ac: 10
  speed: 30
  strength: 9
  dexterity: 11
  constitution: 9
  intelligence: 2
  wisdom: 10
  charisma: 3
  proficiency: 2
  resistances: [bludgeoning, piercing, slashing]
  edition: 2014
  challenge: 1/4
  xp: 50
  hit_dice: 7
  condition_immunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  traits: [swarm]
  attacks:
    - {name: bites, to_hit: 2, damage: 2d6, type: piercing, reach: 0, bloodied_damage: 1d6}

swarm-of-ravens:
  type: beast
  max_hp: 24
  ac: 12
  speed: 10
  strength: 6
  dexterity: 14
  constitution: 8
  intelligence: 3
  wisdom: 12
  charisma: 6
  proficiency: 2
  resistances: [bludgeoning, piercing, slashing]
  edition: 2014
  challenge: 1/4
  xp: 50
  hit_dice: 7
  flies: true
  condition_immunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  traits: [swarm]
  attacks:
    - {name: beaks, to_hit: 4, damage: 2d6, type: piercing, bloodied_damage: 1d6}

swarm-of-spiders:
  type: beast
  max_hp: 22
  ac: 12
  speed: 20
  strength: 3
  dexterity: 13
  constitution: 10
  intelligence: 1
  wisdom: 7
  charisma: 1
  proficiency: 2
  resistances: [bludgeoning, piercing, slashing]
  edition: 2014
  challenge: 1/2
  xp: 100
  hit_dice: 5
  condition_immunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  traits: [blindsight, swarm]
  attacks:
    - {name: bites, to_hit: 3, damage: 4d4, type: piercing, reach: 0, bloodied_damage: 2d4}

swarm-of-wasps:
  type: beast
  max_hp: 22
  ac: 12
  speed: 5
  strength: 3
  dexterity: 13
  constitution: 10
  intelligence: 1
  wisdom: 7
  charisma: 1
  proficiency: 2
  resistances: [bludgeoning, piercing, slashing]
  edition: 2014
  challenge: 1/2
  xp: 100
  hit_dice: 5
  flies: true
  condition_immunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  traits: [blindsight, swarm]
  attacks:
    - {name: bites, to_hit: 3, damage: 4d4, type: piercing, reach: 0, bloodied_damage: 2d4}

tarrasque:
  type: monstrosity
  max_hp: 676
  ac: 25
  speed: 40
  strength: 30
  dexterity: 11
  constitution: 30
  intelligence: 3
  wisdom: 11
  charisma: 11
  proficiency: 9
  saves: [intelligence, wisdom, charisma]
  immunities: [fire, poison, bludgeoning unless magical, piercing unless magical, slashing unless magical]
  edition: 2014
  size: gargantuan
  challenge: '30'
  xp: 155000
  hit_dice: 33
  hit_die: 20
  condition_immunities: [charmed, frightened, paralyzed, poisoned]
  traits: [blindsight, magic_resistance]
  legendary_resistances: 3
  attacks:
    - {name: bite, to_hit: 19, damage: 4d12+10, type: piercing, reach: 10, busy_while_holding: true, on_hit: [{conditions: [grappled, restrained], escape_dc: 20, max_held: 1}]}
    - {name: claw, to_hit: 19, damage: 4d8+10, type: slashing, reach: 15}
    - {name: horns, to_hit: 19, damage: 4d10+10, type: piercing, reach: 10}
    - {name: tail, to_hit: 19, damage: 4d6+10, type: bludgeoning, reach: 20, on_hit: [{save: strength, dc: 20, conditions: [prone]}]}
  multiattack:
    - [frightful presence, bite, claw, claw, horns, tail]
    - [frightful presence, swallow, claw, claw, horns, tail]
  powers:
    - {name: frightful presence, area: around, feet: 120, once: true, effects: [{save: wisdom, dc: 17, conditions: [frightened], rounds: 10}]}
    - {name: swallow, only_against: held_foe, attack: bite, effects: [{conditions: [blinded, restrained], ongoing: 16d6, ongoing_type: acid, regurgitates_at: 60, regurgitate_dc: 20, up_to_size: large}]}
  legendary_actions:
    - {name: attack, attack: claw}
    - {name: attack, attack: tail}
    - {name: chomp, cost: 2, attack: bite}
    - {name: chomp, cost: 2, attack: swallow}
  not_modelled: [part of Frightful Presence, Reflective Carapace]

thug:
  type: humanoid
  max_hp: 32
  ac: 11
  speed: 30
  strength: 15
  dexterity: 11
  constitution: 14
  intelligence: 10
  wisdom: 10
  charisma: 11
  proficiency: 2
  edition: 2014
  challenge: 1/2
  xp: 100
  hit_dice: 5
  traits: [pack_tactics]
  attacks:
    - {name: mace, to_hit: 4, damage: 1d6+2, type: bludgeoning}
    - {name: heavy crossbow, to_hit: 2, damage: 1d10, type: piercing, ranged: true, range: 100, long_range: 400}
  multiattack:
    - [mace, mace]

tiger:
  type: beast
  max_hp: 37
  ac: 12
  speed: 40
  strength: 17
  dexterity: 15
  constitution: 14
  intelligence: 3
  wisdom: 12
  charisma: 8
  proficiency: 2
  edition: 2014
  size: large
  challenge: '1'
  xp: 200
  hit_dice: 5
  hit_die: 10
  attacks:
    - {name: bite, to_hit: 5, damage: 1d10+3, type: piercing}
    - {name: claw, to_hit: 5, damage: 1d8+3, type: slashing, charge: [{save: strength, dc: 13, conditions: [prone]}], follow_up: bite}

treant:
  type: plant
  max_hp: 138
  ac: 16
  speed: 30
  strength: 23
  dexterity: 8
  constitution: 21
  intelligence: 12
  wisdom: 16
  charisma: 12
  proficiency: 4
  resistances: [bludgeoning, piercing]
  vulnerabilities: [fire]
  edition: 2014
  size: huge
  challenge: '9'
  xp: 5000
  hit_dice: 12
  hit_die: 12
  attacks:
    - {name: slam, to_hit: 10, damage: 3d6+6, type: bludgeoning}
    - {name: rock, to_hit: 10, damage: 4d10+6, type: bludgeoning, ranged: true, range: 60, long_range: 180}
  multiattack:
    - [slam, slam]
  not_modelled: [Animate Trees]

tribal-warrior:
  type: humanoid
  max_hp: 11
  ac: 12
  speed: 30
  strength: 13
  dexterity: 11
  constitution: 12
  intelligence: 8
  wisdom: 11
  charisma: 8
  proficiency: 2
  edition: 2014
  challenge: 1/8
  xp: 25
  hit_dice: 2
  traits: [pack_tactics]
  attacks:
    - {name: spear, to_hit: 3, damage: 1d6+1, type: piercing, versatile: 1d8+1, range: 20, long_range: 60}

triceratops:
  type: beast
  max_hp: 95
  ac: 13
  speed: 50
  strength: 22
  dexterity: 9
  constitution: 17
  intelligence: 2
  wisdom: 11
  charisma: 5
  proficiency: 3
  edition: 2014
  size: huge
  challenge: '5'
  xp: 1800
  hit_dice: 10
  hit_die: 12
  attacks:
    - {name: gore, to_hit: 9, damage: 4d8+6, type: piercing, charge: [{save: strength, dc: 13, conditions: [prone]}], follow_up: stomp}
    - {name: stomp, to_hit: 9, damage: 3d10+6, type: bludgeoning, only_against: prone_foe}

troll:
  type: giant
  max_hp: 84
  ac: 15
  speed: 30
  strength: 18
  dexterity: 13
  constitution: 20
  intelligence: 7
  wisdom: 9
  charisma: 7
  proficiency: 3
  edition: 2014
  size: large
  challenge: '5'
  xp: 1800
  hit_dice: 8
  hit_die: 10
  regeneration: 10
  regeneration_stopped_by: [acid, fire]
  traits: [rises_again]
  attacks:
    - {name: bite, to_hit: 7, damage: 1d6+4, type: piercing}
    - {name: claw, to_hit: 7, damage: 2d6+4, type: slashing}
  multiattack:
    - [bite, claw, claw]

tyrannosaurus-rex:
  type: beast
  max_hp: 136
  ac: 13
  speed: 50
  strength: 25
  dexterity: 10
  constitution: 19
  intelligence: 2
  wisdom: 12
  charisma: 9
  proficiency: 3
  edition: 2014
  size: huge
  challenge: '8'
  xp: 3900
  hit_dice: 13
  hit_die: 12
  attacks:
    - {name: bite, to_hit: 10, damage: 4d12+7, type: piercing, reach: 10, busy_while_holding: true, on_hit: [{conditions: [grappled, restrained], escape_dc: 17, max_held: 1, up_to_size: medium}]}
    - {name: tail, to_hit: 10, damage: 3d8+7, type: bludgeoning, reach: 10}
  multiattack:
    - [bite, tail]
  not_modelled: [part of Multiattack]

unicorn:
  type: celestial
  max_hp: 67
  ac: 12
  speed: 50
  strength: 18
  dexterity: 14
  constitution: 15
  intelligence: 11
  wisdom: 17
  charisma: 16
  proficiency: 3
  immunities: [poison]
  edition: 2014
  size: large
  challenge: '5'
  xp: 1800
  hit_dice: 9
  hit_die: 10
  condition_immunities: [charmed, paralyzed, poisoned]
  spellcasting: charisma
  spell_dc: 14
  innate_spells:
    - {spell: entangle, per_day: 1}
  traits: [magic_resistance]
  attacks:
    - {name: hooves, to_hit: 7, damage: 2d6+4, type: bludgeoning, magical: true}
    - {name: horn, to_hit: 7, damage: 1d8+4, type: piercing, magical: true, charge: [{damage: 2d8, type: piercing}, {save: strength, dc: 15, conditions: [prone]}]}
  multiattack:
    - [hooves, horn]
  powers:
    - {name: healing touch, per_day: 3, healing: 2d8+2}
  legendary_actions:
    - {name: hooves, attack: hooves}
    - {name: heal self, cost: 3, healing: 2d8+2}
  not_modelled: ['spell: calm emotions', 'spell: dispel evil and good', part of Healing Touch, Teleport, Shimmering Shield]

# Vampire, Vampire Form
vampire-vampire:
  type: undead
  max_hp: 144
  ac: 16
  speed: 30
  strength: 18
  dexterity: 18
  constitution: 18
  intelligence: 17
  wisdom: 15
  charisma: 18
  proficiency: 5
  saves: [dexterity, wisdom, charisma]
  resistances: [necrotic, bludgeoning unless magical, piercing unless magical, slashing unless magical]
  edition: 2014
  challenge: '13'
  xp: 10000
  hit_dice: 17
  legendary_resistances: 3
  regeneration: 20
  regeneration_stopped_by: [radiant]
  attacks:
    - {name: unarmed strike, to_hit: 9, damage: 1d8+4, type: bludgeoning}
    - {name: bite, to_hit: 9, damage: 1d6+4, type: piercing, extra: [{damage: 3d6, type: necrotic}], only_against: held_foe, on_hit: [{drains: true, feeds: true}]}
  multiattack:
    - [unarmed strike, unarmed strike]
    - [bite, unarmed strike]
  powers:
    - {name: charm, magical: true, effects: [{save: wisdom, dc: 17, conditions: [charmed], only_types: [humanoid]}]}
  legendary_actions:
    - {name: unarmed strike, attack: unarmed strike}
    - {name: bite, cost: 2, attack: bite}
  not_modelled: [part of Unarmed Strike, part of Charm, Children of the Night, Shapechanger, Misty Escape, Vampire Weaknesses]

# Vampire, Bat Form
vampire-bat:
  type: undead
  max_hp: 144
  ac: 16
  speed: 5
  strength: 18
  dexterity: 18
  constitution: 18
  intelligence: 17
  wisdom: 15
  charisma: 18
  proficiency: 5
  saves: [dexterity, wisdom, charisma]
  resistances: [necrotic, bludgeoning unless magical, piercing unless magical, slashing unless magical]
  edition: 2014
  challenge: '13'
  xp: 10000
  hit_dice: 17
  flies: true
  legendary_resistances: 3
  regeneration: 20
  regeneration_stopped_by: [radiant]
  attacks:
    - {name: bite, to_hit: 9, damage: 1d6+4, type: piercing, extra: [{damage: 3d6, type: necrotic}], only_against: held_foe, on_hit: [{drains: true, feeds: true}]}
  powers:
    - {name: charm, magical: true, effects: [{save: wisdom, dc: 17, conditions: [charmed], only_types: [humanoid]}]}
  legendary_actions:
    - {name: bite, cost: 2, attack: bite}
  not_modelled: [part of Charm, Children of the Night, Shapechanger, Misty Escape, Vampire Weaknesses, Unarmed Strike]
  size: tiny

# Vampire, Mist Form
vampire-mist:
  type: undead
  max_hp: 144
  ac: 16
  speed: 20
  strength: 18
  dexterity: 18
  constitution: 18
  intelligence: 17
  wisdom: 15
  charisma: 18
  proficiency: 5
  saves: [dexterity, wisdom, charisma]
  resistances: [necrotic, bludgeoning unless magical, piercing unless magical, slashing unless magical]
  challenge: '13'
  xp: 10000
  hit_dice: 17
  flies: true
  legendary_resistances: 3
  regeneration: 20
  regeneration_stopped_by: [radiant]
  not_modelled: [Shapechanger, Misty Escape, Vampire Weaknesses, Unarmed Strike, Bite]

vampire-spawn:
  type: undead
  max_hp: 82
  ac: 15
  speed: 30
  strength: 16
  dexterity: 16
  constitution: 16
  intelligence: 11
  wisdom: 10
  charisma: 12
  proficiency: 3
  saves: [dexterity, wisdom]
  resistances: [necrotic, bludgeoning unless magical, piercing unless magical, slashing unless magical]
  edition: 2014
  challenge: '5'
  xp: 1800
  hit_dice: 11
  regeneration: 10
  regeneration_stopped_by: [radiant]
  attacks:
    - {name: bite, to_hit: 6, damage: 1d6+3, type: piercing, extra: [{damage: 2d6, type: necrotic}], only_against: held_foe, on_hit: [{drains: true, feeds: true}]}
    - {name: claws, to_hit: 6, damage: 2d4+3, type: slashing}
  multiattack:
    - [claws, claws]
    - [bite, claws]
  not_modelled: [part of Claws, Vampire Weaknesses]

veteran:
  type: humanoid
  max_hp: 58
  ac: 17
  speed: 30
  strength: 16
  dexterity: 13
  constitution: 14
  intelligence: 10
  wisdom: 11
  charisma: 10
  proficiency: 2
  edition: 2014
  challenge: '3'
  xp: 700
  hit_dice: 9
  attacks:
    - {name: longsword, to_hit: 5, damage: 1d8+3, type: slashing, versatile: 1d10+3}
    - {name: shortsword, to_hit: 5, damage: 1d6+3, type: piercing}
    - {name: heavy crossbow, to_hit: 3, damage: 1d10+1, type: piercing, ranged: true, range: 100, long_range: 400}
  multiattack:
    - [longsword, longsword, shortsword]

violet-fungus:
  type: plant
  max_hp: 18
  ac: 5
  speed: 5
  strength: 3
  dexterity: 1
  constitution: 10
  intelligence: 1
  wisdom: 3
  charisma: 1
  proficiency: 2
  edition: 2014
  challenge: 1/4
  xp: 50
  hit_dice: 4
  condition_immunities: [blinded, deafened, frightened]
  traits: [blindsight]
  attacks:
    - {name: rotting touch, to_hit: 2, damage: 1d8, type: necrotic, reach: 10}
  multiattack:
    - [rotting touch, rotting touch]
  not_modelled: [part of Multiattack]

vrock:
  type: fiend
  max_hp: 104
  ac: 15
  speed: 40
  strength: 17
  dexterity: 15
  constitution: 18
  intelligence: 8
  wisdom: 13
  charisma: 8
  proficiency: 3
  saves: [dexterity, wisdom, charisma]
  resistances: [cold, fire, lightning, bludgeoning unless magical, piercing unless magical, slashing unless magical]
  immunities: [poison]
  edition: 2014
  size: large
  challenge: '6'
  xp: 2300
  hit_dice: 11
  hit_die: 10
  flies: true
  condition_immunities: [poisoned]
  traits: [magic_resistance]
  attacks:
    - {name: beak, to_hit: 6, damage: 2d6+3, type: piercing}
    - {name: talons, to_hit: 6, damage: 2d10+3, type: slashing}
  multiattack:
    - [beak, talons]
  powers:
    - {name: spores, recharge: 6, area: around, feet: 15, effects: [{save: constitution, dc: 14, conditions: [poisoned], save_ends: true, ongoing: 1d10, ongoing_type: poison}]}
    - {name: stunning screech, per_day: 1, area: around, feet: 20, effects: [{save: constitution, dc: 14, conditions: [stunned], rounds: 1, ends_at: source_turn_ends}]}
  not_modelled: [part of Stunning Screech]

vulture:
  type: beast
  max_hp: 5
  ac: 10
  speed: 10
  strength: 7
  dexterity: 10
  constitution: 13
  intelligence: 2
  wisdom: 12
  charisma: 4
  proficiency: 2
  edition: 2014
  challenge: '0'
  xp: 10
  hit_dice: 1
  flies: true
  traits: [pack_tactics]
  attacks:
    - {name: beak, to_hit: 2, damage: 1d4, type: piercing}

warhorse:
  type: beast
  max_hp: 19
  ac: 11
  speed: 60
  strength: 18
  dexterity: 12
  constitution: 13
  intelligence: 2
  wisdom: 12
  charisma: 7
  proficiency: 2
  edition: 2014
  size: large
  challenge: 1/2
  xp: 100
  hit_dice: 3
  hit_die: 10
  attacks:
    - {name: hooves, to_hit: 6, damage: 2d6+4, type: bludgeoning, charge: [{save: strength, dc: 14, conditions: [prone]}], follow_up: hooves}

warhorse-skeleton:
  type: undead
  max_hp: 22
  ac: 13
  speed: 60
  strength: 18
  dexterity: 12
  constitution: 15
  intelligence: 2
  wisdom: 8
  charisma: 5
  proficiency: 2
  vulnerabilities: [bludgeoning]
  immunities: [poison]
  edition: 2014
  size: large
  challenge: 1/2
  xp: 100
  hit_dice: 3
  hit_die: 10
  condition_immunities: [exhaustion, poisoned]
  attacks:
    - {name: hooves, to_hit: 6, damage: 2d6+4, type: bludgeoning}

water-elemental:
  type: elemental
  max_hp: 114
  ac: 14
  speed: 30
  strength: 18
  dexterity: 14
  constitution: 18
  intelligence: 5
  wisdom: 10
  charisma: 8
  proficiency: 3
  resistances: [acid, bludgeoning unless magical, piercing unless magical, slashing unless magical]
  immunities: [poison]
  edition: 2014
  size: large
  challenge: '5'
  xp: 1800
  hit_dice: 12
  hit_die: 10
  condition_immunities: [exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
  attacks:
    - {name: slam, to_hit: 7, damage: 2d8+4, type: bludgeoning}
  multiattack:
    - [slam, slam]
  powers:
    - {name: whelm, recharge: 4, area: around, feet: 5, effects: [{save: strength, dc: 15, damage: 2d8+4, type: bludgeoning}, {conditions: [grappled], escape_dc: 14, max_held: 2, up_to_size: large}]}
  not_modelled: [part of Whelm, Freeze]

weasel:
  type: beast
  max_hp: 1
  ac: 13
  speed: 30
  strength: 3
  dexterity: 16
  constitution: 8
  intelligence: 2
  wisdom: 12
  charisma: 3
  proficiency: 2
  edition: 2014
  size: tiny
  challenge: '0'
  xp: 10
  hit_dice: 1
  hit_die: 4
  attacks:
    - {name: bite, to_hit: 5, damage: 1, type: piercing}

# Werebear, Bear Form
werebear-bear:
  type: humanoid
  max_hp: 135
  ac: 11
  speed: 40
  strength: 19
  dexterity: 10
  constitution: 17
  intelligence: 11
  wisdom: 12
  charisma: 12
  proficiency: 3
  immunities: [bludgeoning unless magical or silvered, piercing unless magical or silvered, slashing unless magical or silvered]
  edition: 2014
  challenge: '5'
  xp: 1800
  hit_dice: 18
  attacks:
    - {name: bite, to_hit: 7, damage: 2d10+4, type: piercing}
    - {name: claw, to_hit: 7, damage: 2d8+4, type: slashing}
  multiattack:
    - [claw, claw]
  not_modelled: [part of Bite]
  size: large

# Werebear, Human Form
werebear-human:
  type: humanoid
  max_hp: 135
  ac: 10
  speed: 30
  strength: 19
  dexterity: 10
  constitution: 17
  intelligence: 11
  wisdom: 12
  charisma: 12
  proficiency: 3
  immunities: [bludgeoning unless magical or silvered, piercing unless magical or silvered, slashing unless magical or silvered]
  edition: 2014
  challenge: '5'
  xp: 1800
  hit_dice: 18
  attacks:
    - {name: greataxe, to_hit: 7, damage: 1d12+4, type: slashing}
  multiattack:
    - [greataxe, greataxe]

# Werebear, Hybrid Form
werebear-hybrid:
  type: humanoid
  max_hp: 135
  ac: 11
  speed: 40
  strength: 19
  dexterity: 10
  constitution: 17
  intelligence: 11
  wisdom: 12
  charisma: 12
  proficiency: 3
  immunities: [bludgeoning unless magical or silvered, piercing unless magical or silvered, slashing unless magical or silvered]
  edition: 2014
  challenge: '5'
  xp: 1800
  hit_dice: 18
  attacks:
    - {name: bite, to_hit: 7, damage: 2d10+4, type: piercing}
    - {name: claw, to_hit: 7, damage: 2d8+4, type: slashing}
    - {name: greataxe, to_hit: 7, damage: 1d12+4, type: slashing}
  multiattack:
    - [claw, claw]
    - [greataxe, greataxe]
  not_modelled: [part of Bite]
  size: large

# Wereboar, Boar Form
wereboar-boar:
  type: humanoid
  max_hp: 78
  ac: 11
  speed: 40
  strength: 17
  dexterity: 10
  constitution: 15
  intelligence: 10
  wisdom: 11
  charisma: 8
  proficiency: 2
  immunities: [bludgeoning unless magical or silvered, piercing unless magical or silvered, slashing unless magical or silvered]
  edition: 2014
  challenge: '4'
  xp: 1100
  hit_dice: 12
  relentless: 14
  attacks:
    - {name: tusks, to_hit: 5, damage: 2d6+3, type: slashing, charge: [{damage: 2d6, type: slashing}, {save: strength, dc: 13, conditions: [prone]}]}
  not_modelled: [part of Tusks]

# Wereboar, Human Form
wereboar-human:
  type: humanoid
  max_hp: 78
  ac: 10
  speed: 30
  strength: 17
  dexterity: 10
  constitution: 15
  intelligence: 10
  wisdom: 11
  charisma: 8
  proficiency: 2
  immunities: [bludgeoning unless magical or silvered, piercing unless magical or silvered, slashing unless magical or silvered]
  edition: 2014
  challenge: '4'
  xp: 1100
  hit_dice: 12
  relentless: 14
  attacks:
    - {name: maul, to_hit: 5, damage: 2d6+3, type: bludgeoning}
  multiattack:
    - [maul, maul]

# Wereboar, Hybrid Form
wereboar-hybrid:
  type: humanoid
  max_hp: 78
  ac: 11
  speed: 30
  strength: 17
  dexterity: 10
  constitution: 15
  intelligence: 10
  wisdom: 11
  charisma: 8
  proficiency: 2
  immunities: [bludgeoning unless magical or silvered, piercing unless magical or silvered, slashing unless magical or silvered]
  edition: 2014
  challenge: '4'
  xp: 1100
  hit_dice: 12
  relentless: 14
  attacks:
    - {name: maul, to_hit: 5, damage: 2d6+3, type: bludgeoning}
    - {name: tusks, to_hit: 5, damage: 2d6+3, type: slashing, charge: [{damage: 2d6, type: slashing}, {save: strength, dc: 13, conditions: [prone]}]}
  multiattack:
    - [maul, maul]
    - [tusks, maul]
  not_modelled: [part of Tusks]

# Wererat, Human Form
wererat-human:
  type: humanoid
  max_hp: 33
  ac: 12
  speed: 30
  strength: 10
  dexterity: 15
  constitution: 12
  intelligence: 11
  wisdom: 10
  charisma: 8
  proficiency: 2
  immunities: [bludgeoning unless magical or silvered, piercing unless magical or silvered, slashing unless magical or silvered]
  edition: 2014
  challenge: '2'
  xp: 450
  hit_dice: 6
  attacks:
    - {name: shortsword, to_hit: 4, damage: 1d6+2, type: piercing}
    - {name: hand crossbow, to_hit: 4, damage: 1d6+2, type: piercing, ranged: true, range: 30, long_range: 120}
  multiattack:
    - [shortsword, shortsword]
    - [hand crossbow, hand crossbow]

# Wererat, Hybrid Form
wererat-hybrid:
  type: humanoid
  max_hp: 33
  ac: 12
  speed: 30
  strength: 10
  dexterity: 15
  constitution: 12
  intelligence: 11
  wisdom: 10
  charisma: 8
  proficiency: 2
  immunities: [bludgeoning unless magical or silvered, piercing unless magical or silvered, slashing unless magical or silvered]
  edition: 2014
  challenge: '2'
  xp: 450
  hit_dice: 6
  attacks:
    - {name: bite, to_hit: 4, damage: 1d4+2, type: piercing}
    - {name: shortsword, to_hit: 4, damage: 1d6+2, type: piercing}
    - {name: hand crossbow, to_hit: 4, damage: 1d6+2, type: piercing, ranged: true, range: 30, long_range: 120}
  multiattack:
    - [shortsword, shortsword]
    - [hand crossbow, hand crossbow]
    - [bite, shortsword]
    - [bite, hand crossbow]
  not_modelled: [part of Bite]

# Wererat, Rat Form
wererat-rat:
  type: humanoid
  max_hp: 33
  ac: 12
  speed: 30
  strength: 10
  dexterity: 15
  constitution: 12
  intelligence: 11
  wisdom: 10
  charisma: 8
  proficiency: 2
  immunities: [bludgeoning unless magical or silvered, piercing unless magical or silvered, slashing unless magical or silvered]
  edition: 2014
  challenge: '2'
  xp: 450
  hit_dice: 6
  attacks:
    - {name: bite, to_hit: 4, damage: 1d4+2, type: piercing}
  not_modelled: [part of Bite]
  size: small

# Weretiger, Human Form
weretiger-human:
  type: humanoid
  max_hp: 120
  ac: 12
  speed: 30
  strength: 17
  dexterity: 15
  constitution: 16
  intelligence: 10
  wisdom: 13
  charisma: 11
  proficiency: 2
  immunities: [bludgeoning unless magical or silvered, piercing unless magical or silvered, slashing unless magical or silvered]
  edition: 2014
  challenge: '4'
  xp: 1100
  hit_dice: 16
  attacks:
    - {name: scimitar, to_hit: 5, damage: 1d6+3, type: slashing}
    - {name: longbow, to_hit: 4, damage: 1d8+2, type: piercing, ranged: true, range: 150, long_range: 600}
  multiattack:
    - [scimitar, scimitar]
    - [longbow, longbow]

# Weretiger, Hybrid Form
weretiger-hybrid:
  type: humanoid
  max_hp: 120
  ac: 12
  speed: 30
  strength: 17
  dexterity: 15
  constitution: 16
  intelligence: 10
  wisdom: 13
  charisma: 11
  proficiency: 2
  immunities: [bludgeoning unless magical or silvered, piercing unless magical or silvered, slashing unless magical or silvered]
  edition: 2014
  challenge: '4'
  xp: 1100
  hit_dice: 16
  attacks:
    - {name: bite, to_hit: 5, damage: 1d10+3, type: piercing}
    - {name: claw, to_hit: 5, damage: 1d8+3, type: slashing, charge: [{save: strength, dc: 14, conditions: [prone]}], follow_up: bite}
    - {name: scimitar, to_hit: 5, damage: 1d6+3, type: slashing}
    - {name: longbow, to_hit: 4, damage: 1d8+2, type: piercing, ranged: true, range: 150, long_range: 600}
  multiattack:
    - [scimitar, scimitar]
    - [longbow, longbow]
    - [claw, claw]
  not_modelled: [part of Bite]

# Weretiger, Tiger Form
weretiger-tiger:
  type: humanoid
  max_hp: 120
  ac: 12
  speed: 40
  strength: 17
  dexterity: 15
  constitution: 16
  intelligence: 10
  wisdom: 13
  charisma: 11
  proficiency: 2
  immunities: [bludgeoning unless magical or silvered, piercing unless magical or silvered, slashing unless magical or silvered]
  edition: 2014
  challenge: '4'
  xp: 1100
  hit_dice: 16
  attacks:
    - {name: bite, to_hit: 5, damage: 1d10+3, type: piercing}
    - {name: claw, to_hit: 5, damage: 1d8+3, type: slashing, charge: [{save: strength, dc: 14, conditions: [prone]}], follow_up: bite}
  not_modelled: [part of Bite]
  size: large

# Werewolf, Human Form
werewolf-human:
  type: humanoid
  max_hp: 58
  ac: 11
  speed: 30
  strength: 15
  dexterity: 13
  constitution: 14
  intelligence: 10
  wisdom: 11
  charisma: 10
  proficiency: 2
  immunities: [bludgeoning unless magical or silvered, piercing unless magical or silvered, slashing unless magical or silvered]
  edition: 2014
  challenge: '3'
  xp: 700
  hit_dice: 9
  attacks:
    - {name: spear, to_hit: 4, damage: 1d6+2, type: piercing, versatile: 1d8+2, range: 20, long_range: 60}
  multiattack:
    - [spear, spear]

# Werewolf, Hybrid Form
werewolf-hybrid:
  type: humanoid
  max_hp: 58
  ac: 12
  speed: 30
  strength: 15
  dexterity: 13
  constitution: 14
  intelligence: 10
  wisdom: 11
  charisma: 10
  proficiency: 2
  immunities: [bludgeoning unless magical or silvered, piercing unless magical or silvered, slashing unless magical or silvered]
  edition: 2014
  challenge: '3'
  xp: 700
  hit_dice: 9
  attacks:
    - {name: bite, to_hit: 4, damage: 1d8+2, type: piercing}
    - {name: claws, to_hit: 4, damage: 2d4+2, type: slashing}
  multiattack:
    - [bite, claws]
  not_modelled: [part of Bite]

# Werewolf, Wolf Form
werewolf-wolf:
  type: humanoid
  max_hp: 58
  ac: 12
  speed: 40
  strength: 15
  dexterity: 13
  constitution: 14
  intelligence: 10
  wisdom: 11
  charisma: 10
  proficiency: 2
  immunities: [bludgeoning unless magical or silvered, piercing unless magical or silvered, slashing unless magical or silvered]
  edition: 2014
  challenge: '3'
  xp: 700
  hit_dice: 9
  attacks:
    - {name: bite, to_hit: 4, damage: 1d8+2, type: piercing}
  not_modelled: [part of Bite]

white-dragon-wyrmling:
  type: dragon
  max_hp: 32
  ac: 16
  speed: 30
  strength: 14
  dexterity: 10
  constitution: 14
  intelligence: 5
  wisdom: 10
  charisma: 11
  proficiency: 2
  saves: [dexterity, constitution, wisdom, charisma]
  immunities: [cold]
  edition: 2014
  challenge: '2'
  xp: 450
  hit_dice: 5
  flies: true
  traits: [blindsight]
  attacks:
    - {name: bite, to_hit: 4, damage: 1d10+2, type: piercing, extra: [{damage: 1d4, type: cold}]}
  powers:
    - {name: cold breath, recharge: 5, area: cone, feet: 15, effects: [{save: constitution, dc: 12, damage: 5d8, type: cold, half: true}]}
  not_modelled: [burrow speed 15]

wight:
  type: undead
  max_hp: 45
  ac: 14
  speed: 30
  strength: 15
  dexterity: 14
  constitution: 16
  intelligence: 10
  wisdom: 13
  charisma: 15
  proficiency: 2
  resistances: [necrotic, bludgeoning unless magical or silvered, piercing unless magical or silvered, slashing unless magical or silvered]
  immunities: [poison]
  edition: 2014
  challenge: '3'
  xp: 700
  hit_dice: 6
  condition_immunities: [exhaustion, poisoned]
  traits: [sunlight_sensitivity]
  attacks:
    - {name: life drain, to_hit: 4, damage: 1d6+2, type: necrotic, on_hit: [{save: constitution, dc: 13, drains: true}]}
    - {name: longsword, to_hit: 4, damage: 1d8+2, type: slashing, versatile: 1d10+2}
    - {name: longbow, to_hit: 4, damage: 1d8+2, type: piercing, ranged: true, range: 150, long_range: 600}
  multiattack:
    - [longsword, longsword]
    - [longbow, longbow]
    - [life drain, longsword]

# Will-o'-Wisp
will-o-wisp:
  type: undead
  max_hp: 22
  ac: 19
  speed: 50
  strength: 1
  dexterity: 28
  constitution: 10
  intelligence: 13
  wisdom: 14
  charisma: 11
  proficiency: 2
  resistances: [acid, cold, fire, necrotic, thunder, bludgeoning unless magical, piercing unless magical, slashing unless magical]
  immunities: [lightning, poison]
  edition: 2014
  size: tiny
  challenge: '2'
  xp: 450
  hit_dice: 9
  hit_die: 4
  flies: true
  condition_immunities: [exhaustion, grappled, paralyzed, poisoned, prone, restrained, unconscious]
  traits: [turns_invisible]
  attacks:
    - {name: shock, to_hit: 4, damage: 2d8, type: lightning, spell: true}
  not_modelled: [Consume Life, Incorporeal Movement]

winter-wolf:
  type: monstrosity
  max_hp: 75
  ac: 13
  speed: 50
  strength: 18
  dexterity: 13
  constitution: 14
  intelligence: 7
  wisdom: 12
  charisma: 8
  proficiency: 2
  immunities: [cold]
  edition: 2014
  size: large
  challenge: '3'
  xp: 700
  hit_dice: 10
  hit_die: 10
  traits: [pack_tactics]
  attacks:
    - {name: bite, to_hit: 6, damage: 2d6+4, type: piercing, on_hit: [{save: strength, dc: 14, conditions: [prone]}]}
  powers:
    - {name: cold breath, recharge: 5, area: cone, feet: 15, effects: [{save: dexterity, dc: 12, damage: 4d8, type: cold, half: true}]}

wolf:
  type: beast
  max_hp: 11
  ac: 13
  speed: 40
  strength: 12
  dexterity: 15
  constitution: 12
  intelligence: 3
  wisdom: 12
  charisma: 6
  proficiency: 2
  edition: 2014
  challenge: 1/4
  xp: 50
  hit_dice: 2
  traits: [pack_tactics]
  attacks:
    - {name: bite, to_hit: 4, damage: 2d4+2, type: piercing, on_hit: [{save: strength, dc: 11, conditions: [prone]}]}

worg:
  type: monstrosity
  max_hp: 26
  ac: 13
  speed: 50
  strength: 16
  dexterity: 13
  constitution: 13
  intelligence: 7
  wisdom: 11
  charisma: 8
  proficiency: 2
  edition: 2014
  size: large
  challenge: 1/2
  xp: 100
  hit_dice: 4
  hit_die: 10
  attacks:
    - {name: bite, to_hit: 5, damage: 2d6+3, type: piercing, on_hit: [{save: strength, dc: 13, conditions: [prone]}]}

wraith:
  type: undead
  max_hp: 67
  ac: 13
  speed: 60
  strength: 6
  dexterity: 16
  constitution: 16
  intelligence: 12
  wisdom: 14
  charisma: 15
  proficiency: 3
  resistances: [acid, cold, fire, lightning, thunder, bludgeoning unless magical or silvered, piercing unless magical or silvered, slashing unless magical or silvered]
  immunities: [necrotic, poison]
  edition: 2014
  challenge: '5'
  xp: 1800
  hit_dice: 9
  flies: true
  condition_immunities: [charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained]
  traits: [sunlight_sensitivity]
  attacks:
    - {name: life drain, to_hit: 6, damage: 4d8+3, type: necrotic, on_hit: [{save: constitution, dc: 14, drains: true}]}
  not_modelled: [Create Specter, Incorporeal Movement]

wyvern:
  type: dragon
  max_hp: 110
  ac: 13
  speed: 20
  strength: 19
  dexterity: 10
  constitution: 16
  intelligence: 5
  wisdom: 12
  charisma: 6
  proficiency: 3
  edition: 2014
  size: large
  challenge: '6'
  xp: 2300
  hit_dice: 13
  hit_die: 10
  flies: true
  attacks:
    - {name: bite, to_hit: 7, damage: 2d6+4, type: piercing, reach: 10}
    - {name: claws, to_hit: 7, damage: 2d8+4, type: slashing}
    - {name: stinger, to_hit: 7, damage: 2d6+4, type: piercing, reach: 10, on_hit: [{save: constitution, dc: 15, damage: 7d6, type: poison, half: true}]}
  multiattack:
    - [bite, stinger]
    - [claws, stinger]
    - [bite, claws]

xorn:
  type: elemental
  max_hp: 73
  ac: 19
  speed: 20
  strength: 17
  dexterity: 10
  constitution: 22
  intelligence: 11
  wisdom: 10
  charisma: 11
  proficiency: 3
  resistances: [piercing unless magical or adamantine, slashing unless magical or adamantine]
  edition: 2014
  challenge: '5'
  xp: 1800
  hit_dice: 7
  attacks:
    - {name: bite, to_hit: 6, damage: 3d6+3, type: piercing}
    - {name: claw, to_hit: 6, damage: 1d6+3, type: slashing}
  multiattack:
    - [claw, claw, claw, bite]
  not_modelled: [burrow speed 20]

young-black-dragon:
  type: dragon
  max_hp: 127
  ac: 18
  speed: 40
  strength: 19
  dexterity: 14
  constitution: 17
  intelligence: 12
  wisdom: 11
  charisma: 15
  proficiency: 3
  saves: [dexterity, constitution, wisdom, charisma]
  immunities: [acid]
  edition: 2014
  size: large
  challenge: '7'
  xp: 2900
  hit_dice: 15
  hit_die: 10
  flies: true
  traits: [blindsight]
  attacks:
    - {name: bite, to_hit: 7, damage: 2d10+4, type: piercing, extra: [{damage: 1d8, type: acid}], reach: 10}
    - {name: claw, to_hit: 7, damage: 2d6+4, type: slashing}
  multiattack:
    - [bite, claw, claw]
  powers:
    - {name: acid breath, recharge: 5, area: line, feet: 30, effects: [{save: dexterity, dc: 14, damage: 11d8, type: acid, half: true}]}

young-blue-dragon:
  type: dragon
  max_hp: 152
  ac: 18
  speed: 40
  strength: 21
  dexterity: 10
  constitution: 19
  intelligence: 14
  wisdom: 13
  charisma: 17
  proficiency: 4
  saves: [dexterity, constitution, wisdom, charisma]
  immunities: [lightning]
  edition: 2014
  size: large
  challenge: '9'
  xp: 5000
  hit_dice: 16
  hit_die: 10
  flies: true
  traits: [blindsight]
  attacks:
    - {name: bite, to_hit: 9, damage: 2d10+5, type: piercing, extra: [{damage: 1d10, type: lightning}], reach: 10}
    - {name: claw, to_hit: 9, damage: 2d6+5, type: slashing}
  multiattack:
    - [bite, claw, claw]
  powers:
    - {name: lightning breath, recharge: 5, area: line, feet: 60, effects: [{save: dexterity, dc: 16, damage: 10d10, type: lightning, half: true}]}
  not_modelled: [burrow speed 20]

young-brass-dragon:
  type: dragon
  max_hp: 110
  ac: 17
  speed: 40
  strength: 19
  dexterity: 10
  constitution: 17
  intelligence: 12
  wisdom: 11
  charisma: 15
  proficiency: 3
  saves: [dexterity, constitution, wisdom, charisma]
  immunities: [fire]
  edition: 2014
  size: large
  challenge: '6'
  xp: 2300
  hit_dice: 13
  hit_die: 10
  flies: true
  traits: [blindsight]
  attacks:
    - {name: bite, to_hit: 7, damage: 2d10+4, type: piercing, reach: 10}
    - {name: claw, to_hit: 7, damage: 2d6+4, type: slashing}
  multiattack:
    - [bite, claw, claw]
  powers:
    - {name: fire breath, recharge: 5, shares: breath weapons, area: line, feet: 40, effects: [{save: dexterity, dc: 14, damage: 12d6, type: fire, half: true}]}
    - {name: sleep breath, recharge: 5, shares: breath weapons, area: cone, feet: 30, effects: [{save: constitution, dc: 14, conditions: [unconscious], rounds: 50, damage_ends: true}]}
  not_modelled: [burrow speed 20]

young-bronze-dragon:
  type: dragon
  max_hp: 142
  ac: 18
  speed: 40
  strength: 21
  dexterity: 10
  constitution: 19
  intelligence: 14
  wisdom: 13
  charisma: 17
  proficiency: 3
  saves: [dexterity, constitution, wisdom, charisma]
  immunities: [lightning]
  edition: 2014
  size: large
  challenge: '8'
  xp: 3900
  hit_dice: 15
  hit_die: 10
  flies: true
  traits: [blindsight]
  attacks:
    - {name: bite, to_hit: 8, damage: 2d10+5, type: piercing, reach: 10}
    - {name: claw, to_hit: 8, damage: 2d6+5, type: slashing}
  multiattack:
    - [bite, claw, claw]
  powers:
    - {name: lightning breath, recharge: 5, shares: breath weapons, area: line, feet: 60, effects: [{save: dexterity, dc: 15, damage: 10d10, type: lightning, half: true}]}

young-copper-dragon:
  type: dragon
  max_hp: 119
  ac: 17
  speed: 40
  strength: 19
  dexterity: 12
  constitution: 17
  intelligence: 16
  wisdom: 13
  charisma: 15
  proficiency: 3
  saves: [dexterity, constitution, wisdom, charisma]
  immunities: [acid]
  edition: 2014
  size: large
  challenge: '7'
  xp: 2900
  hit_dice: 14
  hit_die: 10
  flies: true
  traits: [blindsight]
  attacks:
    - {name: bite, to_hit: 7, damage: 2d10+4, type: piercing, reach: 10}
    - {name: claw, to_hit: 7, damage: 2d6+4, type: slashing}
  multiattack:
    - [bite, claw, claw]
  powers:
    - {name: acid breath, recharge: 5, shares: breath weapons, area: line, feet: 40, effects: [{save: dexterity, dc: 14, damage: 9d8, type: acid, half: true}]}
    - {name: slowing breath, recharge: 5, shares: breath weapons, area: cone, feet: 30, effects: [{save: constitution, dc: 14, conditions: [slowed], rounds: 10, save_ends: true}]}

young-gold-dragon:
  type: dragon
  max_hp: 178
  ac: 18
  speed: 40
  strength: 23
  dexterity: 14
  constitution: 21
  intelligence: 16
  wisdom: 13
  charisma: 20
  proficiency: 4
  saves: [dexterity, constitution, wisdom, charisma]
  immunities: [fire]
  edition: 2014
  size: large
  challenge: '10'
  xp: 5900
  hit_dice: 17
  hit_die: 10
  flies: true
  traits: [blindsight]
  attacks:
    - {name: bite, to_hit: 10, damage: 2d10+6, type: piercing, reach: 10}
    - {name: claw, to_hit: 10, damage: 2d6+6, type: slashing}
  multiattack:
    - [bite, claw, claw]
  powers:
    - {name: fire breath, recharge: 5, shares: breath weapons, area: cone, feet: 30, effects: [{save: dexterity, dc: 17, damage: 10d10, type: fire, half: true}]}
    - {name: weakening breath, recharge: 5, shares: breath weapons, area: cone, feet: 30, effects: [{save: strength, dc: 17, conditions: [weakened], rounds: 10, save_ends: true}]}

young-green-dragon:
  type: dragon
  max_hp: 136
  ac: 18
  speed: 40
  strength: 19
  dexterity: 12
  constitution: 17
  intelligence: 16
  wisdom: 13
  charisma: 15
  proficiency: 3
  saves: [dexterity, constitution, wisdom, charisma]
  immunities: [poison]
  edition: 2014
  size: large
  challenge: '8'
  xp: 3900
  hit_dice: 16
  hit_die: 10
  flies: true
  condition_immunities: [poisoned]
  traits: [blindsight]
  attacks:
    - {name: bite, to_hit: 7, damage: 2d10+4, type: piercing, extra: [{damage: 2d6, type: poison}], reach: 10}
    - {name: claw, to_hit: 7, damage: 2d6+4, type: slashing}
  multiattack:
    - [bite, claw, claw]
  powers:
    - {name: poison breath, recharge: 5, area: cone, feet: 30, effects: [{save: constitution, dc: 14, damage: 12d6, type: poison, half: true}]}

young-red-dragon:
  type: dragon
  max_hp: 178
  ac: 18
  speed: 40
  strength: 23
  dexterity: 10
  constitution: 21
  intelligence: 14
  wisdom: 11
  charisma: 19
  proficiency: 4
  saves: [dexterity, constitution, wisdom, charisma]
  immunities: [fire]
  edition: 2014
  size: large
  challenge: '10'
  xp: 5900
  hit_dice: 17
  hit_die: 10
  flies: true
  traits: [blindsight]
  attacks:
    - {name: bite, to_hit: 10, damage: 2d10+6, type: piercing, extra: [{damage: 1d6, type: fire}], reach: 10}
    - {name: claw, to_hit: 10, damage: 2d6+6, type: slashing}
  multiattack:
    - [bite, claw, claw]
  powers:
    - {name: fire breath, recharge: 5, area: cone, feet: 30, effects: [{save: dexterity, dc: 17, damage: 16d6, type: fire, half: true}]}

young-silver-dragon:
  type: dragon
  max_hp: 168
  ac: 18
  speed: 40
  strength: 23
  dexterity: 10
  constitution: 21
  intelligence: 14
  wisdom: 11
  charisma: 19
  proficiency: 4
  saves: [dexterity, constitution, wisdom, charisma]
  immunities: [cold]
  edition: 2014
  size: large
  challenge: '9'
  xp: 5000
  hit_dice: 16
  hit_die: 10
  flies: true
  traits: [blindsight]
  attacks:
    - {name: bite, to_hit: 10, damage: 2d10+6, type: piercing, reach: 10}
    - {name: claw, to_hit: 10, damage: 2d6+6, type: slashing}
  multiattack:
    - [bite, claw, claw]
  powers:
    - {name: cold breath, recharge: 5, shares: breath weapons, area: cone, feet: 30, effects: [{save: constitution, dc: 17, damage: 12d8, type: cold, half: true}]}
    - {name: paralyzing breath, recharge: 5, shares: breath weapons, area: cone, feet: 30, effects: [{save: constitution, dc: 17, conditions: [paralyzed], rounds: 10, save_ends: true}]}

young-white-dragon:
  type: dragon
  max_hp: 133
  ac: 17
  speed: 40
  strength: 18
  dexterity: 10
  constitution: 18
  intelligence: 6
  wisdom: 11
  charisma: 12
  proficiency: 3
  saves: [dexterity, constitution, wisdom, charisma]
  immunities: [cold]
  edition: 2014
  size: large
  challenge: '6'
  xp: 2300
  hit_dice: 14
  hit_die: 10
  flies: true
  traits: [blindsight]
  attacks:
    - {name: bite, to_hit: 7, damage: 2d10+4, type: piercing, extra: [{damage: 1d8, type: cold}], reach: 10}
    - {name: claw, to_hit: 7, damage: 2d6+4, type: slashing}
  multiattack:
    - [bite, claw, claw]
  powers:
    - {name: cold breath, recharge: 5, area: cone, feet: 30, effects: [{save: constitution, dc: 15, damage: 10d8, type: cold, half: true}]}
  not_modelled: [burrow speed 20]

zombie:
  type: undead
  max_hp: 22
  ac: 8
  speed: 20
  strength: 13
  dexterity: 6
  constitution: 16
  intelligence: 3
  wisdom: 6
  charisma: 5
  proficiency: 2
  saves: [wisdom]
  immunities: [poison]
  edition: 2014
  challenge: 1/4
  xp: 50
  hit_dice: 3
  condition_immunities: [poisoned]
  undead_fortitude: true
  attacks:
    - {name: slam, to_hit: 3, damage: 1d6+1, type: bludgeoning}
