# The monsters and animals of SRD 5.2.1. Do not edit: tools/bestiary.py makes this from a Markdown
# copy, with `houserule import creatures --for srd-2024` and a list of corrections.

aboleth:
  type: aberration
  max_hp: 150
  ac: 17
  speed: 10
  strength: 21
  dexterity: 9
  constitution: 15
  intelligence: 18
  wisdom: 15
  charisma: 18
  proficiency: 4
  saves: [dexterity, constitution, intelligence, wisdom]
  edition: 2024
  size: large
  challenge: '10'
  xp: 5900
  hit_dice: 20
  hit_die: 10
  initiative_bonus: 8
  legendary_resistances: 3
  attacks:
    - {name: tentacle, to_hit: 9, damage: 2d6+5, type: bludgeoning, reach: 15, on_hit: [{conditions: [grappled], escape_dc: 14, max_held: 4, up_to_size: large}]}
  multiattack:
    - [tentacle, tentacle, consume memories]
  powers:
    - {name: consume memories, only_against: held_foe, effects: [{save: intelligence, dc: 16, damage: 3d6, type: psychic, half: true}]}
  legendary_actions:
    - {name: lash, attack: tentacle}
  not_modelled: [Mucus Cloud, Dominate Mind, Psychic Drain]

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
  charisma: 19
  proficiency: 5
  saves: [dexterity, wisdom]
  immunities: [acid]
  edition: 2024
  size: huge
  challenge: '14'
  xp: 11500
  hit_dice: 17
  hit_die: 12
  initiative_bonus: 10
  flies: true
  traits: [blindsight]
  legendary_resistances: 3
  spellcasting: charisma
  spell_dc: 17
  spell_attack: 9
  innate_spells:
    - {spell: acid arrow, slot: 3}
    - {spell: fear}
    - {spell: vitriolic sphere, per_day: 1}
  attacks:
    - {name: rend, to_hit: 11, damage: 2d6+6, type: slashing, extra: [{damage: 1d8, type: acid}], reach: 10}
  multiattack:
    - [rend, rend, rend]
    - [acid arrow, rend, rend]
  powers:
    - {name: acid arrow, casts: [{spell: acid arrow, slot: 3}]}
    - {name: acid breath, recharge: 5, area: line, feet: 60, effects: [{save: dexterity, dc: 18, damage: 12d8, type: acid, half: true}]}
  legendary_actions:
    - {name: cloud of insects, recharge: 1, effects: [{save: dexterity, dc: 17, damage: 4d10, type: poison, conditions: [distracted], rounds: 1}]}
    - {name: frightful presence, recharge: 1, casts: [{spell: fear}]}
    - {name: pounce, attack: rend}

adult-blue-dragon:
  type: dragon
  max_hp: 212
  ac: 19
  speed: 40
  strength: 25
  dexterity: 10
  constitution: 23
  intelligence: 16
  wisdom: 15
  charisma: 20
  proficiency: 5
  saves: [dexterity, wisdom]
  immunities: [lightning]
  edition: 2024
  size: huge
  challenge: '16'
  xp: 15000
  hit_dice: 17
  hit_die: 12
  initiative_bonus: 10
  flies: true
  traits: [blindsight]
  legendary_resistances: 3
  spellcasting: charisma
  spell_dc: 18
  innate_spells:
    - {spell: invisibility}
    - {spell: shatter}
  attacks:
    - {name: rend, to_hit: 12, damage: 2d8+7, type: slashing, extra: [{damage: 1d10, type: lightning}], reach: 10}
  multiattack:
    - [rend, rend, rend]
    - [shatter, rend, rend]
  powers:
    - {name: shatter, casts: [{spell: shatter}]}
    - {name: lightning breath, recharge: 5, area: line, feet: 90, effects: [{save: dexterity, dc: 19, damage: 11d10, type: lightning, half: true}]}
  legendary_actions:
    - {name: cloaked flight, recharge: 1, casts: [{spell: invisibility}]}
    - {name: sonic boom, recharge: 1, casts: [{spell: shatter}]}
    - {name: tail swipe, attack: rend}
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
  saves: [dexterity, wisdom]
  immunities: [fire]
  edition: 2024
  size: huge
  challenge: '13'
  xp: 10000
  hit_dice: 15
  hit_die: 12
  initiative_bonus: 10
  flies: true
  traits: [blindsight]
  legendary_resistances: 3
  spellcasting: charisma
  spell_dc: 16
  innate_spells:
    - {spell: scorching ray}
  attacks:
    - {name: rend, to_hit: 11, damage: 2d10+6, type: slashing, extra: [{damage: 1d8, type: fire}], reach: 10}
  multiattack:
    - [rend, rend, rend]
    - [sleep breath, rend, rend]
    - [scorching ray, rend, rend]
  powers:
    - {name: scorching ray, casts: [{spell: scorching ray}]}
    - {name: fire breath, recharge: 5, area: line, feet: 60, effects: [{save: dexterity, dc: 18, damage: 10d8, type: fire, half: true}]}
    - {name: sleep breath, area: cone, feet: 60, effects: [{save: constitution, dc: 18, effect: {name: nodding off}, conditions: [incapacitated]}]}
  legendary_actions:
    - {name: blazing light, casts: [{spell: scorching ray}]}
    - {name: pounce, attack: rend}
    - {name: scorching sands, recharge: 1, effects: [{save: dexterity, dc: 16, damage: 6d8, type: fire, conditions: [hobbled], rounds: 1}]}
  not_modelled: [burrow speed 30]

adult-bronze-dragon:
  type: dragon
  max_hp: 212
  ac: 18
  speed: 40
  strength: 25
  dexterity: 10
  constitution: 23
  intelligence: 16
  wisdom: 15
  charisma: 20
  proficiency: 5
  saves: [dexterity, wisdom]
  immunities: [lightning]
  edition: 2024
  size: huge
  challenge: '15'
  xp: 13000
  hit_dice: 17
  hit_die: 12
  initiative_bonus: 10
  flies: true
  traits: [blindsight]
  legendary_resistances: 3
  spellcasting: charisma
  spell_dc: 17
  spell_attack: 10
  innate_spells:
    - {spell: guiding bolt, slot: 2}
  attacks:
    - {name: rend, to_hit: 12, damage: 2d8+7, type: slashing, extra: [{damage: 1d10, type: lightning}], reach: 10}
  multiattack:
    - [rend, rend, rend]
    - [repulsion breath, rend, rend]
    - [guiding bolt, rend, rend]
  powers:
    - {name: guiding bolt, casts: [{spell: guiding bolt, slot: 2}]}
    - {name: lightning breath, recharge: 5, area: line, feet: 90, effects: [{save: dexterity, dc: 19, damage: 10d10, type: lightning, half: true}]}
    - {name: repulsion breath, area: cone, feet: 30, effects: [{save: strength, dc: 19, conditions: [prone]}]}
  legendary_actions:
    - {name: guiding light, casts: [{spell: guiding bolt, slot: 2}]}
    - {name: pounce, attack: rend}
    - {name: thunderclap, area: sphere, feet: 20, effects: [{save: constitution, dc: 17, damage: 3d6, type: thunder, conditions: [deafened], rounds: 1}]}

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
  charisma: 18
  proficiency: 5
  saves: [dexterity, wisdom]
  immunities: [acid]
  edition: 2024
  size: huge
  challenge: '14'
  xp: 11500
  hit_dice: 16
  hit_die: 12
  initiative_bonus: 10
  flies: true
  traits: [blindsight]
  legendary_resistances: 3
  spellcasting: charisma
  spell_dc: 17
  innate_spells:
    - {spell: mind spike, slot: 4}
    - {spell: greater restoration, per_day: 1}
    - {spell: major image, per_day: 1}
  attacks:
    - {name: rend, to_hit: 11, damage: 2d10+6, type: slashing, extra: [{damage: 1d8, type: acid}], reach: 10}
  multiattack:
    - [rend, rend, rend]
    - [slowing breath, rend, rend]
    - [mind spike, rend, rend]
  powers:
    - {name: mind spike, casts: [{spell: mind spike, slot: 4}]}
    - {name: acid breath, recharge: 5, area: line, feet: 60, effects: [{save: dexterity, dc: 18, damage: 12d8, type: acid, half: true}]}
    - {name: slowing breath, area: cone, feet: 60, effects: [{save: constitution, dc: 18, conditions: [off_balance, hobbled, dazed], rounds: 1}]}
  legendary_actions:
    - {name: giggling magic, recharge: 1, effects: [{save: charisma, dc: 17, damage: 7d6, type: psychic, effect: {name: giggling, dice: 1d6}, rounds: 1}]}
    - {name: mind jolt, recharge: 1, casts: [{spell: mind spike, slot: 4}]}
    - {name: pounce, attack: rend}

adult-gold-dragon:
  type: dragon
  max_hp: 243
  ac: 19
  speed: 40
  strength: 27
  dexterity: 14
  constitution: 25
  intelligence: 16
  wisdom: 15
  charisma: 24
  proficiency: 6
  saves: [dexterity, wisdom]
  immunities: [fire]
  edition: 2024
  size: huge
  challenge: '17'
  xp: 18000
  hit_dice: 18
  hit_die: 12
  initiative_bonus: 12
  flies: true
  traits: [blindsight]
  legendary_resistances: 3
  spellcasting: charisma
  spell_dc: 21
  spell_attack: 13
  innate_spells:
    - {spell: guiding bolt, slot: 2}
    - {spell: flame strike, per_day: 1}
  attacks:
    - {name: rend, to_hit: 14, damage: 2d8+8, type: slashing, extra: [{damage: 1d8, type: fire}], reach: 10}
  multiattack:
    - [rend, rend, rend]
    - [guiding bolt, rend, rend]
    - [weakening breath, rend, rend]
  powers:
    - {name: guiding bolt, casts: [{spell: guiding bolt, slot: 2}]}
    - {name: fire breath, recharge: 5, area: cone, feet: 60, effects: [{save: dexterity, dc: 21, damage: 12d10, type: fire, half: true}]}
    - {name: weakening breath, area: cone, feet: 60, effects: [{save: strength, dc: 21, effect: {name: enfeebled, dice: 1d6}, rounds: 10, save_ends: true}]}
  legendary_actions:
    - {name: banish, recharge: 1, effects: [{save: charisma, dc: 21, damage: 3d6, type: force, conditions: [incapacitated, elsewhere], rounds: 1, ends_at: source_turn_starts}]}
    - {name: guiding light, casts: [{spell: guiding bolt, slot: 2}]}
    - {name: pounce, attack: rend}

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
  charisma: 18
  proficiency: 5
  saves: [dexterity, wisdom]
  immunities: [poison]
  edition: 2024
  size: huge
  challenge: '15'
  xp: 13000
  hit_dice: 18
  hit_die: 12
  initiative_bonus: 10
  flies: true
  condition_immunities: [poisoned]
  traits: [blindsight]
  legendary_resistances: 3
  spellcasting: charisma
  spell_dc: 17
  innate_spells:
    - {spell: mind spike, slot: 3}
  attacks:
    - {name: rend, to_hit: 11, damage: 2d8+6, type: slashing, extra: [{damage: 2d6, type: poison}], reach: 10}
  multiattack:
    - [rend, rend, rend]
    - [mind spike, rend, rend]
  powers:
    - {name: mind spike, casts: [{spell: mind spike, slot: 3}]}
    - {name: poison breath, recharge: 5, area: cone, feet: 60, effects: [{save: constitution, dc: 18, damage: 16d6, type: poison, half: true}]}
  legendary_actions:
    - {name: mind invasion, casts: [{spell: mind spike, slot: 3}]}
    - {name: noxious miasma, recharge: 1, area: sphere, feet: 20, effects: [{save: constitution, dc: 17, damage: 2d6, type: poison, conditions: [sickened], rounds: 1}]}
    - {name: pounce, attack: rend}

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
  charisma: 23
  proficiency: 6
  saves: [dexterity, wisdom]
  immunities: [fire]
  edition: 2024
  size: huge
  challenge: '17'
  xp: 18000
  hit_dice: 19
  hit_die: 12
  initiative_bonus: 12
  flies: true
  traits: [blindsight]
  legendary_resistances: 3
  spellcasting: charisma
  spell_dc: 20
  spell_attack: 12
  innate_spells:
    - {spell: command, slot: 2}
    - {spell: scorching ray}
    - {spell: fireball, per_day: 1}
  attacks:
    - {name: rend, to_hit: 14, damage: 1d10+8, type: slashing, extra: [{damage: 2d4, type: fire}], reach: 10}
  multiattack:
    - [rend, rend, rend]
    - [scorching ray, rend, rend]
  powers:
    - {name: scorching ray, casts: [{spell: scorching ray}]}
    - {name: fire breath, recharge: 5, area: cone, feet: 60, effects: [{save: dexterity, dc: 21, damage: 17d6, type: fire, half: true}]}
  legendary_actions:
    - {name: commanding presence, recharge: 1, casts: [{spell: command, slot: 2}]}
    - {name: fiery rays, recharge: 1, casts: [{spell: scorching ray}]}
    - {name: pounce, attack: rend}

adult-silver-dragon:
  type: dragon
  max_hp: 216
  ac: 19
  speed: 40
  strength: 27
  dexterity: 10
  constitution: 25
  intelligence: 16
  wisdom: 13
  charisma: 22
  proficiency: 5
  saves: [dexterity, wisdom]
  immunities: [cold]
  edition: 2024
  size: huge
  challenge: '16'
  xp: 15000
  hit_dice: 16
  hit_die: 12
  initiative_bonus: 10
  flies: true
  traits: [blindsight]
  legendary_resistances: 3
  spellcasting: charisma
  spell_dc: 19
  spell_attack: 11
  innate_spells:
    - {spell: hold monster}
    - {spell: ice knife}
    - {spell: ice storm, per_day: 1, slot: 5}
  attacks:
    - {name: rend, to_hit: 13, damage: 2d8+8, type: slashing, extra: [{damage: 1d8, type: cold}], reach: 10}
  multiattack:
    - [rend, rend, rend]
    - [paralyzing breath, rend, rend]
    - [ice knife, rend, rend]
  powers:
    - {name: ice knife, casts: [{spell: ice knife}]}
    - {name: cold breath, recharge: 5, area: cone, feet: 60, effects: [{save: constitution, dc: 20, damage: 12d8, type: cold, half: true}]}
    - {name: paralyzing breath, area: cone, feet: 60, effects: [{save: constitution, dc: 20, effect: {name: stiffening}, conditions: [incapacitated]}]}
  legendary_actions:
    - {name: chill, recharge: 1, casts: [{spell: hold monster}]}
    - {name: cold gale, recharge: 1, area: line, feet: 60, effects: [{save: dexterity, dc: 19, damage: 4d6, type: cold, half: true}]}
    - {name: pounce, attack: rend}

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
  saves: [dexterity, wisdom]
  immunities: [cold]
  edition: 2024
  size: huge
  challenge: '13'
  xp: 10000
  hit_dice: 16
  hit_die: 12
  initiative_bonus: 10
  flies: true
  traits: [blindsight]
  legendary_resistances: 3
  spellcasting: charisma
  spell_dc: 14
  attacks:
    - {name: rend, to_hit: 11, damage: 2d6+6, type: slashing, extra: [{damage: 1d8, type: cold}], reach: 10}
  multiattack:
    - [rend, rend, rend]
  powers:
    - {name: cold breath, recharge: 5, area: cone, feet: 60, effects: [{save: constitution, dc: 19, damage: 12d8, type: cold, half: true}]}
  legendary_actions:
    - {name: freezing burst, recharge: 1, area: sphere, feet: 30, effects: [{save: constitution, dc: 14, damage: 2d6, type: cold, conditions: [rooted], rounds: 1}]}
    - {name: frightful presence, recharge: 1, casts: [{spell: fear}]}
    - {name: pounce, attack: rend}
  not_modelled: [burrow speed 30]

air-elemental:
  type: elemental
  max_hp: 90
  ac: 15
  speed: 10
  strength: 14
  dexterity: 20
  constitution: 14
  intelligence: 6
  wisdom: 10
  charisma: 6
  proficiency: 3
  resistances: [bludgeoning, lightning, piercing, slashing]
  immunities: [poison, thunder]
  edition: 2024
  size: large
  challenge: '5'
  xp: 1800
  hit_dice: 12
  hit_die: 10
  flies: true
  condition_immunities: [exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
  attacks:
    - {name: thunderous slam, to_hit: 8, damage: 2d8+5, type: thunder, reach: 10}
  multiattack:
    - [thunderous slam, thunderous slam]
  powers:
    - {name: whirlwind, recharge: 4, effects: [{save: strength, dc: 13, damage: 4d10+2, type: thunder, half: true, conditions: [prone], up_to_size: medium}]}

allosaurus:
  type: beast
  max_hp: 51
  ac: 13
  speed: 60
  strength: 19
  dexterity: 13
  constitution: 17
  intelligence: 2
  wisdom: 12
  charisma: 5
  proficiency: 2
  edition: 2024
  size: large
  challenge: '2'
  xp: 450
  hit_dice: 6
  hit_die: 10
  attacks:
    - {name: bite, to_hit: 6, damage: 2d10+4, type: piercing}
    - {name: claws, to_hit: 6, damage: 1d8+4, type: slashing, charge: [{conditions: [prone], up_to_size: large}], follow_up: bite}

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
  charisma: 22
  proficiency: 7
  saves: [dexterity, wisdom]
  immunities: [acid]
  edition: 2024
  size: gargantuan
  challenge: '21'
  xp: 33000
  hit_dice: 21
  hit_die: 20
  initiative_bonus: 14
  flies: true
  traits: [blindsight]
  legendary_resistances: 4
  spellcasting: charisma
  spell_dc: 21
  spell_attack: 13
  innate_spells:
    - {spell: acid arrow, slot: 4}
    - {spell: fear}
    - {spell: vitriolic sphere, per_day: 1, slot: 5}
  attacks:
    - {name: rend, to_hit: 15, damage: 2d8+8, type: slashing, extra: [{damage: 2d8, type: acid}], reach: 15}
  multiattack:
    - [rend, rend, rend]
    - [acid arrow, rend, rend]
  powers:
    - {name: acid arrow, casts: [{spell: acid arrow, slot: 4}]}
    - {name: acid breath, recharge: 5, area: line, feet: 90, effects: [{save: dexterity, dc: 22, damage: 15d8, type: acid, half: true}]}
  legendary_actions:
    - {name: cloud of insects, recharge: 1, effects: [{save: dexterity, dc: 21, damage: 6d10, type: poison, conditions: [distracted], rounds: 1}]}
    - {name: frightful presence, recharge: 1, casts: [{spell: fear}]}
    - {name: pounce, attack: rend}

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
  charisma: 25
  proficiency: 7
  saves: [dexterity, wisdom]
  immunities: [lightning]
  edition: 2024
  size: gargantuan
  challenge: '23'
  xp: 50000
  hit_dice: 26
  hit_die: 20
  initiative_bonus: 14
  flies: true
  traits: [blindsight]
  legendary_resistances: 4
  spellcasting: charisma
  spell_dc: 22
  innate_spells:
    - {spell: invisibility}
    - {spell: shatter, slot: 3}
  attacks:
    - {name: rend, to_hit: 16, damage: 2d8+9, type: slashing, extra: [{damage: 2d10, type: lightning}], reach: 15}
  multiattack:
    - [rend, rend, rend]
    - [shatter, rend, rend]
  powers:
    - {name: shatter, casts: [{spell: shatter, slot: 3}]}
    - {name: lightning breath, recharge: 5, area: line, feet: 120, effects: [{save: dexterity, dc: 23, damage: 16d10, type: lightning, half: true}]}
  legendary_actions:
    - {name: cloaked flight, recharge: 1, casts: [{spell: invisibility}]}
    - {name: sonic boom, recharge: 1, casts: [{spell: shatter, slot: 3}]}
    - {name: tail swipe, attack: rend}
  not_modelled: [burrow speed 40]

ancient-brass-dragon:
  type: dragon
  max_hp: 332
  ac: 20
  speed: 40
  strength: 27
  dexterity: 10
  constitution: 25
  intelligence: 16
  wisdom: 15
  charisma: 22
  proficiency: 6
  saves: [dexterity, wisdom]
  immunities: [fire]
  edition: 2024
  size: gargantuan
  challenge: '20'
  xp: 25000
  hit_dice: 19
  hit_die: 20
  initiative_bonus: 12
  flies: true
  traits: [blindsight]
  legendary_resistances: 4
  spellcasting: charisma
  spell_dc: 20
  innate_spells:
    - {spell: scorching ray, slot: 3}
  attacks:
    - {name: rend, to_hit: 14, damage: 2d10+8, type: slashing, extra: [{damage: 2d6, type: fire}], reach: 15}
  multiattack:
    - [rend, rend, rend]
    - [sleep breath, rend, rend]
    - [scorching ray, rend, rend]
  powers:
    - {name: scorching ray, casts: [{spell: scorching ray, slot: 3}]}
    - {name: fire breath, recharge: 5, area: line, feet: 90, effects: [{save: dexterity, dc: 21, damage: 13d8, type: fire, half: true}]}
    - {name: sleep breath, area: cone, feet: 90, effects: [{save: constitution, dc: 21, effect: {name: nodding off}, conditions: [incapacitated]}]}
  legendary_actions:
    - {name: blazing light, casts: [{spell: scorching ray, slot: 3}]}
    - {name: pounce, attack: rend}
    - {name: scorching sands, recharge: 1, effects: [{save: dexterity, dc: 20, damage: 8d8, type: fire, conditions: [hobbled], rounds: 1}]}
  not_modelled: [burrow speed 40]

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
  charisma: 25
  proficiency: 7
  saves: [dexterity, wisdom]
  immunities: [lightning]
  edition: 2024
  size: gargantuan
  challenge: '22'
  xp: 41000
  hit_dice: 24
  hit_die: 20
  initiative_bonus: 14
  flies: true
  traits: [blindsight]
  legendary_resistances: 4
  spellcasting: charisma
  spell_dc: 22
  spell_attack: 14
  innate_spells:
    - {spell: guiding bolt, slot: 2}
    - {spell: control water, per_day: 1}
  attacks:
    - {name: rend, to_hit: 16, damage: 2d8+9, type: slashing, extra: [{damage: 2d8, type: lightning}], reach: 15}
  multiattack:
    - [rend, rend, rend]
    - [repulsion breath, rend, rend]
    - [guiding bolt, rend, rend]
  powers:
    - {name: guiding bolt, casts: [{spell: guiding bolt, slot: 2}]}
    - {name: lightning breath, recharge: 5, area: line, feet: 120, effects: [{save: dexterity, dc: 23, damage: 15d10, type: lightning, half: true}]}
    - {name: repulsion breath, area: cone, feet: 30, effects: [{save: strength, dc: 23, conditions: [prone]}]}
  legendary_actions:
    - {name: guiding light, casts: [{spell: guiding bolt, slot: 2}]}
    - {name: pounce, attack: rend}
    - {name: thunderclap, area: sphere, feet: 20, effects: [{save: constitution, dc: 22, damage: 3d8, type: thunder, conditions: [deafened], rounds: 1}]}

ancient-copper-dragon:
  type: dragon
  max_hp: 367
  ac: 21
  speed: 40
  strength: 27
  dexterity: 12
  constitution: 25
  intelligence: 20
  wisdom: 17
  charisma: 22
  proficiency: 7
  saves: [dexterity, wisdom]
  immunities: [acid]
  edition: 2024
  size: gargantuan
  challenge: '21'
  xp: 33000
  hit_dice: 21
  hit_die: 20
  initiative_bonus: 14
  flies: true
  traits: [blindsight]
  legendary_resistances: 4
  spellcasting: charisma
  spell_dc: 21
  innate_spells:
    - {spell: mind spike, slot: 5}
    - {spell: greater restoration, per_day: 1}
    - {spell: major image, per_day: 1}
  attacks:
    - {name: rend, to_hit: 15, damage: 2d10+8, type: slashing, extra: [{damage: 2d8, type: acid}], reach: 15}
  multiattack:
    - [rend, rend, rend]
    - [slowing breath, rend, rend]
    - [mind spike, rend, rend]
  powers:
    - {name: mind spike, casts: [{spell: mind spike, slot: 5}]}
    - {name: acid breath, recharge: 5, area: line, feet: 90, effects: [{save: dexterity, dc: 22, damage: 14d8, type: acid, half: true}]}
    - {name: slowing breath, area: cone, feet: 90, effects: [{save: constitution, dc: 22, conditions: [off_balance, hobbled, dazed], rounds: 1}]}
  legendary_actions:
    - {name: giggling magic, recharge: 1, effects: [{save: charisma, dc: 21, damage: 9d6, type: psychic, effect: {name: giggling, dice: 1d8}, rounds: 1}]}
    - {name: mind jolt, recharge: 1, casts: [{spell: mind spike, slot: 5}]}
    - {name: pounce, attack: rend}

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
  saves: [dexterity, wisdom]
  immunities: [fire]
  edition: 2024
  size: gargantuan
  challenge: '24'
  xp: 62000
  hit_dice: 28
  hit_die: 20
  initiative_bonus: 14
  flies: true
  traits: [blindsight]
  legendary_resistances: 4
  spellcasting: charisma
  spell_dc: 24
  spell_attack: 16
  innate_spells:
    - {spell: guiding bolt, slot: 4}
    - {spell: flame strike, per_day: 1, slot: 6}
    - {spell: word of recall, per_day: 1}
  attacks:
    - {name: rend, to_hit: 17, damage: 2d8+10, type: slashing, extra: [{damage: 2d8, type: fire}], reach: 15}
  multiattack:
    - [rend, rend, rend]
    - [guiding bolt, rend, rend]
    - [weakening breath, rend, rend]
  powers:
    - {name: guiding bolt, casts: [{spell: guiding bolt, slot: 4}]}
    - {name: fire breath, recharge: 5, area: cone, feet: 90, effects: [{save: dexterity, dc: 24, damage: 13d10, type: fire, half: true}]}
    - {name: weakening breath, area: cone, feet: 90, effects: [{save: strength, dc: 24, effect: {name: enfeebled, dice: 1d10}, rounds: 10, save_ends: true}]}
  legendary_actions:
    - {name: banish, recharge: 1, effects: [{save: charisma, dc: 24, damage: 7d6, type: force, conditions: [incapacitated, elsewhere], rounds: 1, ends_at: source_turn_starts}]}
    - {name: guiding light, casts: [{spell: guiding bolt, slot: 4}]}
    - {name: pounce, attack: rend}

ancient-green-dragon:
  type: dragon
  max_hp: 402
  ac: 21
  speed: 40
  strength: 27
  dexterity: 12
  constitution: 25
  intelligence: 20
  wisdom: 17
  charisma: 22
  proficiency: 7
  saves: [dexterity, wisdom]
  immunities: [poison]
  edition: 2024
  size: gargantuan
  challenge: '22'
  xp: 41000
  hit_dice: 23
  hit_die: 20
  initiative_bonus: 14
  flies: true
  condition_immunities: [poisoned]
  traits: [blindsight]
  legendary_resistances: 4
  spellcasting: charisma
  spell_dc: 21
  innate_spells:
    - {spell: mind spike, slot: 5}
  attacks:
    - {name: rend, to_hit: 15, damage: 2d8+8, type: slashing, extra: [{damage: 3d6, type: poison}], reach: 15}
  multiattack:
    - [rend, rend, rend]
    - [mind spike, rend, rend]
  powers:
    - {name: mind spike, casts: [{spell: mind spike, slot: 5}]}
    - {name: poison breath, recharge: 5, area: cone, feet: 90, effects: [{save: constitution, dc: 22, damage: 22d6, type: poison, half: true}]}
  legendary_actions:
    - {name: mind invasion, casts: [{spell: mind spike, slot: 5}]}
    - {name: noxious miasma, recharge: 1, area: sphere, feet: 30, effects: [{save: constitution, dc: 21, damage: 5d6, type: poison, conditions: [sickened], rounds: 1}]}
    - {name: pounce, attack: rend}

ancient-red-dragon:
  type: dragon
  max_hp: 507
  ac: 22
  speed: 40
  strength: 30
  dexterity: 10
  constitution: 29
  intelligence: 18
  wisdom: 15
  charisma: 27
  proficiency: 7
  saves: [dexterity, wisdom]
  immunities: [fire]
  edition: 2024
  size: gargantuan
  challenge: '24'
  xp: 62000
  hit_dice: 26
  hit_die: 20
  initiative_bonus: 14
  flies: true
  traits: [blindsight]
  legendary_resistances: 4
  spellcasting: charisma
  spell_dc: 23
  spell_attack: 15
  innate_spells:
    - {spell: command, slot: 2}
    - {spell: scorching ray, slot: 3}
    - {spell: fireball, per_day: 1, slot: 6}
  attacks:
    - {name: rend, to_hit: 17, damage: 2d8+10, type: slashing, extra: [{damage: 3d6, type: fire}], reach: 15}
  multiattack:
    - [rend, rend, rend]
    - [scorching ray, rend, rend]
  powers:
    - {name: scorching ray, casts: [{spell: scorching ray, slot: 3}]}
    - {name: fire breath, recharge: 5, area: cone, feet: 90, effects: [{save: dexterity, dc: 24, damage: 26d6, type: fire, half: true}]}
  legendary_actions:
    - {name: commanding presence, recharge: 1, casts: [{spell: command, slot: 2}]}
    - {name: fiery rays, recharge: 1, casts: [{spell: scorching ray, slot: 3}]}
    - {name: pounce, attack: rend}

ancient-silver-dragon:
  type: dragon
  max_hp: 468
  ac: 22
  speed: 40
  strength: 30
  dexterity: 10
  constitution: 29
  intelligence: 18
  wisdom: 15
  charisma: 26
  proficiency: 7
  saves: [dexterity, wisdom]
  immunities: [cold]
  edition: 2024
  size: gargantuan
  challenge: '23'
  xp: 50000
  hit_dice: 24
  hit_die: 20
  initiative_bonus: 14
  flies: true
  traits: [blindsight]
  legendary_resistances: 4
  spellcasting: charisma
  spell_dc: 23
  spell_attack: 15
  innate_spells:
    - {spell: hold monster}
    - {spell: ice knife, slot: 2}
    - {spell: ice storm, per_day: 1, slot: 7}
    - {spell: teleport, per_day: 1}
  attacks:
    - {name: rend, to_hit: 17, damage: 2d8+10, type: slashing, extra: [{damage: 2d8, type: cold}], reach: 15}
  multiattack:
    - [rend, rend, rend]
    - [paralyzing breath, rend, rend]
    - [ice knife, rend, rend]
  powers:
    - {name: ice knife, casts: [{spell: ice knife, slot: 2}]}
    - {name: cold breath, recharge: 5, area: cone, feet: 90, effects: [{save: constitution, dc: 24, damage: 15d8, type: cold, half: true}]}
    - {name: paralyzing breath, area: cone, feet: 90, effects: [{save: constitution, dc: 24, effect: {name: stiffening}, conditions: [incapacitated]}]}
  legendary_actions:
    - {name: chill, recharge: 1, casts: [{spell: hold monster}]}
    - {name: cold gale, recharge: 1, area: line, feet: 60, effects: [{save: dexterity, dc: 23, damage: 4d6, type: cold, half: true}]}
    - {name: pounce, attack: rend}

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
  charisma: 18
  proficiency: 6
  saves: [dexterity, wisdom]
  immunities: [cold]
  edition: 2024
  size: gargantuan
  challenge: '20'
  xp: 25000
  hit_dice: 18
  hit_die: 20
  initiative_bonus: 12
  flies: true
  traits: [blindsight]
  legendary_resistances: 4
  spellcasting: charisma
  spell_dc: 18
  attacks:
    - {name: rend, to_hit: 14, damage: 2d8+8, type: slashing, extra: [{damage: 2d6, type: cold}], reach: 15}
  multiattack:
    - [rend, rend, rend]
  powers:
    - {name: cold breath, recharge: 5, area: cone, feet: 90, effects: [{save: constitution, dc: 22, damage: 14d8, type: cold, half: true}]}
  legendary_actions:
    - {name: freezing burst, recharge: 1, area: sphere, feet: 30, effects: [{save: constitution, dc: 20, damage: 4d6, type: cold, conditions: [rooted], rounds: 1}]}
    - {name: frightful presence, recharge: 1, casts: [{spell: fear}]}
    - {name: pounce, attack: rend}
  not_modelled: [burrow speed 40]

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
  edition: 2024
  challenge: '1'
  xp: 200
  hit_dice: 6
  initiative_bonus: 2
  condition_immunities: [charmed, deafened, exhaustion, frightened, paralyzed, petrified, poisoned]
  traits: [blindsight]
  attacks:
    - {name: slam, to_hit: 4, damage: 1d6+2, type: bludgeoning}
  multiattack:
    - [slam, slam]

animated-flying-sword:
  type: construct
  max_hp: 14
  ac: 17
  speed: 5
  strength: 12
  dexterity: 15
  constitution: 11
  intelligence: 1
  wisdom: 5
  charisma: 1
  proficiency: 2
  saves: [dexterity]
  immunities: [poison, psychic]
  edition: 2024
  size: small
  challenge: 1/4
  xp: 50
  hit_dice: 4
  hit_die: 6
  initiative_bonus: 2
  flies: true
  condition_immunities: [charmed, deafened, exhaustion, frightened, paralyzed, petrified, poisoned]
  traits: [blindsight]
  attacks:
    - {name: slash, to_hit: 4, damage: 1d8+2, type: slashing}

animated-rug-of-smothering:
  type: construct
  max_hp: 27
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
  edition: 2024
  size: large
  challenge: '2'
  xp: 450
  hit_dice: 5
  hit_die: 10
  initiative_bonus: 2
  condition_immunities: [charmed, deafened, exhaustion, frightened, paralyzed, petrified, poisoned]
  traits: [blindsight]
  attacks:
    - {name: smother, to_hit: 5, damage: 2d6+3, type: bludgeoning}
  not_modelled: [part of Smother]

ankheg:
  type: monstrosity
  max_hp: 45
  ac: 14
  speed: 30
  strength: 17
  dexterity: 11
  constitution: 14
  intelligence: 1
  wisdom: 13
  charisma: 6
  proficiency: 2
  edition: 2024
  size: large
  challenge: '2'
  xp: 450
  hit_dice: 6
  hit_die: 10
  attacks:
    - {name: bite, to_hit: 5, damage: 2d6+3, type: slashing, extra: [{damage: 1d6, type: acid}], on_hit: [{conditions: [grappled], escape_dc: 13, up_to_size: large}], advantage_when: holding}
  powers:
    - {name: acid spray, recharge: 6, area: line, feet: 30, effects: [{save: dexterity, dc: 12, damage: 4d6, type: acid, half: true}]}
  not_modelled: [burrow speed 10]

ankylosaurus:
  type: beast
  max_hp: 68
  ac: 15
  speed: 30
  strength: 19
  dexterity: 11
  constitution: 15
  intelligence: 2
  wisdom: 12
  charisma: 5
  proficiency: 2
  saves: [strength]
  edition: 2024
  size: huge
  challenge: '3'
  xp: 700
  hit_dice: 8
  hit_die: 12
  attacks:
    - {name: tail, to_hit: 6, damage: 1d10+4, type: bludgeoning, reach: 10, on_hit: [{conditions: [prone], up_to_size: huge}]}
  multiattack:
    - [tail, tail]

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
  edition: 2024
  challenge: 1/2
  xp: 100
  hit_dice: 3
  attacks:
    - {name: fist, to_hit: 5, damage: 1d4+3, type: bludgeoning}
    - {name: rock, to_hit: 5, damage: 2d6+3, type: bludgeoning, ranged: true, range: 25, long_range: 50, recharge: 6}
  multiattack:
    - [fist, fist]

archelon:
  type: beast
  max_hp: 90
  ac: 17
  speed: 20
  strength: 18
  dexterity: 16
  constitution: 13
  intelligence: 4
  wisdom: 14
  charisma: 6
  proficiency: 2
  edition: 2024
  size: huge
  challenge: '4'
  xp: 1100
  hit_dice: 12
  hit_die: 12
  attacks:
    - {name: bite, to_hit: 6, damage: 3d6+4, type: piercing}
  multiattack:
    - [bite, bite]

archmage:
  type: humanoid
  max_hp: 170
  ac: 17
  speed: 30
  strength: 10
  dexterity: 14
  constitution: 12
  intelligence: 20
  wisdom: 15
  charisma: 16
  proficiency: 4
  saves: [intelligence, wisdom]
  immunities: [psychic]
  edition: 2024
  challenge: '12'
  xp: 8400
  hit_dice: 31
  initiative_bonus: 5
  traits: [magic_resistance]
  spellcasting: intelligence
  spell_dc: 17
  innate_spells:
    - {spell: invisibility}
    - {spell: mage armor}
    - {spell: lightning bolt, per_day: 2, slot: 7}
    - {spell: cone of cold, per_day: 1, slot: 9}
    - {spell: mind blank, per_day: 1}
    - {spell: teleport, per_day: 1}
    - {spell: misty step, per_day: 3}
    - {spell: counterspell, per_day: 3, shares: protective magic}
    - {spell: shield, per_day: 3, shares: protective magic}
  attacks:
    - {name: arcane burst, to_hit: 9, damage: 4d10+5, type: force, range: 150}
  multiattack:
    - [arcane burst, arcane burst, arcane burst, arcane burst]
  not_modelled: ['immunities: charmed (with mind blank)', 'spell: fly']

assassin:
  type: humanoid
  max_hp: 97
  ac: 16
  speed: 30
  strength: 11
  dexterity: 18
  constitution: 14
  intelligence: 16
  wisdom: 11
  charisma: 10
  proficiency: 3
  saves: [dexterity, intelligence]
  resistances: [poison]
  edition: 2024
  challenge: '8'
  xp: 3900
  hit_dice: 15
  initiative_bonus: 6
  traits: [evasion]
  hides: 10
  attacks:
    - {name: shortsword, to_hit: 7, damage: 1d6+4, type: piercing, extra: [{damage: 5d6, type: poison}], on_hit: [{conditions: [poisoned], rounds: 1, ends_at: source_turn_starts}]}
    - {name: light crossbow, to_hit: 7, damage: 1d8+4, type: piercing, extra: [{damage: 6d6, type: poison}], ranged: true, range: 80, long_range: 320}
  multiattack:
    - [shortsword, shortsword, shortsword]
    - [light crossbow, light crossbow, light crossbow]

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
  edition: 2024
  size: small
  challenge: '0'
  xp: 10
  hit_dice: 3
  hit_die: 6
  attacks:
    - {name: rake, to_hit: 1, damage: 1, type: slashing}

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
  edition: 2024
  size: huge
  challenge: '2'
  xp: 450
  hit_dice: 7
  hit_die: 12
  attacks:
    - {name: slam, to_hit: 6, damage: 3d6+4, type: bludgeoning, reach: 10}

axe-beak:
  type: monstrosity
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
  edition: 2024
  size: large
  challenge: 1/4
  xp: 50
  hit_dice: 3
  hit_die: 10
  attacks:
    - {name: beak, to_hit: 4, damage: 1d8+2, type: slashing}

azer-sentinel:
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
  edition: 2024
  challenge: '2'
  xp: 450
  hit_dice: 6
  condition_immunities: [poisoned]
  attacks:
    - {name: burning hammer, to_hit: 5, damage: 1d10+3, type: bludgeoning, extra: [{damage: 1d6, type: fire}]}
  auras:
    - {name: fire aura, area: around, feet: 5, effects: [{damage: 1d10, type: fire}]}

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
  edition: 2024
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
  max_hp: 5
  ac: 11
  speed: 20
  strength: 10
  dexterity: 11
  constitution: 16
  intelligence: 2
  wisdom: 12
  charisma: 5
  proficiency: 2
  resistances: [poison]
  edition: 2024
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
  max_hp: 287
  ac: 19
  speed: 40
  strength: 26
  dexterity: 15
  constitution: 22
  intelligence: 20
  wisdom: 16
  charisma: 22
  proficiency: 6
  saves: [constitution, wisdom]
  resistances: [cold, lightning]
  immunities: [fire, poison]
  edition: 2024
  size: huge
  challenge: '19'
  xp: 22000
  hit_dice: 23
  hit_die: 12
  initiative_bonus: 12
  flies: true
  condition_immunities: [charmed, frightened, poisoned]
  traits: [magic_resistance, truesight]
  on_death:
    - {name: death throes, area: around, feet: 30, effects: [{save: dexterity, dc: 20, damage: 9d6, type: fire, extra: [{damage: 9d6, type: force}], half: true}]}
  legendary_resistances: 3
  attacks:
    - {name: flame whip, to_hit: 14, damage: 3d6+8, type: force, extra: [{damage: 5d6, type: fire}], reach: 30, on_hit: [{conditions: [prone], up_to_size: huge}]}
    - {name: lightning blade, to_hit: 14, damage: 3d8+8, type: force, extra: [{damage: 4d10, type: lightning}], reach: 10, on_hit: [{conditions: [off_balance], rounds: 1, ends_at: source_turn_starts}]}
  multiattack:
    - [flame whip, lightning blade]
  powers:
    - {name: teleport, bonus_action: true, teleports: true}
  auras:
    - {name: fire aura, area: around, feet: 5, effects: [{damage: 3d8, type: fire}]}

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
  edition: 2024
  challenge: 1/8
  xp: 25
  hit_dice: 2
  attacks:
    - {name: scimitar, to_hit: 3, damage: 1d6+1, type: slashing}
    - {name: light crossbow, to_hit: 3, damage: 1d8+1, type: piercing, ranged: true, range: 80, long_range: 320}

bandit-captain:
  type: humanoid
  max_hp: 52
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
  edition: 2024
  challenge: '2'
  xp: 450
  hit_dice: 8
  parry: 2
  attacks:
    - {name: scimitar, to_hit: 5, damage: 1d6+3, type: slashing}
    - {name: pistol, to_hit: 5, damage: 1d10+3, type: piercing, ranged: true, range: 30, long_range: 90}
  multiattack:
    - [scimitar, scimitar]
    - [pistol, pistol]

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
  resistances: [cold]
  immunities: [fire, poison]
  edition: 2024
  challenge: '5'
  xp: 1800
  hit_dice: 13
  condition_immunities: [poisoned]
  barbs: 1d10
  traits: [magic_resistance]
  attacks:
    - {name: claws, to_hit: 6, damage: 2d6+3, type: piercing, on_hit: [{conditions: [grappled], escape_dc: 13, max_held: 1, up_to_size: large}]}
    - {name: tail, to_hit: 6, damage: 2d10+3, type: slashing, reach: 10}
    - {name: hurl flame, to_hit: 5, damage: 5d6, type: fire, ranged: true, range: 150}
  multiattack:
    - [claws, tail]
    - [hurl flame, hurl flame]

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
  edition: 2024
  challenge: '3'
  xp: 700
  hit_dice: 8
  attacks:
    - {name: bite, to_hit: 5, damage: 2d6+3, type: piercing, extra: [{damage: 2d6, type: poison}]}
  powers:
    - {name: petrifying gaze, recharge: 4, bonus_action: true, area: cone, feet: 30, effects: [{save: constitution, dc: 12, conditions: [restrained], save_ends: true, worsens_to: petrified}]}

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
  edition: 2024
  size: tiny
  challenge: '0'
  xp: 10
  hit_dice: 1
  hit_die: 4
  flies: true
  traits: [blindsight]
  attacks:
    - {name: bite, to_hit: 4, damage: 1, type: piercing}

bearded-devil:
  type: fiend
  max_hp: 58
  ac: 13
  speed: 30
  strength: 16
  dexterity: 15
  constitution: 15
  intelligence: 9
  wisdom: 11
  charisma: 14
  proficiency: 2
  saves: [strength, constitution, charisma]
  resistances: [cold]
  immunities: [fire, poison]
  edition: 2024
  challenge: '3'
  xp: 700
  hit_dice: 9
  condition_immunities: [frightened, poisoned]
  traits: [magic_resistance]
  attacks:
    - {name: beard, to_hit: 5, damage: 1d8+3, type: piercing, on_hit: [{conditions: [poisoned], rounds: 1, ends_at: source_turn_starts, stops_healing: true}]}
    - {name: infernal glaive, to_hit: 5, damage: 1d10+3, type: slashing, reach: 10, on_hit: [{save: constitution, dc: 12, effect: {name: infernal wound, dice: 1d10}, rounds: 10}]}
  multiattack:
    - [beard, infernal glaive]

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
  edition: 2024
  size: huge
  challenge: '11'
  xp: 7200
  hit_dice: 16
  hit_die: 12
  attacks:
    - {name: bite, to_hit: 10, damage: 2d12+6, type: piercing, extra: [{damage: 2d10, type: lightning}], reach: 10}
  multiattack:
    - [bite, constrict]
  powers:
    - {name: constrict, effects: [{save: strength, dc: 18, damage: 5d8+6, type: bludgeoning, conditions: [grappled, restrained], escape_dc: 16, up_to_size: large}]}
    - {name: lightning breath, recharge: 5, area: line, feet: 90, effects: [{save: dexterity, dc: 16, damage: 12d10, type: lightning, half: true}]}
    - {name: swallow, bonus_action: true, only_against: held_foe, effects: [{save: dexterity, dc: 18, conditions: [blinded, restrained], max_held: 1, ongoing: 6d6, ongoing_type: acid, regurgitates_at: 30, regurgitate_dc: 14, up_to_size: large}]}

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
  edition: 2024
  challenge: '2'
  xp: 450
  hit_dice: 9
  traits: [bloodied_frenzy]
  attacks:
    - {name: greataxe, to_hit: 5, damage: 1d12+3, type: slashing}

black-bear:
  type: beast
  max_hp: 19
  ac: 11
  speed: 30
  strength: 15
  dexterity: 12
  constitution: 14
  intelligence: 2
  wisdom: 12
  charisma: 7
  proficiency: 2
  edition: 2024
  challenge: 1/2
  xp: 100
  hit_dice: 3
  attacks:
    - {name: rend, to_hit: 4, damage: 1d6+2, type: slashing}
  multiattack:
    - [rend, rend]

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
  saves: [dexterity, wisdom]
  immunities: [acid]
  edition: 2024
  challenge: '2'
  xp: 450
  hit_dice: 6
  initiative_bonus: 2
  flies: true
  traits: [blindsight]
  attacks:
    - {name: rend, to_hit: 4, damage: 1d6+2, type: slashing, extra: [{damage: 1d4, type: acid}]}
  multiattack:
    - [rend, rend]
  powers:
    - {name: acid breath, recharge: 5, area: line, feet: 15, effects: [{save: dexterity, dc: 11, damage: 5d8, type: acid, half: true}]}

black-pudding:
  type: ooze
  max_hp: 68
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
  edition: 2024
  size: large
  challenge: '4'
  xp: 1100
  hit_dice: 8
  hit_die: 10
  condition_immunities: [charmed, deafened, exhaustion, frightened, grappled, prone, restrained]
  traits: [blindsight]
  attacks:
    - {name: dissolving pseudopod, to_hit: 5, damage: 4d6+3, type: acid, reach: 10, corrodes: true}
  not_modelled: [Corrosive Form, Split]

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
  edition: 2024
  challenge: 1/4
  xp: 50
  hit_dice: 4
  attacks:
    - {name: bite, to_hit: 5, damage: 1d4+3, type: piercing}
  powers:
    - {name: teleport, recharge: 4, bonus_action: true, teleports: true}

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
  edition: 2024
  size: small
  challenge: 1/8
  xp: 25
  hit_dice: 2
  hit_die: 6
  flies: true
  traits: [pack_tactics]
  attacks:
    - {name: beak, to_hit: 4, damage: 1d4+2, type: piercing, better_when: foe_bloodied, better_damage: 1d8+2}

blue-dragon-wyrmling:
  type: dragon
  max_hp: 65
  ac: 17
  speed: 30
  strength: 17
  dexterity: 10
  constitution: 15
  intelligence: 12
  wisdom: 11
  charisma: 15
  proficiency: 2
  saves: [dexterity, wisdom]
  immunities: [lightning]
  edition: 2024
  challenge: '3'
  xp: 700
  hit_dice: 10
  initiative_bonus: 2
  flies: true
  traits: [blindsight]
  attacks:
    - {name: rend, to_hit: 5, damage: 1d10+3, type: slashing, extra: [{damage: 1d6, type: lightning}]}
  multiattack:
    - [rend, rend]
  powers:
    - {name: lightning breath, recharge: 5, area: line, feet: 30, effects: [{save: dexterity, dc: 12, damage: 6d6, type: lightning, half: true}]}
  not_modelled: [burrow speed 15]

boar:
  type: beast
  max_hp: 13
  ac: 11
  speed: 40
  strength: 13
  dexterity: 11
  constitution: 14
  intelligence: 2
  wisdom: 9
  charisma: 5
  proficiency: 2
  edition: 2024
  challenge: 1/4
  xp: 50
  hit_dice: 2
  traits: [bloodied_fury]
  attacks:
    - {name: gore, to_hit: 3, damage: 1d6+1, type: piercing, charge: [{damage: 1d6, type: piercing, conditions: [prone], up_to_size: medium}]}

bone-devil:
  type: fiend
  max_hp: 161
  ac: 16
  speed: 40
  strength: 18
  dexterity: 16
  constitution: 18
  intelligence: 13
  wisdom: 14
  charisma: 16
  proficiency: 4
  saves: [strength, intelligence, wisdom, charisma]
  resistances: [cold]
  immunities: [fire, poison]
  edition: 2024
  size: large
  challenge: '9'
  xp: 5000
  hit_dice: 17
  hit_die: 10
  initiative_bonus: 4
  flies: true
  condition_immunities: [poisoned]
  traits: [magic_resistance]
  attacks:
    - {name: claw, to_hit: 8, damage: 2d8+4, type: slashing, reach: 10}
    - {name: infernal sting, to_hit: 8, damage: 2d10+4, type: piercing, extra: [{damage: 4d8, type: poison}], reach: 10, on_hit: [{conditions: [poisoned], rounds: 1, ends_at: source_turn_starts, stops_healing: true}]}
  multiattack:
    - [claw, claw, infernal sting]

brass-dragon-wyrmling:
  type: dragon
  max_hp: 22
  ac: 15
  speed: 30
  strength: 15
  dexterity: 10
  constitution: 13
  intelligence: 10
  wisdom: 11
  charisma: 13
  proficiency: 2
  saves: [dexterity, wisdom]
  immunities: [fire]
  edition: 2024
  challenge: '1'
  xp: 200
  hit_dice: 4
  initiative_bonus: 2
  flies: true
  traits: [blindsight]
  attacks:
    - {name: rend, to_hit: 4, damage: 1d10+2, type: slashing}
  powers:
    - {name: fire breath, recharge: 5, area: line, feet: 20, effects: [{save: dexterity, dc: 11, damage: 4d6, type: fire, half: true}]}
    - {name: sleep breath, area: cone, feet: 15, effects: [{save: constitution, dc: 11, effect: {name: nodding off}, conditions: [incapacitated]}]}
  not_modelled: [burrow speed 15]

bronze-dragon-wyrmling:
  type: dragon
  max_hp: 39
  ac: 15
  speed: 30
  strength: 17
  dexterity: 10
  constitution: 15
  intelligence: 12
  wisdom: 11
  charisma: 15
  proficiency: 2
  saves: [dexterity, wisdom]
  immunities: [lightning]
  edition: 2024
  challenge: '2'
  xp: 450
  hit_dice: 6
  initiative_bonus: 2
  flies: true
  traits: [blindsight]
  attacks:
    - {name: rend, to_hit: 5, damage: 1d10+3, type: slashing}
  multiattack:
    - [rend, rend]
  powers:
    - {name: lightning breath, recharge: 5, area: line, feet: 40, effects: [{save: dexterity, dc: 12, damage: 3d10, type: lightning, half: true}]}
    - {name: repulsion breath, area: cone, feet: 30, effects: [{save: strength, dc: 12, conditions: [prone]}]}

brown-bear:
  type: beast
  max_hp: 22
  ac: 11
  speed: 40
  strength: 17
  dexterity: 12
  constitution: 15
  intelligence: 2
  wisdom: 13
  charisma: 7
  proficiency: 2
  edition: 2024
  size: large
  challenge: '1'
  xp: 200
  hit_dice: 3
  hit_die: 10
  attacks:
    - {name: bite, to_hit: 5, damage: 1d8+3, type: piercing}
    - {name: claw, to_hit: 5, damage: 1d4+3, type: slashing, on_hit: [{conditions: [prone], up_to_size: large}]}
  multiattack:
    - [bite, claw]

bugbear-stalker:
  type: fey
  max_hp: 65
  ac: 15
  speed: 30
  strength: 17
  dexterity: 14
  constitution: 14
  intelligence: 11
  wisdom: 12
  charisma: 11
  proficiency: 2
  saves: [constitution, wisdom]
  edition: 2024
  challenge: '3'
  xp: 700
  hit_dice: 10
  attacks:
    - {name: javelin, to_hit: 5, damage: 3d6+3, type: piercing, reach: 10, range: 30, long_range: 120}
    - {name: morningstar, to_hit: 5, damage: 2d8+3, type: piercing, reach: 10, advantage_when: holding}
  multiattack:
    - [javelin, javelin]
    - [morningstar, morningstar]
  powers:
    - {name: quick grapple, bonus_action: true, effects: [{save: dexterity, dc: 13, conditions: [grappled], escape_dc: 13, up_to_size: medium}]}

bugbear-warrior:
  type: fey
  max_hp: 33
  ac: 14
  speed: 30
  strength: 15
  dexterity: 14
  constitution: 13
  intelligence: 8
  wisdom: 11
  charisma: 9
  proficiency: 2
  edition: 2024
  challenge: '1'
  xp: 200
  hit_dice: 6
  attacks:
    - {name: grab, to_hit: 4, damage: 2d6+2, type: bludgeoning, reach: 10, on_hit: [{conditions: [grappled], escape_dc: 12, up_to_size: medium}]}
    - {name: light hammer, to_hit: 4, damage: 3d4+2, type: bludgeoning, reach: 10, range: 20, long_range: 60, advantage_when: holding}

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
  edition: 2024
  size: large
  challenge: '5'
  xp: 1800
  hit_dice: 9
  hit_die: 10
  attacks:
    - {name: bite, to_hit: 7, damage: 2d12+4, type: piercing}
  multiattack:
    - [bite, bite]
  powers:
    - {name: deadly leap, area: around, feet: 5, effects: [{save: dexterity, dc: 15, damage: 3d12, type: bludgeoning, half: true, conditions: [prone], up_to_size: large}]}
  not_modelled: [burrow speed 40]

camel:
  type: beast
  max_hp: 17
  ac: 10
  speed: 50
  strength: 15
  dexterity: 8
  constitution: 17
  intelligence: 2
  wisdom: 11
  charisma: 5
  proficiency: 2
  saves: [constitution]
  edition: 2024
  size: large
  challenge: 1/8
  xp: 25
  hit_dice: 2
  hit_die: 10
  attacks:
    - {name: bite, to_hit: 4, damage: 1d4+2, type: bludgeoning}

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
  saves: [dexterity]
  edition: 2024
  size: tiny
  challenge: '0'
  xp: 10
  hit_dice: 1
  hit_die: 4
  attacks:
    - {name: scratch, to_hit: 4, damage: 1, type: slashing}

centaur-trooper:
  type: fey
  max_hp: 45
  ac: 16
  speed: 50
  strength: 18
  dexterity: 14
  constitution: 14
  intelligence: 9
  wisdom: 13
  charisma: 11
  proficiency: 2
  edition: 2024
  size: large
  challenge: '2'
  xp: 450
  hit_dice: 6
  hit_die: 10
  attacks:
    - {name: pike, to_hit: 6, damage: 1d10+4, type: piercing, reach: 10}
    - {name: longbow, to_hit: 4, damage: 1d8+2, type: piercing, ranged: true, range: 150, long_range: 600}
  multiattack:
    - [pike, pike]
    - [longbow, longbow]
  not_modelled: [Trampling Charge]

chain-devil:
  type: fiend
  max_hp: 85
  ac: 15
  speed: 30
  strength: 18
  dexterity: 15
  constitution: 18
  intelligence: 11
  wisdom: 12
  charisma: 14
  proficiency: 3
  saves: [constitution, wisdom]
  resistances: [bludgeoning, cold, piercing, slashing]
  immunities: [fire, poison]
  edition: 2024
  challenge: '8'
  xp: 3900
  hit_dice: 10
  initiative_bonus: 3
  condition_immunities: [poisoned]
  traits: [magic_resistance]
  unnerving_dc: 15
  attacks:
    - {name: chain, to_hit: 7, damage: 2d6+4, type: slashing, reach: 10, on_hit: [{conditions: [grappled, restrained], escape_dc: 14, max_held: 2, up_to_size: large}]}
  multiattack:
    - [chain, chain, conjure infernal chain]
  powers:
    - {name: conjure infernal chain, effects: [{save: dexterity, dc: 15, damage: 2d4+4, type: fire, conditions: [restrained], rounds: 1, ends_at: source_turn_ends, marks_up_to: large}]}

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
  edition: 2024
  size: large
  challenge: '6'
  xp: 2300
  hit_dice: 12
  hit_die: 10
  flies: true
  attacks:
    - {name: bite, to_hit: 7, damage: 2d6+4, type: piercing, better_when: advantaged, better_damage: 4d6+4}
    - {name: claw, to_hit: 7, damage: 1d6+4, type: slashing}
    - {name: ram, to_hit: 7, damage: 1d12+4, type: bludgeoning, on_hit: [{conditions: [prone], up_to_size: medium}]}
  multiattack:
    - [ram, bite, claw]
    - [ram, bite, fire breath]
  powers:
    - {name: fire breath, recharge: 5, area: cone, feet: 15, effects: [{save: dexterity, dc: 15, damage: 7d8, type: fire, half: true}]}

chuul:
  type: aberration
  max_hp: 76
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
  edition: 2024
  size: large
  challenge: '4'
  xp: 1100
  hit_dice: 9
  hit_die: 10
  condition_immunities: [poisoned]
  attacks:
    - {name: pincer, to_hit: 6, damage: 1d10+4, type: bludgeoning, reach: 10, on_hit: [{conditions: [grappled], escape_dc: 14, max_held: 2, up_to_size: large}]}
  multiattack:
    - [pincer, pincer, paralyzing tentacles]
  powers:
    - {name: paralyzing tentacles, only_against: held_foe, effects: [{save: constitution, dc: 13, conditions: [poisoned, paralyzed], rounds: 10, save_ends: true}]}

clay-golem:
  type: construct
  max_hp: 123
  ac: 14
  speed: 30
  strength: 20
  dexterity: 9
  constitution: 18
  intelligence: 3
  wisdom: 8
  charisma: 1
  proficiency: 4
  resistances: [bludgeoning, piercing, slashing]
  immunities: [acid, poison, psychic]
  edition: 2024
  size: large
  challenge: '9'
  xp: 5000
  hit_dice: 13
  hit_die: 10
  initiative_bonus: 4
  condition_immunities: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
  absorbs: [acid]
  traits: [berserk, immutable_form, magic_resistance]
  attacks:
    - {name: slam, to_hit: 9, damage: 1d10+5, type: bludgeoning, extra: [{damage: 1d12, type: acid}], on_hit: [{drains: true}]}
  multiattack:
    - [slam, slam]
  not_modelled: [part of Multiattack, Hasten]

cloaker:
  type: aberration
  max_hp: 91
  ac: 14
  speed: 10
  strength: 17
  dexterity: 15
  constitution: 12
  intelligence: 13
  wisdom: 14
  charisma: 7
  proficiency: 3
  edition: 2024
  size: large
  challenge: '8'
  xp: 3900
  hit_dice: 14
  hit_die: 10
  initiative_bonus: 3
  flies: true
  condition_immunities: [frightened]
  spellcasting: wisdom
  innate_spells:
    - {spell: mirror image, per_day: 1}
  attacks:
    - {name: attach, to_hit: 6, damage: 3d6+3, type: piercing}
    - {name: tail, to_hit: 6, damage: 1d10+3, type: slashing, reach: 10}
  multiattack:
    - [attach, tail, tail]
  powers:
    - {name: moan, bonus_action: true, area: around, feet: 60, once: true, effects: [{save: wisdom, dc: 13, conditions: [frightened], rounds: 1, ends_at: source_turn_ends}]}
  not_modelled: [Light Sensitivity, part of Attach]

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
  saves: [constitution, wisdom]
  edition: 2024
  size: huge
  challenge: '9'
  xp: 5000
  hit_dice: 16
  hit_die: 12
  initiative_bonus: 4
  flies: true
  spellcasting: charisma
  spell_dc: 15
  innate_spells:
    - {spell: fog cloud}
    - {spell: misty step}
  attacks:
    - {name: thunderous mace, to_hit: 12, damage: 3d8+8, type: bludgeoning, extra: [{damage: 2d6, type: thunder}], reach: 10}
    - {name: thundercloud, to_hit: 12, damage: 3d6+8, type: thunder, ranged: true, range: 240, on_hit: [{conditions: [incapacitated], rounds: 1}]}
  multiattack:
    - [thunderous mace, thunderous mace]
    - [thundercloud, thundercloud]
    - [fog cloud, thunderous mace]
    - [fog cloud, thundercloud]
  powers:
    - {name: fog cloud, casts: [{spell: fog cloud}]}
  not_modelled: ['spell: gaseous form', 'spell: telekinesis']

cockatrice:
  type: monstrosity
  max_hp: 22
  ac: 11
  speed: 20
  strength: 6
  dexterity: 12
  constitution: 12
  intelligence: 2
  wisdom: 13
  charisma: 5
  proficiency: 2
  edition: 2024
  size: small
  challenge: 1/2
  xp: 100
  hit_dice: 5
  hit_die: 6
  flies: true
  condition_immunities: [petrified]
  attacks:
    - {name: petrifying bite, to_hit: 3, damage: 1d4+1, type: piercing, on_hit: [{save: constitution, dc: 11, conditions: [restrained], save_ends: true, worsens_to: petrified}]}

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
  edition: 2024
  challenge: '0'
  xp: 10
  hit_dice: 1
  attacks:
    - {name: club, to_hit: 2, damage: 1d4, type: bludgeoning}

constrictor-snake:
  type: beast
  max_hp: 13
  ac: 13
  speed: 30
  strength: 15
  dexterity: 14
  constitution: 12
  intelligence: 1
  wisdom: 10
  charisma: 3
  proficiency: 2
  edition: 2024
  size: large
  challenge: 1/4
  xp: 50
  hit_dice: 2
  hit_die: 10
  traits: [blindsight]
  attacks:
    - {name: bite, to_hit: 4, damage: 1d8+2, type: piercing}
  powers:
    - {name: constrict, effects: [{save: strength, dc: 12, damage: 3d4, type: bludgeoning, conditions: [grappled], escape_dc: 12, up_to_size: medium}]}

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
  saves: [dexterity, wisdom]
  immunities: [acid]
  edition: 2024
  challenge: '1'
  xp: 200
  hit_dice: 4
  initiative_bonus: 2
  flies: true
  traits: [blindsight]
  attacks:
    - {name: rend, to_hit: 4, damage: 1d10+2, type: slashing}
  powers:
    - {name: acid breath, recharge: 5, area: line, feet: 20, effects: [{save: dexterity, dc: 11, damage: 4d8, type: acid, half: true}]}
    - {name: slowing breath, area: cone, feet: 15, effects: [{save: constitution, dc: 11, conditions: [off_balance, hobbled, dazed], rounds: 1}]}

couatl:
  type: celestial
  max_hp: 60
  ac: 19
  speed: 30
  strength: 16
  dexterity: 20
  constitution: 17
  intelligence: 18
  wisdom: 20
  charisma: 18
  proficiency: 2
  saves: [constitution, wisdom]
  resistances: [bludgeoning, piercing, slashing]
  immunities: [psychic, radiant]
  edition: 2024
  challenge: '4'
  xp: 1100
  hit_dice: 8
  flies: true
  traits: [truesight]
  spellcasting: wisdom
  spell_dc: 15
  innate_spells:
    - {spell: dream, per_day: 1}
    - {spell: greater restoration, per_day: 1}
    - {spell: sleep, per_day: 1}
    - {spell: {name: bless, takes: bonus_action}, per_day: 2, shares: divine aid}
    - {spell: {name: lesser restoration, takes: bonus_action}, per_day: 2, shares: divine aid}
    - {spell: {name: sanctuary, takes: bonus_action}, per_day: 2, shares: divine aid}
  attacks:
    - {name: bite, to_hit: 7, damage: 1d12+5, type: piercing, on_hit: [{conditions: [poisoned], rounds: 1, ends_at: source_turn_ends}]}
  powers:
    - {name: constrict, effects: [{save: strength, dc: 15, damage: 1d6+5, type: bludgeoning, conditions: [grappled, restrained], escape_dc: 13, up_to_size: medium}]}

crab:
  type: beast
  max_hp: 3
  ac: 11
  speed: 20
  strength: 6
  dexterity: 11
  constitution: 12
  intelligence: 1
  wisdom: 8
  charisma: 2
  proficiency: 2
  edition: 2024
  size: tiny
  challenge: '0'
  xp: 10
  hit_dice: 1
  hit_die: 4
  traits: [blindsight]
  attacks:
    - {name: claw, to_hit: 2, damage: 1, type: bludgeoning}

crocodile:
  type: beast
  max_hp: 13
  ac: 12
  speed: 20
  strength: 15
  dexterity: 10
  constitution: 13
  intelligence: 2
  wisdom: 10
  charisma: 5
  proficiency: 2
  saves: [constitution]
  edition: 2024
  size: large
  challenge: 1/2
  xp: 100
  hit_dice: 2
  hit_die: 10
  attacks:
    - {name: bite, to_hit: 4, damage: 1d8+2, type: piercing, on_hit: [{conditions: [grappled, restrained], escape_dc: 12, up_to_size: medium}]}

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
  saves: [wisdom]
  edition: 2024
  challenge: 1/8
  xp: 25
  hit_dice: 2
  attacks:
    - {name: ritual sickle, to_hit: 3, damage: 1d4+1, type: slashing, extra: [{damage: 1, type: necrotic}]}

cultist-fanatic:
  type: humanoid
  max_hp: 44
  ac: 13
  speed: 30
  strength: 11
  dexterity: 14
  constitution: 12
  intelligence: 10
  wisdom: 14
  charisma: 13
  proficiency: 2
  saves: [wisdom]
  edition: 2024
  challenge: '2'
  xp: 450
  hit_dice: 8
  spellcasting: wisdom
  spell_dc: 12
  spell_attack: 4
  innate_spells:
    - {spell: command, per_day: 2}
    - {spell: hold person, per_day: 1}
    - {spell: spiritual weapon, per_day: 2}
  attacks:
    - {name: pact blade, to_hit: 4, damage: 1d8+2, type: slashing, extra: [{damage: 2d6, type: necrotic}]}

darkmantle:
  type: aberration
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
  edition: 2024
  size: small
  challenge: 1/2
  xp: 100
  hit_dice: 5
  hit_die: 6
  initiative_bonus: 2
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
  edition: 2024
  challenge: '1'
  xp: 200
  hit_dice: 6
  condition_immunities: [blinded, charmed, deafened, frightened, stunned, unconscious]
  attacks:
    - {name: bite, to_hit: 4, damage: 1d4+2, type: piercing, on_hit: [{save: constitution, dc: 12, conditions: [poisoned]}]}
  multiattack:
    - [bite, bite]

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
  edition: 2024
  challenge: '0'
  xp: 10
  hit_dice: 1
  traits: [flyby]
  attacks:
    - {name: ram, to_hit: 2, damage: 1d4, type: bludgeoning}

deva:
  type: celestial
  max_hp: 229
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
  resistances: [radiant]
  edition: 2024
  challenge: '10'
  xp: 5900
  hit_dice: 27
  flies: true
  condition_immunities: [charmed, exhaustion, frightened]
  traits: [magic_resistance]
  spellcasting: charisma
  innate_spells:
    - {spell: {name: cure wounds, takes: bonus_action}, per_day: 2, shares: divine aid}
    - {spell: {name: lesser restoration, takes: bonus_action}, per_day: 2, shares: divine aid}
  attacks:
    - {name: holy mace, to_hit: 8, damage: 1d6+4, type: bludgeoning, extra: [{damage: 4d8, type: radiant}]}
  multiattack:
    - [holy mace, holy mace]

dire-wolf:
  type: beast
  max_hp: 22
  ac: 14
  speed: 50
  strength: 17
  dexterity: 15
  constitution: 15
  intelligence: 3
  wisdom: 12
  charisma: 7
  proficiency: 2
  edition: 2024
  size: large
  challenge: '1'
  xp: 200
  hit_dice: 3
  hit_die: 10
  traits: [pack_tactics]
  attacks:
    - {name: bite, to_hit: 5, damage: 1d10+3, type: piercing, on_hit: [{conditions: [prone], up_to_size: large}]}

djinni:
  type: elemental
  max_hp: 218
  ac: 17
  speed: 30
  strength: 21
  dexterity: 15
  constitution: 22
  intelligence: 15
  wisdom: 16
  charisma: 20
  proficiency: 4
  saves: [dexterity, wisdom]
  immunities: [lightning, thunder]
  edition: 2024
  size: large
  challenge: '11'
  xp: 7200
  hit_dice: 19
  hit_die: 10
  flies: true
  traits: [magic_resistance]
  spellcasting: charisma
  spell_dc: 17
  innate_spells:
    - {spell: invisibility, per_day: 1}
    - {spell: major image, per_day: 1}
    - {spell: plane shift, per_day: 1}
  attacks:
    - {name: storm blade, to_hit: 9, damage: 2d6+5, type: slashing, extra: [{damage: 2d6, type: lightning}]}
    - {name: storm bolt, to_hit: 9, damage: 3d8, type: thunder, ranged: true, range: 120, on_hit: [{conditions: [prone], up_to_size: large}]}
  multiattack:
    - [storm blade, storm blade, storm blade]
    - [storm bolt, storm bolt, storm bolt]
  not_modelled: ['spell: gaseous form', Wishes, Create Whirlwind]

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
  edition: 2024
  challenge: '3'
  xp: 700
  hit_dice: 8
  condition_immunities: [charmed]
  attacks:
    - {name: slam, to_hit: 6, damage: 2d6+4, type: bludgeoning, advantage_when: first_round}
  multiattack:
    - [slam, slam, unsettling visage]
  powers:
    - {name: unsettling visage, recharge: 6, area: around, feet: 15, effects: [{save: wisdom, dc: 12, conditions: [frightened], rounds: 10, save_ends: true}]}

draft-horse:
  type: beast
  max_hp: 15
  ac: 10
  speed: 40
  strength: 18
  dexterity: 10
  constitution: 15
  intelligence: 2
  wisdom: 11
  charisma: 7
  proficiency: 2
  edition: 2024
  size: large
  challenge: 1/4
  xp: 50
  hit_dice: 2
  hit_die: 10
  attacks:
    - {name: hooves, to_hit: 6, damage: 1d4+4, type: bludgeoning}

dragon-turtle:
  type: dragon
  max_hp: 356
  ac: 20
  speed: 20
  strength: 25
  dexterity: 10
  constitution: 20
  intelligence: 10
  wisdom: 12
  charisma: 12
  proficiency: 6
  saves: [constitution, wisdom]
  resistances: [fire]
  edition: 2024
  size: gargantuan
  challenge: '17'
  xp: 18000
  hit_dice: 23
  hit_die: 20
  initiative_bonus: 6
  attacks:
    - {name: bite, to_hit: 13, damage: 3d10+7, type: piercing, extra: [{damage: 2d6, type: fire}], reach: 15}
    - {name: tail, to_hit: 13, damage: 2d10+7, type: bludgeoning, reach: 15, on_hit: [{conditions: [prone], up_to_size: huge}]}
  multiattack:
    - [bite, bite, bite]
    - [tail, bite, bite]
  powers:
    - {name: steam breath, recharge: 5, area: cone, feet: 60, effects: [{save: constitution, dc: 19, damage: 16d6, type: fire, half: true}]}

dretch:
  type: fiend
  max_hp: 18
  ac: 11
  speed: 20
  strength: 12
  dexterity: 11
  constitution: 12
  intelligence: 5
  wisdom: 8
  charisma: 3
  proficiency: 2
  resistances: [cold, fire, lightning]
  immunities: [poison]
  edition: 2024
  size: small
  challenge: 1/4
  xp: 50
  hit_dice: 4
  hit_die: 6
  condition_immunities: [poisoned]
  attacks:
    - {name: rend, to_hit: 3, damage: 1d6+1, type: slashing}
  powers:
    - {name: fetid cloud, per_day: 1, area: around, feet: 10, effects: [{save: constitution, dc: 11, conditions: [poisoned, dazed, off_balance], rounds: 1}]}

drider:
  type: monstrosity
  max_hp: 123
  ac: 19
  speed: 30
  strength: 16
  dexterity: 19
  constitution: 18
  intelligence: 13
  wisdom: 16
  charisma: 12
  proficiency: 3
  edition: 2024
  size: large
  challenge: '6'
  xp: 2300
  hit_dice: 13
  hit_die: 10
  traits: [sunlight_sensitivity]
  spellcasting: wisdom
  spell_dc: 14
  attacks:
    - {name: foreleg, to_hit: 7, damage: 2d8+4, type: piercing, reach: 10}
    - {name: poison burst, to_hit: 6, damage: 3d6+3, type: poison, ranged: true, range: 120}
  multiattack:
    - [foreleg, foreleg, foreleg]
    - [poison burst, poison burst, poison burst]
  powers:
    - {name: darkness, recharge: 5, shares: magic of the spider queen, bonus_action: true, casts: [{spell: darkness}]}
    - {name: faerie fire, recharge: 5, shares: magic of the spider queen, bonus_action: true, casts: [{spell: faerie fire}]}
    - {name: web, recharge: 5, shares: magic of the spider queen, bonus_action: true, casts: [{spell: web}]}

druid:
  type: humanoid
  max_hp: 44
  ac: 13
  speed: 30
  strength: 10
  dexterity: 12
  constitution: 13
  intelligence: 12
  wisdom: 16
  charisma: 11
  proficiency: 2
  edition: 2024
  challenge: '2'
  xp: 450
  hit_dice: 8
  spellcasting: wisdom
  spell_dc: 13
  innate_spells:
    - {spell: entangle, per_day: 2}
    - {spell: thunderwave, per_day: 2}
    - {spell: moonbeam, per_day: 1}
  attacks:
    - {name: vine staff, to_hit: 5, damage: 1d8+3, type: bludgeoning, extra: [{damage: 1d4, type: poison}]}
    - {name: verdant wisp, to_hit: 5, damage: 3d6, type: radiant, ranged: true, range: 90}
  multiattack:
    - [vine staff, vine staff]
    - [verdant wisp, verdant wisp]

dryad:
  type: fey
  max_hp: 22
  ac: 16
  speed: 30
  strength: 10
  dexterity: 12
  constitution: 11
  intelligence: 14
  wisdom: 15
  charisma: 18
  proficiency: 2
  edition: 2024
  challenge: '1'
  xp: 200
  hit_dice: 5
  traits: [magic_resistance]
  spellcasting: charisma
  spell_dc: 14
  innate_spells:
    - {spell: charm monster}
    - {spell: entangle, per_day: 1}
  attacks:
    - {name: vine lash, to_hit: 6, damage: 1d8+4, type: slashing, reach: 10}
    - {name: thorn burst, to_hit: 6, damage: 1d6+4, type: piercing, ranged: true, range: 60}
  multiattack:
    - [vine lash, charm monster]
    - [thorn burst, charm monster]
  powers:
    - {name: charm monster, casts: [{spell: charm monster}]}
  not_modelled: [Tree Stride]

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
  edition: 2024
  size: small
  challenge: 1/2
  xp: 100
  hit_dice: 5
  hit_die: 6
  flies: true
  condition_immunities: [exhaustion, poisoned]
  on_death:
    - {name: death burst, area: around, feet: 5, effects: [{save: dexterity, dc: 10, damage: 2d4, type: bludgeoning, half: true}]}
  spellcasting: charisma
  spell_dc: 10
  innate_spells:
    - {spell: sleep, per_day: 1}
  attacks:
    - {name: claw, to_hit: 4, damage: 1d4+2, type: slashing}
  powers:
    - {name: blinding breath, recharge: 6, area: cone, feet: 15, effects: [{save: dexterity, dc: 10, conditions: [blinded], rounds: 1, ends_at: source_turn_ends}]}

eagle:
  type: beast
  max_hp: 4
  ac: 12
  speed: 10
  strength: 6
  dexterity: 15
  constitution: 12
  intelligence: 2
  wisdom: 14
  charisma: 7
  proficiency: 2
  edition: 2024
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
  max_hp: 147
  ac: 17
  speed: 30
  strength: 20
  dexterity: 8
  constitution: 20
  intelligence: 5
  wisdom: 10
  charisma: 5
  proficiency: 3
  vulnerabilities: [thunder]
  immunities: [poison]
  edition: 2024
  size: large
  challenge: '5'
  xp: 1800
  hit_dice: 14
  hit_die: 10
  condition_immunities: [exhaustion, paralyzed, petrified, poisoned, unconscious]
  attacks:
    - {name: slam, to_hit: 8, damage: 2d8+5, type: bludgeoning, reach: 10}
    - {name: rock launch, to_hit: 8, damage: 1d6+5, type: bludgeoning, ranged: true, range: 60, on_hit: [{conditions: [prone], up_to_size: large}]}
  multiattack:
    - [slam, slam]
    - [rock launch, rock launch]
  not_modelled: [burrow speed 30]

efreeti:
  type: elemental
  max_hp: 212
  ac: 17
  speed: 40
  strength: 22
  dexterity: 12
  constitution: 24
  intelligence: 16
  wisdom: 15
  charisma: 19
  proficiency: 4
  saves: [wisdom, charisma]
  immunities: [fire]
  edition: 2024
  size: large
  challenge: '11'
  xp: 7200
  hit_dice: 17
  hit_die: 10
  flies: true
  traits: [magic_resistance]
  spellcasting: charisma
  spell_dc: 16
  innate_spells:
    - {spell: invisibility, per_day: 1}
    - {spell: major image, per_day: 1}
    - {spell: plane shift, per_day: 1}
    - {spell: wall of fire, per_day: 1, slot: 7}
  attacks:
    - {name: heated blade, to_hit: 10, damage: 2d6+6, type: slashing, extra: [{damage: 2d12, type: fire}]}
    - {name: hurl flame, to_hit: 8, damage: 7d6, type: fire, ranged: true, range: 120}
  multiattack:
    - [heated blade, heated blade, heated blade]
    - [hurl flame, hurl flame, hurl flame]
  not_modelled: ['spell: gaseous form', Wishes]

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
  edition: 2024
  size: huge
  challenge: '4'
  xp: 1100
  hit_dice: 8
  hit_die: 12
  attacks:
    - {name: gore, to_hit: 8, damage: 2d8+6, type: piercing, charge: [{conditions: [prone], up_to_size: huge}]}
  multiattack:
    - [gore, gore]
  powers:
    - {name: trample, bonus_action: true, only_against: prone_foe, effects: [{save: dexterity, dc: 16, damage: 2d10+6, type: bludgeoning, half: true}]}

elk:
  type: beast
  max_hp: 11
  ac: 10
  speed: 50
  strength: 16
  dexterity: 10
  constitution: 11
  intelligence: 2
  wisdom: 10
  charisma: 6
  proficiency: 2
  edition: 2024
  size: large
  challenge: 1/4
  xp: 50
  hit_dice: 2
  hit_die: 10
  attacks:
    - {name: ram, to_hit: 5, damage: 1d6+3, type: bludgeoning, charge: [{damage: 1d6, type: bludgeoning, conditions: [prone], up_to_size: large}]}

erinyes:
  type: fiend
  max_hp: 178
  ac: 18
  speed: 30
  strength: 18
  dexterity: 16
  constitution: 18
  intelligence: 14
  wisdom: 14
  charisma: 18
  proficiency: 4
  saves: [dexterity, constitution, charisma]
  resistances: [cold]
  immunities: [fire, poison]
  edition: 2024
  challenge: '12'
  xp: 8400
  hit_dice: 21
  initiative_bonus: 4
  flies: true
  condition_immunities: [poisoned]
  traits: [magic_resistance, truesight]
  parry: 4
  attacks:
    - {name: withering sword, to_hit: 8, damage: 2d8+4, type: slashing, extra: [{damage: 2d10, type: necrotic}]}
  multiattack:
    - [withering sword, withering sword, withering sword]
  not_modelled: [Magic Rope, Entangling Rope (not understood)]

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
  edition: 2024
  challenge: '2'
  xp: 450
  hit_dice: 8
  attacks:
    - {name: bite, to_hit: 4, damage: 1d6+2, type: piercing, extra: [{damage: 1d4, type: poison}], on_hit: [{conditions: [poisoned], rounds: 1, ends_at: source_turn_starts}]}
    - {name: claw, to_hit: 4, damage: 2d4+2, type: slashing}
  multiattack:
    - [bite, claw]
  powers:
    - {name: web strand, recharge: 5, effects: [{save: dexterity, dc: 12, conditions: [restrained], escape_dc: 0, up_to_size: large}]}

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
  edition: 2024
  size: large
  challenge: '4'
  xp: 1100
  hit_dice: 10
  hit_die: 10
  condition_immunities: [blinded, charmed, deafened, frightened, stunned, unconscious]
  attacks:
    - {name: battleaxe, to_hit: 7, damage: 2d8+5, type: slashing, on_hit: [{conditions: [prone], up_to_size: large}]}
    - {name: morningstar, to_hit: 7, damage: 2d8+5, type: piercing, on_hit: [{conditions: [sapped], rounds: 1}]}
  multiattack:
    - [battleaxe, morningstar]

fire-elemental:
  type: elemental
  max_hp: 93
  ac: 13
  speed: 50
  strength: 10
  dexterity: 17
  constitution: 16
  intelligence: 6
  wisdom: 10
  charisma: 7
  proficiency: 3
  resistances: [bludgeoning, piercing, slashing]
  immunities: [fire, poison]
  edition: 2024
  size: large
  challenge: '5'
  xp: 1800
  hit_dice: 11
  hit_die: 10
  condition_immunities: [exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
  attacks:
    - {name: burn, to_hit: 6, damage: 2d6+3, type: fire, on_hit: [{escape_dc: 0, ongoing: 1d4, ongoing_type: fire}]}
  multiattack:
    - [burn, burn]
  auras:
    - {name: fire aura, area: around, feet: 10, effects: [{damage: 1d10, type: fire}]}
  not_modelled: [part of Fire Aura, part of Fire Form, Water Susceptibility]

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
  edition: 2024
  size: huge
  challenge: '9'
  xp: 5000
  hit_dice: 13
  hit_die: 12
  initiative_bonus: 4
  attacks:
    - {name: flame sword, to_hit: 11, damage: 4d6+7, type: slashing, extra: [{damage: 3d6, type: fire}], reach: 10}
    - {name: hammer throw, to_hit: 11, damage: 3d10+7, type: bludgeoning, extra: [{damage: 1d8, type: fire}], ranged: true, range: 60, long_range: 240, on_hit: [{conditions: [sapped], rounds: 1}]}
  multiattack:
    - [flame sword, flame sword]
    - [hammer throw, hammer throw]

flesh-golem:
  type: construct
  max_hp: 127
  ac: 9
  speed: 30
  strength: 19
  dexterity: 9
  constitution: 18
  intelligence: 6
  wisdom: 10
  charisma: 5
  proficiency: 3
  immunities: [lightning, poison]
  edition: 2024
  challenge: '5'
  xp: 1800
  hit_dice: 15
  condition_immunities: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
  traits: [aversion_to_fire, berserk, immutable_form, magic_resistance]
  absorbs: [lightning]
  attacks:
    - {name: slam, to_hit: 7, damage: 2d8+4, type: bludgeoning, extra: [{damage: 1d8, type: lightning}]}
  multiattack:
    - [slam, slam]

flying-snake:
  type: monstrosity
  max_hp: 5
  ac: 14
  speed: 30
  strength: 4
  dexterity: 15
  constitution: 11
  intelligence: 2
  wisdom: 12
  charisma: 5
  proficiency: 2
  edition: 2024
  size: tiny
  challenge: 1/8
  xp: 25
  hit_dice: 2
  hit_die: 4
  flies: true
  traits: [blindsight, flyby]
  attacks:
    - {name: bite, to_hit: 4, damage: 1, type: piercing, extra: [{damage: 2d4, type: poison}]}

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
  edition: 2024
  size: tiny
  challenge: '0'
  xp: 10
  hit_dice: 1
  hit_die: 4
  attacks:
    - {name: bite, to_hit: 3, damage: 1, type: piercing}

frost-giant:
  type: giant
  max_hp: 149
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
  edition: 2024
  size: huge
  challenge: '8'
  xp: 3900
  hit_dice: 13
  hit_die: 12
  initiative_bonus: 3
  attacks:
    - {name: frost axe, to_hit: 9, damage: 2d12+6, type: slashing, extra: [{damage: 2d8, type: cold}], reach: 10}
    - {name: great bow, to_hit: 9, damage: 2d10+6, type: piercing, extra: [{damage: 2d6, type: cold}], ranged: true, range: 150, long_range: 600, on_hit: [{conditions: [hampered], rounds: 1}]}
  multiattack:
    - [frost axe, frost axe]
    - [great bow, great bow]
  powers:
    - {name: war cry, recharge: 5, bonus_action: true, for_friends: true, effects: [{conditions: [emboldened], rounds: 1, ends_at: source_turn_starts, temp_hp: 2d10+5}]}

gargoyle:
  type: elemental
  max_hp: 67
  ac: 15
  speed: 30
  strength: 15
  dexterity: 11
  constitution: 16
  intelligence: 6
  wisdom: 11
  charisma: 7
  proficiency: 2
  immunities: [poison]
  edition: 2024
  challenge: '2'
  xp: 450
  hit_dice: 9
  initiative_bonus: 2
  flies: true
  condition_immunities: [exhaustion, petrified, poisoned]
  traits: [flyby]
  attacks:
    - {name: claw, to_hit: 4, damage: 2d4+2, type: slashing}
  multiattack:
    - [claw, claw]

gelatinous-cube:
  type: ooze
  max_hp: 63
  ac: 6
  speed: 15
  strength: 14
  dexterity: 3
  constitution: 20
  intelligence: 1
  wisdom: 6
  charisma: 1
  proficiency: 2
  immunities: [acid]
  edition: 2024
  size: large
  challenge: '2'
  xp: 450
  hit_dice: 6
  hit_die: 10
  condition_immunities: [blinded, charmed, deafened, exhaustion, frightened, prone]
  traits: [blindsight]
  attacks:
    - {name: pseudopod, to_hit: 4, damage: 3d6+2, type: acid}
  not_modelled: [Ooze Cube, Transparent, Engulf]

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
  saves: [wisdom]
  resistances: [necrotic]
  immunities: [poison]
  edition: 2024
  challenge: '2'
  xp: 450
  hit_dice: 8
  condition_immunities: [charmed, exhaustion, poisoned]
  attacks:
    - {name: bite, to_hit: 5, damage: 1d8+3, type: piercing, extra: [{damage: 2d8, type: necrotic}]}
    - {name: claw, to_hit: 5, damage: 2d6+3, type: slashing, on_hit: [{save: constitution, dc: 10, conditions: [paralyzed], rounds: 1, spares_types: [undead]}]}
  auras:
    - {name: stench, area: around, feet: 5, once: true, effects: [{save: constitution, dc: 10, conditions: [poisoned], rounds: 1, ends_at: target_turn_starts}]}

ghost:
  type: undead
  max_hp: 45
  ac: 11
  speed: 5
  strength: 7
  dexterity: 13
  constitution: 10
  intelligence: 10
  wisdom: 12
  charisma: 17
  proficiency: 2
  resistances: [acid, bludgeoning, cold, fire, lightning, piercing, slashing, thunder]
  immunities: [necrotic, poison]
  edition: 2024
  challenge: '4'
  xp: 1100
  hit_dice: 10
  flies: true
  condition_immunities: [charmed, exhaustion, frightened, grappled, paralyzed, petrified, poisoned, prone, restrained]
  spellcasting: charisma
  innate_spells:
    - {spell: etherealness}
  attacks:
    - {name: withering touch, to_hit: 5, damage: 3d10+3, type: necrotic}
  multiattack:
    - [withering touch, withering touch]
  powers:
    - {name: horrific visage, area: cone, feet: 60, once: true, effects: [{save: wisdom, dc: 13, damage: 2d6+3, type: psychic, conditions: [frightened], rounds: 1, ends_at: source_turn_starts, spares_types: [undead]}]}
    - {name: possession, recharge: 6, once: true, effects: [{save: charisma, dc: 13, conditions: [incapacitated], only_types: [humanoid]}]}
  not_modelled: [Incorporeal Movement, part of Possession]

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
  edition: 2024
  challenge: '1'
  xp: 200
  hit_dice: 5
  condition_immunities: [charmed, exhaustion, poisoned]
  attacks:
    - {name: bite, to_hit: 4, damage: 1d6+2, type: piercing, extra: [{damage: 1d6, type: necrotic}]}
    - {name: claw, to_hit: 4, damage: 1d4+2, type: slashing, on_hit: [{save: constitution, dc: 10, conditions: [paralyzed], rounds: 1, spares_types: [undead], spares_species: [elf]}]}
  multiattack:
    - [bite, bite]

giant-ape:
  type: beast
  max_hp: 168
  ac: 12
  speed: 40
  strength: 23
  dexterity: 14
  constitution: 18
  intelligence: 5
  wisdom: 12
  charisma: 7
  proficiency: 3
  edition: 2024
  size: huge
  challenge: '7'
  xp: 2900
  hit_dice: 16
  hit_die: 12
  initiative_bonus: 3
  attacks:
    - {name: fist, to_hit: 9, damage: 3d10+6, type: bludgeoning, reach: 10}
  multiattack:
    - [fist, fist]
  powers:
    - {name: boulder toss, recharge: 6, area: sphere, feet: 5, effects: [{save: dexterity, dc: 17, damage: 7d6, type: bludgeoning, half: true, conditions: [prone], marks_up_to: large}]}

giant-badger:
  type: beast
  max_hp: 15
  ac: 13
  speed: 30
  strength: 13
  dexterity: 10
  constitution: 17
  intelligence: 2
  wisdom: 12
  charisma: 5
  proficiency: 2
  resistances: [poison]
  edition: 2024
  challenge: 1/4
  xp: 50
  hit_dice: 2
  attacks:
    - {name: bite, to_hit: 3, damage: 2d4+1, type: piercing}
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
  edition: 2024
  size: large
  challenge: 1/4
  xp: 50
  hit_dice: 4
  hit_die: 10
  flies: true
  traits: [blindsight]
  attacks:
    - {name: bite, to_hit: 5, damage: 1d6+3, type: piercing}

giant-boar:
  type: beast
  max_hp: 42
  ac: 13
  speed: 40
  strength: 17
  dexterity: 10
  constitution: 16
  intelligence: 2
  wisdom: 7
  charisma: 5
  proficiency: 2
  saves: [strength]
  edition: 2024
  size: large
  challenge: '2'
  xp: 450
  hit_dice: 5
  hit_die: 10
  traits: [bloodied_fury]
  attacks:
    - {name: gore, to_hit: 5, damage: 2d6+3, type: piercing, charge: [{damage: 2d6, type: piercing, conditions: [prone], up_to_size: large}]}

giant-centipede:
  type: beast
  max_hp: 9
  ac: 14
  speed: 30
  strength: 5
  dexterity: 14
  constitution: 12
  intelligence: 1
  wisdom: 7
  charisma: 3
  proficiency: 2
  edition: 2024
  size: small
  challenge: 1/4
  xp: 50
  hit_dice: 2
  hit_die: 6
  traits: [blindsight]
  attacks:
    - {name: bite, to_hit: 4, damage: 1d4+2, type: piercing, on_hit: [{conditions: [poisoned], rounds: 1, ends_at: source_turn_starts}]}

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
  edition: 2024
  size: huge
  challenge: '2'
  xp: 450
  hit_dice: 8
  hit_die: 12
  traits: [blindsight]
  attacks:
    - {name: bite, to_hit: 6, damage: 2d6+4, type: piercing, reach: 10}
  multiattack:
    - [bite, constrict]
  powers:
    - {name: constrict, effects: [{save: strength, dc: 14, damage: 2d8+4, type: bludgeoning, conditions: [grappled], escape_dc: 14, up_to_size: large}]}

giant-crab:
  type: beast
  max_hp: 13
  ac: 15
  speed: 30
  strength: 13
  dexterity: 13
  constitution: 11
  intelligence: 1
  wisdom: 9
  charisma: 3
  proficiency: 2
  edition: 2024
  challenge: 1/8
  xp: 25
  hit_dice: 3
  traits: [blindsight]
  attacks:
    - {name: claw, to_hit: 3, damage: 1d6+1, type: bludgeoning, on_hit: [{conditions: [grappled], escape_dc: 11, max_held: 2, up_to_size: medium}]}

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
  edition: 2024
  size: huge
  challenge: '5'
  xp: 1800
  hit_dice: 9
  hit_die: 12
  attacks:
    - {name: bite, to_hit: 8, damage: 3d10+5, type: piercing, on_hit: [{conditions: [grappled, restrained], escape_dc: 15, up_to_size: large}]}
    - {name: tail, to_hit: 8, damage: 3d8+5, type: bludgeoning, reach: 10, only_against: unheld_foe, on_hit: [{conditions: [prone], up_to_size: large}]}
  multiattack:
    - [bite, tail]

giant-eagle:
  type: celestial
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
  resistances: [necrotic, radiant]
  edition: 2024
  size: large
  challenge: '1'
  xp: 200
  hit_dice: 4
  hit_die: 10
  flies: true
  attacks:
    - {name: rend, to_hit: 5, damage: 1d4+3, type: slashing, extra: [{damage: 1d6, type: radiant}]}
  multiattack:
    - [rend, rend]

giant-elk:
  type: celestial
  max_hp: 42
  ac: 14
  speed: 60
  strength: 19
  dexterity: 18
  constitution: 14
  intelligence: 7
  wisdom: 14
  charisma: 10
  proficiency: 2
  saves: [strength, dexterity]
  resistances: [necrotic, radiant]
  edition: 2024
  size: huge
  challenge: '2'
  xp: 450
  hit_dice: 5
  hit_die: 12
  initiative_bonus: 2
  attacks:
    - {name: ram, to_hit: 6, damage: 2d6+4, type: bludgeoning, extra: [{damage: 2d4, type: radiant}], reach: 10, charge: [{damage: 2d4, type: bludgeoning, conditions: [prone], up_to_size: huge}]}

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
  resistances: [fire]
  edition: 2024
  size: small
  challenge: '0'
  xp: 10
  hit_dice: 1
  hit_die: 6
  traits: [blindsight]
  attacks:
    - {name: bite, to_hit: 1, damage: 1, type: fire}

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
  edition: 2024
  challenge: 1/4
  xp: 50
  hit_dice: 4
  attacks:
    - {name: bite, to_hit: 3, damage: 1d6+2, type: piercing, on_hit: [{conditions: [grappled], escape_dc: 11, up_to_size: medium}]}
  not_modelled: [Swallow]

giant-goat:
  type: beast
  max_hp: 19
  ac: 11
  speed: 40
  strength: 17
  dexterity: 13
  constitution: 12
  intelligence: 3
  wisdom: 12
  charisma: 6
  proficiency: 2
  saves: [strength]
  edition: 2024
  size: large
  challenge: 1/2
  xp: 100
  hit_dice: 3
  hit_die: 10
  attacks:
    - {name: ram, to_hit: 5, damage: 1d6+3, type: bludgeoning, charge: [{damage: 2d4, type: bludgeoning, conditions: [prone], up_to_size: large}]}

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
  edition: 2024
  size: large
  challenge: '1'
  xp: 200
  hit_dice: 6
  hit_die: 10
  rampages_with: bite
  attacks:
    - {name: bite, to_hit: 5, damage: 2d6+3, type: piercing}

giant-lizard:
  type: beast
  max_hp: 19
  ac: 12
  speed: 40
  strength: 15
  dexterity: 12
  constitution: 13
  intelligence: 2
  wisdom: 10
  charisma: 5
  proficiency: 2
  saves: [dexterity]
  edition: 2024
  size: large
  challenge: 1/4
  xp: 50
  hit_dice: 3
  hit_die: 10
  attacks:
    - {name: bite, to_hit: 4, damage: 1d8+2, type: piercing}

giant-octopus:
  type: beast
  max_hp: 45
  ac: 11
  speed: 10
  strength: 17
  dexterity: 13
  constitution: 13
  intelligence: 5
  wisdom: 10
  charisma: 4
  proficiency: 2
  edition: 2024
  size: large
  challenge: '1'
  xp: 200
  hit_dice: 7
  hit_die: 10
  attacks:
    - {name: tentacles, to_hit: 5, damage: 2d6+3, type: bludgeoning, reach: 10, on_hit: [{conditions: [grappled, restrained], escape_dc: 13, max_held: 1, up_to_size: medium}]}
  not_modelled: [Ink Cloud]

giant-owl:
  type: celestial
  max_hp: 19
  ac: 12
  speed: 5
  strength: 13
  dexterity: 15
  constitution: 12
  intelligence: 10
  wisdom: 14
  charisma: 10
  proficiency: 2
  saves: [wisdom]
  resistances: [necrotic, radiant]
  edition: 2024
  size: large
  challenge: 1/4
  xp: 50
  hit_dice: 3
  hit_die: 10
  flies: true
  traits: [flyby]
  spellcasting: wisdom
  attacks:
    - {name: talons, to_hit: 4, damage: 1d10+2, type: slashing}

giant-rat:
  type: beast
  max_hp: 7
  ac: 13
  speed: 30
  strength: 7
  dexterity: 16
  constitution: 11
  intelligence: 2
  wisdom: 10
  charisma: 4
  proficiency: 2
  saves: [dexterity]
  edition: 2024
  size: small
  challenge: 1/8
  xp: 25
  hit_dice: 2
  hit_die: 6
  traits: [pack_tactics]
  attacks:
    - {name: bite, to_hit: 5, damage: 1d4+3, type: piercing}

giant-scorpion:
  type: beast
  max_hp: 52
  ac: 15
  speed: 40
  strength: 16
  dexterity: 13
  constitution: 15
  intelligence: 1
  wisdom: 9
  charisma: 3
  proficiency: 2
  edition: 2024
  size: large
  challenge: '3'
  xp: 700
  hit_dice: 7
  hit_die: 10
  traits: [blindsight]
  attacks:
    - {name: claw, to_hit: 5, damage: 1d6+3, type: bludgeoning, on_hit: [{conditions: [grappled], escape_dc: 13, max_held: 2, up_to_size: large}]}
    - {name: sting, to_hit: 5, damage: 1d8+3, type: piercing, extra: [{damage: 2d10, type: poison}]}
  multiattack:
    - [claw, claw, sting]

giant-seahorse:
  type: beast
  max_hp: 16
  ac: 14
  speed: 5
  strength: 15
  dexterity: 12
  constitution: 11
  intelligence: 2
  wisdom: 12
  charisma: 5
  proficiency: 2
  edition: 2024
  size: large
  challenge: 1/2
  xp: 100
  hit_dice: 3
  hit_die: 10
  attacks:
    - {name: ram, to_hit: 4, damage: 2d6+2, type: bludgeoning, better_when: run_up, better_damage: 2d8+2}

giant-shark:
  type: beast
  max_hp: 92
  ac: 13
  speed: 5
  strength: 23
  dexterity: 11
  constitution: 21
  intelligence: 1
  wisdom: 10
  charisma: 5
  proficiency: 3
  edition: 2024
  size: huge
  challenge: '5'
  xp: 1800
  hit_dice: 8
  hit_die: 12
  initiative_bonus: 3
  traits: [blindsight]
  attacks:
    - {name: bite, to_hit: 9, damage: 3d10+6, type: piercing, advantage_when: foe_hurt}
  multiattack:
    - [bite, bite]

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
  edition: 2024
  size: large
  challenge: '1'
  xp: 200
  hit_dice: 4
  hit_die: 10
  attacks:
    - {name: bite, to_hit: 5, damage: 1d8+3, type: piercing, extra: [{damage: 2d6, type: poison}]}
  powers:
    - {name: web, recharge: 5, effects: [{save: dexterity, dc: 13, conditions: [restrained], escape_dc: 0}]}

giant-toad:
  type: beast
  max_hp: 39
  ac: 11
  speed: 30
  strength: 15
  dexterity: 13
  constitution: 13
  intelligence: 2
  wisdom: 10
  charisma: 3
  proficiency: 2
  edition: 2024
  size: large
  challenge: '1'
  xp: 200
  hit_dice: 6
  hit_die: 10
  attacks:
    - {name: bite, to_hit: 4, damage: 1d6+2, type: piercing, extra: [{damage: 2d4, type: poison}], on_hit: [{conditions: [grappled], escape_dc: 12, up_to_size: medium}]}
  not_modelled: [Swallow]

giant-venomous-snake:
  type: beast
  max_hp: 11
  ac: 14
  speed: 40
  strength: 10
  dexterity: 18
  constitution: 13
  intelligence: 2
  wisdom: 10
  charisma: 3
  proficiency: 2
  edition: 2024
  challenge: 1/4
  xp: 50
  hit_dice: 2
  traits: [blindsight]
  attacks:
    - {name: bite, to_hit: 6, damage: 1d4+4, type: piercing, extra: [{damage: 1d8, type: poison}], reach: 10}

giant-vulture:
  type: monstrosity
  max_hp: 25
  ac: 10
  speed: 10
  strength: 15
  dexterity: 10
  constitution: 16
  intelligence: 6
  wisdom: 12
  charisma: 7
  proficiency: 2
  resistances: [necrotic]
  edition: 2024
  size: large
  challenge: '1'
  xp: 200
  hit_dice: 3
  hit_die: 10
  flies: true
  traits: [pack_tactics]
  attacks:
    - {name: gouge, to_hit: 4, damage: 2d6+2, type: piercing, on_hit: [{conditions: [poisoned], rounds: 1}]}

giant-wasp:
  type: beast
  max_hp: 22
  ac: 13
  speed: 10
  strength: 10
  dexterity: 14
  constitution: 10
  intelligence: 1
  wisdom: 10
  charisma: 3
  proficiency: 2
  edition: 2024
  challenge: 1/2
  xp: 100
  hit_dice: 5
  flies: true
  traits: [flyby]
  attacks:
    - {name: sting, to_hit: 4, damage: 1d6+2, type: piercing, extra: [{damage: 2d4, type: poison}]}

giant-weasel:
  type: beast
  max_hp: 9
  ac: 13
  speed: 40
  strength: 11
  dexterity: 17
  constitution: 10
  intelligence: 4
  wisdom: 12
  charisma: 5
  proficiency: 2
  edition: 2024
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
  edition: 2024
  challenge: 1/4
  xp: 50
  hit_dice: 2
  traits: [blindsight]
  attacks:
    - {name: bite, to_hit: 5, damage: 1d4+3, type: piercing, extra: [{damage: 2d4, type: poison}]}

gibbering-mouther:
  type: aberration
  max_hp: 52
  ac: 9
  speed: 20
  strength: 10
  dexterity: 8
  constitution: 16
  intelligence: 3
  wisdom: 10
  charisma: 6
  proficiency: 2
  edition: 2024
  challenge: '2'
  xp: 450
  hit_dice: 7
  condition_immunities: [prone]
  attacks:
    - {name: bite, to_hit: 2, damage: 2d6, type: piercing, on_hit: [{conditions: [prone], up_to_size: medium}], slays: true}
  powers:
    - {name: blinding spittle, recharge: 5, area: sphere, feet: 10, effects: [{save: dexterity, dc: 10, damage: 2d6, type: radiant, conditions: [blinded], rounds: 1, ends_at: source_turn_ends}]}
  not_modelled: [Gibbering]

glabrezu:
  type: fiend
  max_hp: 189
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
  resistances: [cold, fire, lightning]
  immunities: [poison]
  edition: 2024
  size: large
  challenge: '9'
  xp: 5000
  hit_dice: 18
  hit_die: 10
  initiative_bonus: 4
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
    - {name: pincer, to_hit: 9, damage: 2d10+5, type: slashing, reach: 10, on_hit: [{conditions: [grappled], escape_dc: 15, max_held: 2, up_to_size: medium}]}
  multiattack:
    - [pincer, pincer, pummel]
  powers:
    - {name: pummel, only_against: held_foe, effects: [{save: dexterity, dc: 17, damage: 3d6+5, type: bludgeoning, half: true}]}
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
  saves: [strength, dexterity, constitution, wisdom]
  edition: 2024
  challenge: '5'
  xp: 1800
  hit_dice: 15
  initiative_bonus: 3
  parry: 3
  attacks:
    - {name: spear, to_hit: 7, damage: 2d6+4, type: piercing, range: 20, long_range: 60}
  multiattack:
    - [spear, spear, spear]
    - [shield bash, spear, spear]
  powers:
    - {name: shield bash, effects: [{save: strength, dc: 15, damage: 2d4+4, type: bludgeoning, conditions: [prone], marks_up_to: medium}]}

gnoll-warrior:
  type: fiend
  max_hp: 27
  ac: 15
  speed: 30
  strength: 14
  dexterity: 12
  constitution: 11
  intelligence: 6
  wisdom: 10
  charisma: 7
  proficiency: 2
  edition: 2024
  challenge: 1/2
  xp: 100
  hit_dice: 6
  rampages_with: rend
  attacks:
    - {name: rend, to_hit: 4, damage: 1d6+2, type: piercing}
    - {name: bone bow, to_hit: 3, damage: 1d10+1, type: piercing, ranged: true, range: 150, long_range: 600}

goat:
  type: beast
  max_hp: 4
  ac: 10
  speed: 40
  strength: 11
  dexterity: 10
  constitution: 11
  intelligence: 2
  wisdom: 10
  charisma: 5
  proficiency: 2
  saves: [strength]
  edition: 2024
  challenge: '0'
  xp: 10
  hit_dice: 1
  attacks:
    - {name: ram, to_hit: 2, damage: 1, type: bludgeoning, better_when: run_up, better_damage: 1d4}

goblin-boss:
  type: fey
  max_hp: 21
  ac: 17
  speed: 30
  strength: 10
  dexterity: 15
  constitution: 10
  intelligence: 10
  wisdom: 8
  charisma: 10
  proficiency: 2
  edition: 2024
  size: small
  challenge: '1'
  xp: 200
  hit_dice: 6
  hit_die: 6
  traits: [redirect_attack]
  hides: 6
  attacks:
    - {name: scimitar, to_hit: 4, damage: 1d6+2, type: slashing, better_when: advantaged, better_damage: 1d6+2+1d4}
    - {name: shortbow, to_hit: 4, damage: 1d6+2, type: piercing, ranged: true, range: 80, long_range: 320, better_when: advantaged, better_damage: 1d6+2+1d4}
  multiattack:
    - [scimitar, scimitar]
    - [shortbow, shortbow]

goblin-minion:
  type: fey
  max_hp: 7
  ac: 12
  speed: 30
  strength: 8
  dexterity: 15
  constitution: 10
  intelligence: 10
  wisdom: 8
  charisma: 8
  proficiency: 2
  edition: 2024
  size: small
  challenge: 1/8
  xp: 25
  hit_dice: 2
  hit_die: 6
  hides: 6
  attacks:
    - {name: dagger, to_hit: 4, damage: 1d4+2, type: piercing, range: 20, long_range: 60}

goblin-warrior:
  type: fey
  max_hp: 10
  ac: 15
  speed: 30
  strength: 8
  dexterity: 15
  constitution: 10
  intelligence: 10
  wisdom: 8
  charisma: 8
  proficiency: 2
  edition: 2024
  size: small
  challenge: 1/4
  xp: 50
  hit_dice: 3
  hit_die: 6
  hides: 6
  attacks:
    - {name: scimitar, to_hit: 4, damage: 1d6+2, type: slashing, better_when: advantaged, better_damage: 1d6+2+1d4}
    - {name: shortbow, to_hit: 4, damage: 1d6+2, type: piercing, ranged: true, range: 80, long_range: 320, better_when: advantaged, better_damage: 1d6+2+1d4}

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
  saves: [dexterity, wisdom]
  immunities: [fire]
  edition: 2024
  challenge: '3'
  xp: 700
  hit_dice: 8
  initiative_bonus: 2
  flies: true
  traits: [blindsight]
  attacks:
    - {name: rend, to_hit: 6, damage: 1d10+4, type: slashing}
  multiattack:
    - [rend, rend]
  powers:
    - {name: fire breath, recharge: 5, area: cone, feet: 15, effects: [{save: dexterity, dc: 13, damage: 4d10, type: fire, half: true}]}
    - {name: weakening breath, area: cone, feet: 15, effects: [{save: strength, dc: 13, effect: {name: enfeebled, dice: 1d4}, rounds: 10, save_ends: true}]}

gorgon:
  type: construct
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
  edition: 2024
  size: large
  challenge: '5'
  xp: 1800
  hit_dice: 12
  hit_die: 10
  condition_immunities: [exhaustion, petrified]
  attacks:
    - {name: gore, to_hit: 8, damage: 2d12+5, type: piercing, charge: [{conditions: [prone], up_to_size: large}]}
  powers:
    - {name: petrifying breath, recharge: 5, area: cone, feet: 30, effects: [{save: constitution, dc: 15, conditions: [restrained], save_ends: true, worsens_to: petrified}]}
    - {name: trample, bonus_action: true, only_against: prone_foe, effects: [{save: dexterity, dc: 16, damage: 2d10+5, type: bludgeoning, half: true}]}

gray-ooze:
  type: ooze
  max_hp: 22
  ac: 9
  speed: 10
  strength: 12
  dexterity: 6
  constitution: 16
  intelligence: 1
  wisdom: 6
  charisma: 2
  proficiency: 2
  resistances: [acid, cold, fire]
  edition: 2024
  challenge: 1/2
  xp: 100
  hit_dice: 3
  condition_immunities: [blinded, charmed, deafened, exhaustion, frightened, grappled, prone, restrained]
  traits: [blindsight, corrosive_form]
  attacks:
    - {name: pseudopod, to_hit: 3, damage: 2d8+1, type: acid, corrodes: true}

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
  saves: [dexterity, wisdom]
  immunities: [poison]
  edition: 2024
  challenge: '2'
  xp: 450
  hit_dice: 7
  initiative_bonus: 2
  flies: true
  condition_immunities: [poisoned]
  traits: [blindsight]
  attacks:
    - {name: rend, to_hit: 4, damage: 1d10+2, type: slashing, extra: [{damage: 1d6, type: poison}]}
  multiattack:
    - [rend, rend]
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
  edition: 2024
  challenge: '3'
  xp: 700
  hit_dice: 11
  spellcasting: wisdom
  spell_dc: 12
  spell_attack: 4
  innate_spells:
    - {spell: invisibility}
    - {spell: ray of sickness, slot: 3}
  attacks:
    - {name: claw, to_hit: 6, damage: 1d8+4, type: slashing, extra: [{damage: 1d6, type: poison}]}
  multiattack:
    - [claw, claw]

grick:
  type: aberration
  max_hp: 54
  ac: 14
  speed: 30
  strength: 14
  dexterity: 14
  constitution: 11
  intelligence: 3
  wisdom: 14
  charisma: 5
  proficiency: 2
  edition: 2024
  challenge: '2'
  xp: 450
  hit_dice: 12
  attacks:
    - {name: beak, to_hit: 4, damage: 2d6+2, type: piercing}
    - {name: tentacles, to_hit: 4, damage: 1d10+2, type: slashing, on_hit: [{conditions: [grappled], escape_dc: 12, max_held: 1, up_to_size: medium}]}
  multiattack:
    - [beak, tentacles]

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
  edition: 2024
  size: large
  challenge: '2'
  xp: 450
  hit_dice: 7
  hit_die: 10
  flies: true
  attacks:
    - {name: rend, to_hit: 6, damage: 1d8+4, type: piercing, on_hit: [{conditions: [grappled], escape_dc: 14, max_held: 1, up_to_size: medium}]}
  multiattack:
    - [rend, rend]

grimlock:
  type: aberration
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
  edition: 2024
  challenge: 1/4
  xp: 50
  hit_dice: 2
  traits: [blindsight]
  attacks:
    - {name: bone cudgel, to_hit: 5, damage: 1d6+3, type: bludgeoning, extra: [{damage: 1d4, type: psychic}]}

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
  edition: 2024
  challenge: 1/8
  xp: 25
  hit_dice: 2
  attacks:
    - {name: spear, to_hit: 3, damage: 1d6+1, type: piercing, range: 20, long_range: 60}

guard-captain:
  type: humanoid
  max_hp: 75
  ac: 18
  speed: 30
  strength: 18
  dexterity: 14
  constitution: 16
  intelligence: 12
  wisdom: 14
  charisma: 13
  proficiency: 2
  edition: 2024
  challenge: '4'
  xp: 1100
  hit_dice: 10
  initiative_bonus: 2
  attacks:
    - {name: javelin, to_hit: 6, damage: 3d6+4, type: piercing, range: 30, long_range: 120}
    - {name: longsword, to_hit: 6, damage: 2d10+4, type: slashing}
  multiattack:
    - [javelin, javelin]
    - [longsword, longsword]

guardian-naga:
  type: celestial
  max_hp: 136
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
  edition: 2024
  size: large
  challenge: '10'
  xp: 5900
  hit_dice: 16
  hit_die: 10
  condition_immunities: [charmed, paralyzed, poisoned, restrained]
  spellcasting: wisdom
  spell_dc: 16
  innate_spells:
    - {spell: cure wounds, per_day: 1, slot: 6}
    - {spell: flame strike, per_day: 1, slot: 6}
    - {spell: true seeing, per_day: 1}
  attacks:
    - {name: bite, to_hit: 8, damage: 2d12+4, type: piercing, extra: [{damage: 4d10, type: poison}], reach: 10}
  multiattack:
    - [bite, bite]
    - [poisonous spittle, bite]
    - [poisonous spittle, poisonous spittle]
  powers:
    - {name: poisonous spittle, effects: [{save: constitution, dc: 16, damage: 7d8, type: poison, half: true, conditions: [blinded], rounds: 1, ends_at: source_turn_starts}]}

half-dragon:
  type: dragon
  max_hp: 105
  ac: 18
  speed: 40
  strength: 19
  dexterity: 14
  constitution: 16
  intelligence: 10
  wisdom: 15
  charisma: 14
  proficiency: 3
  saves: [dexterity, wisdom]
  edition: 2024
  challenge: '5'
  xp: 1800
  hit_dice: 14
  initiative_bonus: 3
  traits: [blindsight]
  attacks:
    - {name: claw, to_hit: 7, damage: 1d4+4, type: slashing, extra: [{damage: 2d6}], reach: 10}
  multiattack:
    - [claw, claw]
  powers:
    - {name: dragon's breath, recharge: 5, area: cone, feet: 30, effects: [{save: dexterity, dc: 14, damage: 8d6, half: true}]}
  not_modelled: ['resistances: type chosen for the draconic origin trait below', Draconic Origin, part of Claw, part of Dragon's Breath]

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
  edition: 2024
  challenge: '1'
  xp: 200
  hit_dice: 7
  flies: true
  attacks:
    - {name: claw, to_hit: 3, damage: 2d4+1, type: slashing}
  powers:
    - {name: luring song, area: around, feet: 300, magical: true, once: true, effects: [{save: wisdom, dc: 11, effect: {name: lured}, conditions: [charmed, incapacitated], save_ends: true, only_types: [humanoid, giant]}]}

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
  edition: 2024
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
  max_hp: 58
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
  edition: 2024
  challenge: '3'
  xp: 700
  hit_dice: 9
  traits: [pack_tactics]
  attacks:
    - {name: bite, to_hit: 5, damage: 1d8+3, type: piercing, extra: [{damage: 1d6, type: fire}]}
  multiattack:
    - [bite, bite]
  powers:
    - {name: fire breath, recharge: 5, area: cone, feet: 15, effects: [{save: dexterity, dc: 12, damage: 5d6, type: fire, half: true}]}

hezrou:
  type: fiend
  max_hp: 157
  ac: 18
  speed: 30
  strength: 19
  dexterity: 17
  constitution: 20
  intelligence: 5
  wisdom: 12
  charisma: 13
  proficiency: 3
  saves: [strength, constitution, wisdom]
  resistances: [cold, fire, lightning]
  immunities: [poison]
  edition: 2024
  size: large
  challenge: '8'
  xp: 3900
  hit_dice: 15
  hit_die: 10
  initiative_bonus: 3
  condition_immunities: [poisoned]
  traits: [magic_resistance]
  attacks:
    - {name: rend, to_hit: 7, damage: 1d4+4, type: slashing, extra: [{damage: 2d8, type: poison}]}
  multiattack:
    - [rend, rend, rend]
  auras:
    - {name: stench, area: around, feet: 10, effects: [{save: constitution, dc: 16, conditions: [poisoned], rounds: 1, ends_at: target_turn_starts}]}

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
  edition: 2024
  size: huge
  challenge: '5'
  xp: 1800
  hit_dice: 10
  hit_die: 12
  initiative_bonus: 3
  attacks:
    - {name: tree club, to_hit: 8, damage: 3d8+5, type: bludgeoning, reach: 10, on_hit: [{conditions: [prone], up_to_size: large}]}
    - {name: trash lob, to_hit: 8, damage: 2d10+5, type: bludgeoning, ranged: true, range: 60, long_range: 240, on_hit: [{conditions: [poisoned], rounds: 1}]}
  multiattack:
    - [tree club, tree club]
    - [trash lob, trash lob]

hippogriff:
  type: monstrosity
  max_hp: 26
  ac: 11
  speed: 40
  strength: 17
  dexterity: 13
  constitution: 13
  intelligence: 2
  wisdom: 12
  charisma: 8
  proficiency: 2
  edition: 2024
  size: large
  challenge: '1'
  xp: 200
  hit_dice: 4
  hit_die: 10
  flies: true
  traits: [flyby]
  attacks:
    - {name: rend, to_hit: 5, damage: 1d8+3, type: slashing}
  multiattack:
    - [rend, rend]

hippopotamus:
  type: beast
  max_hp: 82
  ac: 14
  speed: 30
  strength: 21
  dexterity: 7
  constitution: 15
  intelligence: 2
  wisdom: 12
  charisma: 4
  proficiency: 2
  saves: [strength]
  edition: 2024
  size: large
  challenge: '4'
  xp: 1100
  hit_dice: 11
  hit_die: 10
  attacks:
    - {name: bite, to_hit: 7, damage: 2d10+5, type: piercing}
  multiattack:
    - [bite, bite]

hobgoblin-captain:
  type: fey
  max_hp: 58
  ac: 17
  speed: 30
  strength: 15
  dexterity: 14
  constitution: 14
  intelligence: 12
  wisdom: 10
  charisma: 13
  proficiency: 2
  edition: 2024
  challenge: '3'
  xp: 700
  hit_dice: 9
  initiative_bonus: 2
  traits: [aura_of_authority]
  attacks:
    - {name: greatsword, to_hit: 4, damage: 2d6+2, type: slashing, extra: [{damage: 1d6, type: poison}]}
    - {name: longbow, to_hit: 4, damage: 1d8+2, type: piercing, extra: [{damage: 2d4, type: poison}], ranged: true, range: 150, long_range: 600}
  multiattack:
    - [greatsword, greatsword]
    - [longbow, longbow]

hobgoblin-warrior:
  type: fey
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
  edition: 2024
  challenge: 1/2
  xp: 100
  hit_dice: 2
  initiative_bonus: 2
  traits: [pack_tactics]
  attacks:
    - {name: longsword, to_hit: 3, damage: 2d10+1, type: slashing}
    - {name: longbow, to_hit: 3, damage: 1d8+1, type: piercing, extra: [{damage: 3d4, type: poison}], ranged: true, range: 150, long_range: 600}

homunculus:
  type: construct
  max_hp: 4
  ac: 13
  speed: 20
  strength: 4
  dexterity: 15
  constitution: 14
  intelligence: 10
  wisdom: 10
  charisma: 7
  proficiency: 2
  saves: [wisdom, charisma]
  immunities: [poison]
  edition: 2024
  size: tiny
  challenge: '0'
  xp: 10
  hit_dice: 1
  hit_die: 4
  flies: true
  condition_immunities: [charmed, poisoned]
  attacks:
    - {name: bite, to_hit: 4, damage: 1, type: piercing, on_hit: [{save: constitution, dc: 12, conditions: [poisoned], rounds: 10, ends_at: source_turn_ends}]}
  not_modelled: [part of Bite]

horned-devil:
  type: fiend
  max_hp: 199
  ac: 18
  speed: 30
  strength: 22
  dexterity: 17
  constitution: 21
  intelligence: 12
  wisdom: 16
  charisma: 18
  proficiency: 4
  saves: [strength, dexterity, wisdom, charisma]
  resistances: [cold]
  immunities: [fire, poison]
  edition: 2024
  size: large
  challenge: '11'
  xp: 7200
  hit_dice: 19
  hit_die: 10
  initiative_bonus: 4
  flies: true
  condition_immunities: [poisoned]
  traits: [magic_resistance]
  attacks:
    - {name: searing fork, to_hit: 10, damage: 2d8+6, type: piercing, extra: [{damage: 2d8, type: fire}], reach: 10}
    - {name: hurl flame, to_hit: 8, damage: 5d8+4, type: fire, ranged: true, range: 150}
  multiattack:
    - [searing fork, searing fork, searing fork]
    - [hurl flame, hurl flame, hurl flame]
    - [infernal tail, searing fork, searing fork]
    - [infernal tail, hurl flame, hurl flame]
  powers:
    - {name: infernal tail, effects: [{save: dexterity, dc: 17, damage: 1d8+6, type: necrotic, effect: {name: infernal wound, dice: 3d6}, rounds: 10}]}

hunter-shark:
  type: beast
  max_hp: 45
  ac: 12
  speed: 5
  strength: 18
  dexterity: 14
  constitution: 15
  intelligence: 1
  wisdom: 10
  charisma: 4
  proficiency: 2
  edition: 2024
  size: large
  challenge: '2'
  xp: 450
  hit_dice: 6
  hit_die: 10
  traits: [blindsight]
  attacks:
    - {name: bite, to_hit: 6, damage: 3d6+4, type: piercing, advantage_when: foe_hurt}

hydra:
  type: monstrosity
  max_hp: 184
  ac: 15
  speed: 40
  strength: 20
  dexterity: 12
  constitution: 20
  intelligence: 2
  wisdom: 10
  charisma: 7
  proficiency: 3
  edition: 2024
  size: huge
  challenge: '8'
  xp: 3900
  hit_dice: 16
  hit_die: 12
  initiative_bonus: 3
  condition_immunities: [blinded, charmed, deafened, frightened, stunned, unconscious]
  heads: 5
  traits: [reactive]
  attacks:
    - {name: bite, to_hit: 8, damage: 1d10+5, type: piercing, reach: 10}
  multiattack:
    - [bite, bite, bite, bite, bite]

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
  edition: 2024
  challenge: '0'
  xp: 10
  hit_dice: 1
  traits: [pack_tactics]
  attacks:
    - {name: bite, to_hit: 2, damage: 1d6, type: piercing}

ice-devil:
  type: fiend
  max_hp: 228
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
  immunities: [cold, fire, poison]
  edition: 2024
  size: large
  challenge: '14'
  xp: 11500
  hit_dice: 24
  hit_die: 10
  initiative_bonus: 5
  condition_immunities: [poisoned]
  traits: [blindsight, magic_resistance]
  spellcasting: intelligence
  spell_dc: 17
  attacks:
    - {name: ice spear, to_hit: 10, damage: 2d8+5, type: piercing, extra: [{damage: 3d6, type: cold}], range: 30, long_range: 120, on_hit: [{conditions: [numbed, hampered], rounds: 1}]}
    - {name: tail, to_hit: 10, damage: 3d6+5, type: bludgeoning, extra: [{damage: 4d8, type: cold}], reach: 10}
  multiattack:
    - [ice spear, ice spear, ice spear]
    - [tail, ice spear, ice spear]
  powers:
    - {name: ice wall, recharge: 6, casts: [{spell: wall of ice, slot: 8}]}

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
  vulnerabilities: [fire]
  immunities: [cold, poison]
  edition: 2024
  size: small
  challenge: 1/2
  xp: 100
  hit_dice: 6
  hit_die: 6
  flies: true
  condition_immunities: [exhaustion, poisoned]
  on_death:
    - {name: death burst, area: around, feet: 5, effects: [{save: constitution, dc: 10, damage: 2d4, type: cold, half: true}]}
  spellcasting: charisma
  innate_spells:
    - {spell: fog cloud, per_day: 1}
  attacks:
    - {name: claw, to_hit: 3, damage: 1d4+1, type: slashing, extra: [{damage: 1d4, type: cold}]}
  powers:
    - {name: frost breath, recharge: 6, area: cone, feet: 15, effects: [{save: constitution, dc: 10, damage: 3d4, type: cold, half: true}]}

imp:
  type: fiend
  max_hp: 21
  ac: 13
  speed: 20
  strength: 6
  dexterity: 17
  constitution: 13
  intelligence: 11
  wisdom: 12
  charisma: 14
  proficiency: 2
  resistances: [cold]
  immunities: [fire, poison]
  edition: 2024
  size: tiny
  challenge: '1'
  xp: 200
  hit_dice: 6
  hit_die: 4
  flies: true
  condition_immunities: [poisoned]
  traits: [magic_resistance]
  spellcasting: charisma
  innate_spells:
    - {spell: invisibility}
  attacks:
    - {name: sting, to_hit: 5, damage: 1d6+3, type: piercing, extra: [{damage: 2d6, type: poison}]}

incubus:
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
  resistances: [cold, fire, poison, psychic]
  edition: 2024
  challenge: '4'
  xp: 1100
  hit_dice: 12
  flies: true
  spellcasting: charisma
  spell_dc: 15
  innate_spells:
    - {spell: etherealness}
    - {spell: dream, per_day: 1}
    - {spell: hypnotic pattern, per_day: 1}
  attacks:
    - {name: restless touch, to_hit: 7, damage: 3d6+5, type: psychic}
  multiattack:
    - [restless touch, restless touch]
  powers:
    - {name: nightmare, recharge: 6, bonus_action: true, effects: [{save: wisdom, dc: 15, damage: 4d8, type: psychic, frail_at: 20, frail_fate: sleeps}]}
  not_modelled: [part of Restless Touch]

invisible-stalker:
  type: elemental
  max_hp: 97
  ac: 14
  speed: 50
  strength: 16
  dexterity: 19
  constitution: 14
  intelligence: 10
  wisdom: 15
  charisma: 11
  proficiency: 3
  resistances: [bludgeoning, piercing, slashing]
  immunities: [poison]
  edition: 2024
  size: large
  challenge: '6'
  xp: 2300
  hit_dice: 13
  hit_die: 10
  initiative_bonus: 3
  flies: true
  condition_immunities: [exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
  conditions: [invisible]
  attacks:
    - {name: wind swipe, to_hit: 7, damage: 2d6+4, type: force}
  multiattack:
    - [wind swipe, wind swipe, wind swipe]
    - [vortex, wind swipe, wind swipe]
  powers:
    - {name: vortex, effects: [{save: constitution, dc: 14, damage: 1d8+3, type: thunder, conditions: [grappled, stifled], escape_dc: 13, ongoing: 2d6, ongoing_type: thunder, up_to_size: large}]}

iron-golem:
  type: construct
  max_hp: 252
  ac: 20
  speed: 30
  strength: 24
  dexterity: 9
  constitution: 20
  intelligence: 3
  wisdom: 11
  charisma: 1
  proficiency: 5
  immunities: [fire, poison, psychic]
  edition: 2024
  size: large
  challenge: '16'
  xp: 15000
  hit_dice: 24
  hit_die: 10
  initiative_bonus: 10
  condition_immunities: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
  absorbs: [fire]
  traits: [immutable_form, magic_resistance]
  attacks:
    - {name: bladed arm, to_hit: 12, damage: 3d8+7, type: slashing, extra: [{damage: 3d6, type: fire}], reach: 10}
    - {name: fiery bolt, to_hit: 10, damage: 8d8, type: fire, ranged: true, range: 120}
  multiattack:
    - [bladed arm, bladed arm]
    - [fiery bolt, fiery bolt]
  powers:
    - {name: poison breath, recharge: 6, area: cone, feet: 60, effects: [{save: constitution, dc: 18, damage: 10d10, type: poison, half: true}]}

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
  edition: 2024
  size: small
  challenge: '0'
  xp: 10
  hit_dice: 1
  hit_die: 6
  attacks:
    - {name: bite, to_hit: 1, damage: 1d4-1, type: piercing}

killer-whale:
  type: beast
  max_hp: 90
  ac: 12
  speed: 5
  strength: 19
  dexterity: 14
  constitution: 13
  intelligence: 3
  wisdom: 12
  charisma: 7
  proficiency: 2
  edition: 2024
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
  edition: 2024
  challenge: '3'
  xp: 700
  hit_dice: 8
  condition_immunities: [frightened]
  parry: 2
  attacks:
    - {name: greatsword, to_hit: 5, damage: 2d6+3, type: slashing, extra: [{damage: 1d8, type: radiant}]}
    - {name: heavy crossbow, to_hit: 2, damage: 2d10, type: piercing, extra: [{damage: 1d8, type: radiant}], ranged: true, range: 100, long_range: 400}
  multiattack:
    - [greatsword, greatsword]
    - [heavy crossbow, heavy crossbow]

kobold-warrior:
  type: dragon
  max_hp: 7
  ac: 14
  speed: 30
  strength: 7
  dexterity: 15
  constitution: 9
  intelligence: 8
  wisdom: 7
  charisma: 8
  proficiency: 2
  edition: 2024
  size: small
  challenge: 1/8
  xp: 25
  hit_dice: 3
  hit_die: 6
  traits: [pack_tactics, sunlight_sensitivity]
  attacks:
    - {name: dagger, to_hit: 4, damage: 1d4+2, type: piercing, range: 20, long_range: 60}

kraken:
  type: monstrosity
  max_hp: 481
  ac: 18
  speed: 30
  strength: 30
  dexterity: 11
  constitution: 26
  intelligence: 22
  wisdom: 18
  charisma: 20
  proficiency: 7
  saves: [strength, dexterity, constitution, wisdom]
  immunities: [cold, lightning]
  edition: 2024
  size: gargantuan
  challenge: '23'
  xp: 50000
  hit_dice: 26
  hit_die: 20
  initiative_bonus: 14
  condition_immunities: [frightened, grappled, paralyzed, restrained]
  traits: [truesight]
  legendary_resistances: 4
  attacks:
    - {name: tentacle, to_hit: 17, damage: 4d6+10, type: bludgeoning, reach: 30, on_hit: [{conditions: [grappled, restrained], escape_dc: 20, max_held: 10}]}
  multiattack:
    - [tentacle, tentacle, fling]
    - [tentacle, tentacle, lightning strike]
    - [tentacle, tentacle, swallow]
  powers:
    - {name: fling, area: around, feet: 5, only_against: held_foe, effects: [{save: dexterity, dc: 25, damage: 4d8, type: bludgeoning, half: true, conditions: [prone], up_to_size: large}]}
    - {name: lightning strike, effects: [{save: dexterity, dc: 23, damage: 6d10, type: lightning, half: true}]}
    - {name: swallow, targets: 4, only_against: held_foe, effects: [{save: dexterity, dc: 25, damage: 3d8+10, type: piercing, max_held: 4, regurgitates_at: 50, regurgitate_dc: 25}]}
  legendary_actions:
    - {name: storm bolt, attack: lightning strike}
  not_modelled: [part of Swallow, Toxic Ink]

lamia:
  type: fiend
  max_hp: 97
  ac: 13
  speed: 40
  strength: 16
  dexterity: 13
  constitution: 15
  intelligence: 14
  wisdom: 15
  charisma: 16
  proficiency: 2
  edition: 2024
  size: large
  challenge: '4'
  xp: 1100
  hit_dice: 13
  hit_die: 10
  spellcasting: charisma
  spell_dc: 13
  innate_spells:
    - {spell: major image, per_day: 1}
  attacks:
    - {name: claw, to_hit: 5, damage: 1d8+3, type: slashing, extra: [{damage: 2d6, type: psychic}]}
  multiattack:
    - [claw, claw]
    - [corrupting touch, claw]
  powers:
    - {name: corrupting touch, effects: [{save: wisdom, dc: 13, damage: 3d8, type: psychic, conditions: [charmed, poisoned], rounds: 600}]}

lemure:
  type: fiend
  max_hp: 9
  ac: 9
  speed: 20
  strength: 10
  dexterity: 5
  constitution: 11
  intelligence: 1
  wisdom: 11
  charisma: 3
  proficiency: 2
  resistances: [cold]
  immunities: [fire, poison]
  edition: 2024
  challenge: '0'
  xp: 10
  hit_dice: 2
  condition_immunities: [charmed, frightened, poisoned]
  attacks:
    - {name: vile slime, to_hit: 2, damage: 1d4, type: poison}

lich:
  type: undead
  max_hp: 315
  ac: 20
  speed: 30
  strength: 11
  dexterity: 16
  constitution: 16
  intelligence: 21
  wisdom: 14
  charisma: 16
  proficiency: 7
  saves: [dexterity, constitution, intelligence, wisdom]
  resistances: [cold, lightning]
  immunities: [necrotic, poison]
  edition: 2024
  challenge: '21'
  xp: 33000
  hit_dice: 42
  initiative_bonus: 14
  condition_immunities: [charmed, exhaustion, frightened, paralyzed, poisoned]
  traits: [truesight]
  legendary_resistances: 4
  spellcasting: intelligence
  spell_dc: 20
  innate_spells:
    - {spell: dispel magic}
    - {spell: fireball, slot: 5}
    - {spell: invisibility}
    - {spell: lightning bolt, slot: 5}
    - {spell: dimension door, per_day: 2}
    - {spell: plane shift, per_day: 2}
    - {spell: chain lightning, per_day: 1}
    - {spell: finger of death, per_day: 1}
    - {spell: power word kill, per_day: 1}
    - {spell: counterspell}
    - {spell: shield}
  attacks:
    - {name: eldritch burst, to_hit: 12, damage: 4d12+5, type: force, range: 120}
    - {name: paralyzing touch, to_hit: 12, damage: 3d6+5, type: cold, on_hit: [{conditions: [paralyzed], rounds: 1, ends_at: source_turn_starts}]}
  multiattack:
    - [eldritch burst, eldritch burst, eldritch burst]
    - [paralyzing touch, paralyzing touch, paralyzing touch]
  legendary_actions:
    - {name: deathly teleport, area: around, feet: 10, teleports: true, effects: [{damage: 2d10, type: necrotic}]}
    - {name: disrupt life, recharge: 1, area: around, feet: 20, effects: [{save: constitution, dc: 20, damage: 9d6, type: necrotic, half: true, spares_types: [undead]}]}
    - {name: frightening gaze, recharge: 1, casts: [{spell: fear}]}

lion:
  type: beast
  max_hp: 22
  ac: 12
  speed: 50
  strength: 17
  dexterity: 15
  constitution: 11
  intelligence: 3
  wisdom: 12
  charisma: 8
  proficiency: 2
  edition: 2024
  size: large
  challenge: '1'
  xp: 200
  hit_dice: 4
  hit_die: 10
  traits: [pack_tactics]
  attacks:
    - {name: rend, to_hit: 5, damage: 1d8+3, type: slashing}
  multiattack:
    - [rend, rend]
    - [roar, rend]
  powers:
    - {name: roar, effects: [{save: wisdom, dc: 11, conditions: [frightened], rounds: 1, ends_at: source_turn_starts}]}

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
  edition: 2024
  size: tiny
  challenge: '0'
  xp: 10
  hit_dice: 1
  hit_die: 4
  attacks:
    - {name: bite, to_hit: 2, damage: 1, type: piercing}

mage:
  type: humanoid
  max_hp: 81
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
  edition: 2024
  challenge: '6'
  xp: 2300
  hit_dice: 18
  spellcasting: intelligence
  spell_dc: 14
  innate_spells:
    - {spell: mage armor}
    - {spell: fireball, per_day: 2, slot: 4}
    - {spell: invisibility, per_day: 2}
    - {spell: cone of cold, per_day: 1}
    - {spell: misty step, per_day: 3}
    - {spell: counterspell, per_day: 3, shares: protective magic}
    - {spell: shield, per_day: 3, shares: protective magic}
  attacks:
    - {name: arcane burst, to_hit: 6, damage: 3d8+3, type: force, range: 120}
  multiattack:
    - [arcane burst, arcane burst, arcane burst]
  not_modelled: ['spell: fly']

magma-mephit:
  type: elemental
  max_hp: 18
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
  edition: 2024
  size: small
  challenge: 1/2
  xp: 100
  hit_dice: 4
  hit_die: 6
  flies: true
  condition_immunities: [exhaustion, poisoned]
  on_death:
    - {name: death burst, area: around, feet: 5, effects: [{save: dexterity, dc: 11, damage: 2d6, type: fire, half: true}]}
  attacks:
    - {name: claw, to_hit: 3, damage: 1d4+1, type: slashing, extra: [{damage: 1d6, type: fire}]}
  powers:
    - {name: fire breath, recharge: 6, area: cone, feet: 15, effects: [{save: dexterity, dc: 11, damage: 2d6, type: fire, half: true}]}

magmin:
  type: elemental
  max_hp: 13
  ac: 14
  speed: 30
  strength: 7
  dexterity: 15
  constitution: 12
  intelligence: 8
  wisdom: 11
  charisma: 10
  proficiency: 2
  immunities: [fire]
  edition: 2024
  size: small
  challenge: 1/2
  xp: 100
  hit_dice: 3
  hit_die: 6
  on_death:
    - {name: death burst, area: around, feet: 10, effects: [{save: dexterity, dc: 11, damage: 2d6, type: fire, half: true}]}
  attacks:
    - {name: touch, to_hit: 4, damage: 2d4+2, type: fire, on_hit: [{escape_dc: 0, ongoing: 1d4, ongoing_type: fire}]}

mammoth:
  type: beast
  max_hp: 126
  ac: 13
  speed: 50
  strength: 24
  dexterity: 9
  constitution: 21
  intelligence: 3
  wisdom: 11
  charisma: 6
  proficiency: 3
  saves: [strength, constitution]
  edition: 2024
  size: huge
  challenge: '6'
  xp: 2300
  hit_dice: 11
  hit_die: 12
  initiative_bonus: 3
  attacks:
    - {name: gore, to_hit: 10, damage: 2d10+7, type: piercing, reach: 10, charge: [{conditions: [prone], up_to_size: huge}]}
  multiattack:
    - [gore, gore]
  powers:
    - {name: trample, bonus_action: true, only_against: prone_foe, effects: [{save: dexterity, dc: 18, damage: 4d10+7, type: bludgeoning, half: true}]}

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
  edition: 2024
  size: large
  challenge: '3'
  xp: 700
  hit_dice: 8
  hit_die: 10
  flies: true
  attacks:
    - {name: rend, to_hit: 5, damage: 1d8+3, type: slashing}
    - {name: tail spike, to_hit: 5, damage: 1d8+3, type: piercing, ranged: true, range: 100, long_range: 200}
  multiattack:
    - [rend, rend, rend]
    - [tail spike, tail spike, tail spike]

marilith:
  type: fiend
  max_hp: 220
  ac: 16
  speed: 40
  strength: 18
  dexterity: 20
  constitution: 20
  intelligence: 18
  wisdom: 16
  charisma: 20
  proficiency: 5
  saves: [strength, constitution, wisdom, charisma]
  resistances: [cold, fire, lightning]
  immunities: [poison]
  edition: 2024
  size: large
  challenge: '16'
  xp: 15000
  hit_dice: 21
  hit_die: 10
  initiative_bonus: 5
  condition_immunities: [poisoned]
  traits: [magic_resistance, reactive, truesight]
  parry: 5
  attacks:
    - {name: pact blade, to_hit: 10, damage: 1d10+5, type: slashing, extra: [{damage: 2d6, type: necrotic}]}
  multiattack:
    - [pact blade, pact blade, pact blade, pact blade, pact blade, pact blade, constrict]
  powers:
    - {name: constrict, effects: [{save: strength, dc: 17, damage: 2d10+4, type: bludgeoning, conditions: [grappled, restrained], escape_dc: 14, up_to_size: medium}]}
    - {name: teleport, recharge: 5, bonus_action: true, teleports: true}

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
  saves: [wisdom]
  edition: 2024
  challenge: 1/8
  xp: 25
  hit_dice: 1
  attacks:
    - {name: bite, to_hit: 3, damage: 1d6+1, type: piercing, on_hit: [{conditions: [prone], up_to_size: medium}]}

medusa:
  type: monstrosity
  max_hp: 127
  ac: 15
  speed: 30
  strength: 10
  dexterity: 17
  constitution: 16
  intelligence: 12
  wisdom: 13
  charisma: 15
  proficiency: 3
  saves: [wisdom]
  edition: 2024
  challenge: '6'
  xp: 2300
  hit_dice: 17
  initiative_bonus: 3
  attacks:
    - {name: claw, to_hit: 6, damage: 2d6+3, type: slashing}
    - {name: snake hair, to_hit: 6, damage: 1d4+3, type: piercing, extra: [{damage: 4d6, type: poison}]}
    - {name: poison ray, to_hit: 5, damage: 2d8+2, type: poison, ranged: true, range: 150}
  multiattack:
    - [claw, claw, snake hair]
    - [poison ray, poison ray, poison ray]
  powers:
    - {name: petrifying gaze, recharge: 5, bonus_action: true, area: cone, feet: 30, effects: [{save: constitution, dc: 13, conditions: [restrained], save_ends: true, worsens_to: petrified}]}

merfolk-skirmisher:
  type: elemental
  max_hp: 11
  ac: 11
  speed: 10
  strength: 10
  dexterity: 13
  constitution: 12
  intelligence: 11
  wisdom: 14
  charisma: 12
  proficiency: 2
  edition: 2024
  challenge: 1/8
  xp: 25
  hit_dice: 2
  attacks:
    - {name: ocean spear, to_hit: 2, damage: 1d6, type: piercing, extra: [{damage: 1d4, type: cold}], range: 20, long_range: 60, on_hit: [{conditions: [hampered], rounds: 1}]}

merrow:
  type: monstrosity
  max_hp: 45
  ac: 13
  speed: 10
  strength: 18
  dexterity: 15
  constitution: 15
  intelligence: 8
  wisdom: 10
  charisma: 9
  proficiency: 2
  edition: 2024
  size: large
  challenge: '2'
  xp: 450
  hit_dice: 6
  hit_die: 10
  attacks:
    - {name: bite, to_hit: 6, damage: 1d4+4, type: piercing, on_hit: [{conditions: [poisoned], rounds: 1, ends_at: source_turn_ends}]}
    - {name: claw, to_hit: 6, damage: 2d4+4, type: slashing}
    - {name: harpoon, to_hit: 6, damage: 2d6+4, type: piercing, range: 20, long_range: 60}
  multiattack:
    - [bite, bite]
    - [claw, claw]
    - [harpoon, harpoon]

mimic:
  type: monstrosity
  max_hp: 58
  ac: 12
  speed: 20
  strength: 17
  dexterity: 12
  constitution: 15
  intelligence: 5
  wisdom: 13
  charisma: 8
  proficiency: 2
  immunities: [acid]
  edition: 2024
  challenge: '2'
  xp: 450
  hit_dice: 9
  initiative_bonus: 2
  condition_immunities: [prone]
  attacks:
    - {name: bite, to_hit: 5, damage: 1d8+3, type: piercing, extra: [{damage: 1d8, type: acid}], advantage_when: holding, better_when: holding, better_damage: 2d8+3}
    - {name: pseudopod, to_hit: 5, damage: 1d8+3, type: bludgeoning, extra: [{damage: 1d8, type: acid}], on_hit: [{conditions: [grappled], escape_dc: 13, up_to_size: large}]}
  not_modelled: [Adhesive (Object Form Only), part of Pseudopod, Shape-Shift]

minotaur-of-baphomet:
  type: monstrosity
  max_hp: 85
  ac: 14
  speed: 40
  strength: 18
  dexterity: 11
  constitution: 16
  intelligence: 6
  wisdom: 16
  charisma: 9
  proficiency: 2
  edition: 2024
  size: large
  challenge: '3'
  xp: 700
  hit_dice: 10
  hit_die: 10
  attacks:
    - {name: abyssal glaive, to_hit: 6, damage: 1d12+4, type: slashing, extra: [{damage: 3d6, type: necrotic}], reach: 10}
    - {name: gore, to_hit: 6, damage: 4d6+4, type: piercing, recharge: 5, charge: [{damage: 3d6, type: piercing, conditions: [prone], up_to_size: large}]}

minotaur-skeleton:
  type: undead
  max_hp: 45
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
  edition: 2024
  size: large
  challenge: '2'
  xp: 450
  hit_dice: 6
  hit_die: 10
  condition_immunities: [exhaustion, poisoned]
  attacks:
    - {name: gore, to_hit: 6, damage: 2d6+4, type: piercing, charge: [{damage: 2d8, type: piercing, conditions: [prone], up_to_size: large}]}
    - {name: slam, to_hit: 6, damage: 2d10+4, type: bludgeoning}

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
  saves: [strength]
  edition: 2024
  challenge: 1/8
  xp: 25
  hit_dice: 2
  attacks:
    - {name: hooves, to_hit: 4, damage: 1d4+2, type: bludgeoning}

mummy:
  type: undead
  max_hp: 58
  ac: 11
  speed: 20
  strength: 16
  dexterity: 8
  constitution: 15
  intelligence: 6
  wisdom: 12
  charisma: 12
  proficiency: 2
  saves: [wisdom]
  vulnerabilities: [fire]
  immunities: [necrotic, poison]
  edition: 2024
  challenge: '3'
  xp: 700
  hit_dice: 9
  condition_immunities: [charmed, exhaustion, frightened, paralyzed, poisoned]
  attacks:
    - {name: rotting fist, to_hit: 5, damage: 1d10+3, type: bludgeoning, extra: [{damage: 3d6, type: necrotic}], on_hit: [{stops_healing: true}], slays: true}
  multiattack:
    - [rotting fist, rotting fist, dreadful glare]
  powers:
    - {name: dreadful glare, once: true, effects: [{save: wisdom, dc: 11, conditions: [frightened], rounds: 1, ends_at: source_turn_ends}]}

mummy-lord:
  type: undead
  max_hp: 187
  ac: 17
  speed: 30
  strength: 18
  dexterity: 10
  constitution: 17
  intelligence: 11
  wisdom: 19
  charisma: 16
  proficiency: 5
  saves: [intelligence, wisdom]
  vulnerabilities: [fire]
  immunities: [necrotic, poison]
  edition: 2024
  challenge: '15'
  xp: 13000
  hit_dice: 25
  initiative_bonus: 10
  condition_immunities: [charmed, exhaustion, frightened, paralyzed, poisoned]
  traits: [magic_resistance, truesight]
  legendary_resistances: 3
  spellcasting: wisdom
  spell_dc: 17
  spell_attack: 9
  innate_spells:
    - {spell: dispel magic}
    - {spell: harm, per_day: 1}
    - {spell: insect plague, per_day: 1, slot: 7}
  attacks:
    - {name: rotting fist, to_hit: 9, damage: 2d10+4, type: bludgeoning, extra: [{damage: 3d6, type: necrotic}], on_hit: [{stops_healing: true}], slays: true}
    - {name: channel negative energy, to_hit: 9, damage: 6d6+4, type: necrotic, ranged: true, range: 60}
  multiattack:
    - [rotting fist, dreadful glare]
    - [channel negative energy, dreadful glare]
  powers:
    - {name: dreadful glare, effects: [{save: wisdom, dc: 17, damage: 6d6+4, type: psychic, conditions: [paralyzed], rounds: 1, ends_at: source_turn_ends}]}
  legendary_actions:
    - {name: dread command, recharge: 1, casts: [{spell: command, slot: 2}]}
    - {name: glare, recharge: 1, attack: dreadful glare}
    - {name: necrotic strike, attack: rotting fist}
    - {name: necrotic strike, attack: channel negative energy}
  not_modelled: [Whirlwind of Sand]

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
  resistances: [cold, fire, lightning]
  immunities: [poison]
  edition: 2024
  size: large
  challenge: '13'
  xp: 10000
  hit_dice: 16
  hit_die: 10
  initiative_bonus: 5
  flies: true
  condition_immunities: [frightened, poisoned]
  traits: [magic_resistance, truesight]
  attacks:
    - {name: rend, to_hit: 10, damage: 2d10+5, type: slashing, extra: [{damage: 2d10, type: force}], reach: 10}
  multiattack:
    - [rend, rend, rend]
  powers:
    - {name: teleport, teleports: true}
    - {name: horror nimbus, recharge: 5, bonus_action: true, area: around, feet: 15, once: true, effects: [{save: wisdom, dc: 15, damage: 8d6, type: psychic, conditions: [frightened], rounds: 10, damage_ends: true}]}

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
  resistances: [cold, fire]
  edition: 2024
  challenge: '5'
  xp: 1800
  hit_dice: 15
  initiative_bonus: 3
  condition_immunities: [charmed]
  traits: [magic_resistance]
  spellcasting: intelligence
  spell_dc: 14
  innate_spells:
    - {spell: etherealness}
    - {spell: magic missile, slot: 4}
    - {spell: phantasmal killer, per_day: 2}
    - {spell: plane shift, per_day: 2}
  attacks:
    - {name: claw, to_hit: 7, damage: 2d8+4, type: slashing}
  multiattack:
    - [claw, claw]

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
  edition: 2024
  size: large
  challenge: '3'
  xp: 700
  hit_dice: 8
  hit_die: 10
  flies: true
  attacks:
    - {name: hooves, to_hit: 6, damage: 2d8+4, type: bludgeoning, extra: [{damage: 3d6, type: fire}]}
  not_modelled: [Confer Fire Resistance, Ethereal Stride]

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
  edition: 2024
  challenge: 1/8
  xp: 25
  hit_dice: 2
  parry: 2
  attacks:
    - {name: rapier, to_hit: 3, damage: 1d8+1, type: piercing}

ochre-jelly:
  type: ooze
  max_hp: 52
  ac: 8
  speed: 20
  strength: 15
  dexterity: 6
  constitution: 14
  intelligence: 2
  wisdom: 6
  charisma: 1
  proficiency: 2
  resistances: [acid]
  immunities: [lightning, slashing]
  edition: 2024
  size: large
  challenge: '2'
  xp: 450
  hit_dice: 7
  hit_die: 10
  condition_immunities: [charmed, deafened, exhaustion, frightened, grappled, prone, restrained]
  traits: [blindsight]
  attacks:
    - {name: pseudopod, to_hit: 4, damage: 3d6+2, type: acid}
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
  edition: 2024
  size: small
  challenge: '0'
  xp: 10
  hit_dice: 1
  hit_die: 6
  attacks:
    - {name: tentacles, to_hit: 4, damage: 1, type: bludgeoning}
  not_modelled: [Ink Cloud]

ogre:
  type: giant
  max_hp: 68
  ac: 11
  speed: 40
  strength: 19
  dexterity: 8
  constitution: 16
  intelligence: 5
  wisdom: 7
  charisma: 7
  proficiency: 2
  edition: 2024
  size: large
  challenge: '2'
  xp: 450
  hit_dice: 8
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
  edition: 2024
  size: large
  challenge: '2'
  xp: 450
  hit_dice: 9
  hit_die: 10
  condition_immunities: [exhaustion, poisoned]
  undead_fortitude: true
  attacks:
    - {name: slam, to_hit: 6, damage: 2d8+4, type: bludgeoning}

oni:
  type: fiend
  max_hp: 119
  ac: 17
  speed: 30
  strength: 19
  dexterity: 11
  constitution: 16
  intelligence: 14
  wisdom: 12
  charisma: 15
  proficiency: 3
  saves: [dexterity, constitution, wisdom, charisma]
  resistances: [cold]
  edition: 2024
  size: large
  challenge: '7'
  xp: 2900
  hit_dice: 14
  hit_die: 10
  flies: true
  regeneration: 10
  spellcasting: charisma
  spell_dc: 13
  innate_spells:
    - {spell: charm person, per_day: 1, slot: 2}
    - {spell: darkness, per_day: 1}
    - {spell: sleep, per_day: 1}
    - {spell: invisibility}
  attacks:
    - {name: claw, to_hit: 7, damage: 1d12+4, type: slashing, extra: [{damage: 2d8, type: necrotic}], reach: 10}
    - {name: nightmare ray, to_hit: 5, damage: 2d6+2, type: psychic, ranged: true, range: 60, on_hit: [{conditions: [frightened], rounds: 1, ends_at: source_turn_starts}]}
  multiattack:
    - [claw, claw]
    - [nightmare ray, nightmare ray]
  not_modelled: ['spell: gaseous form', part of Multiattack]

otyugh:
  type: aberration
  max_hp: 104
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
  edition: 2024
  size: large
  challenge: '5'
  xp: 1800
  hit_dice: 11
  hit_die: 10
  attacks:
    - {name: bite, to_hit: 6, damage: 2d8+3, type: piercing, on_hit: [{conditions: [poisoned]}]}
    - {name: tentacle, to_hit: 6, damage: 2d8+3, type: piercing, reach: 10, on_hit: [{conditions: [grappled], escape_dc: 13, max_held: 2, up_to_size: medium}]}
  multiattack:
    - [bite, tentacle, tentacle]
  powers:
    - {name: tentacle slam, targets: 10, only_against: held_foe, effects: [{save: constitution, dc: 14, damage: 3d8+3, type: bludgeoning, half: true, conditions: [stunned], rounds: 1, ends_at: source_turn_starts}]}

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
  edition: 2024
  size: tiny
  challenge: '0'
  xp: 10
  hit_dice: 1
  hit_die: 4
  flies: true
  traits: [flyby]
  attacks:
    - {name: talons, to_hit: 3, damage: 1, type: slashing}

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
  edition: 2024
  size: large
  challenge: '3'
  xp: 700
  hit_dice: 7
  hit_die: 10
  attacks:
    - {name: rend, to_hit: 7, damage: 2d8+5, type: slashing}
  multiattack:
    - [rend, rend]

panther:
  type: beast
  max_hp: 13
  ac: 13
  speed: 50
  strength: 14
  dexterity: 16
  constitution: 10
  intelligence: 3
  wisdom: 14
  charisma: 7
  proficiency: 2
  edition: 2024
  challenge: 1/4
  xp: 50
  hit_dice: 3
  hides: 7
  attacks:
    - {name: rend, to_hit: 5, damage: 1d6+3, type: slashing}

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
  saves: [dexterity, constitution, wisdom, charisma]
  edition: 2024
  size: large
  challenge: '2'
  xp: 450
  hit_dice: 7
  hit_die: 10
  flies: true
  attacks:
    - {name: hooves, to_hit: 6, damage: 1d6+4, type: bludgeoning, extra: [{damage: 2d4, type: radiant}]}

phase-spider:
  type: monstrosity
  max_hp: 45
  ac: 14
  speed: 30
  strength: 15
  dexterity: 16
  constitution: 12
  intelligence: 6
  wisdom: 10
  charisma: 6
  proficiency: 2
  edition: 2024
  size: large
  challenge: '3'
  xp: 700
  hit_dice: 7
  hit_die: 10
  attacks:
    - {name: bite, to_hit: 5, damage: 1d10+3, type: piercing, extra: [{damage: 2d8, type: poison}], at_zero: [poisoned, paralyzed]}
  multiattack:
    - [bite, bite]
  not_modelled: [Ethereal Jaunt]

piranha:
  type: beast
  max_hp: 1
  ac: 13
  speed: 5
  strength: 2
  dexterity: 16
  constitution: 9
  intelligence: 1
  wisdom: 7
  charisma: 2
  proficiency: 2
  edition: 2024
  size: tiny
  challenge: '0'
  xp: 10
  hit_dice: 1
  hit_die: 4
  attacks:
    - {name: bite, to_hit: 5, damage: 1, type: piercing, advantage_when: foe_hurt}

pirate:
  type: humanoid
  max_hp: 33
  ac: 14
  speed: 30
  strength: 10
  dexterity: 16
  constitution: 12
  intelligence: 8
  wisdom: 12
  charisma: 14
  proficiency: 2
  saves: [dexterity, charisma]
  edition: 2024
  challenge: '1'
  xp: 200
  hit_dice: 6
  initiative_bonus: 2
  attacks:
    - {name: dagger, to_hit: 5, damage: 1d4+3, type: piercing, range: 20, long_range: 60}
  multiattack:
    - [dagger, dagger]
    - [enthralling panache, dagger]
  powers:
    - {name: enthralling panache, effects: [{save: wisdom, dc: 12, conditions: [charmed], rounds: 1, ends_at: source_turn_starts}]}

pirate-captain:
  type: humanoid
  max_hp: 84
  ac: 17
  speed: 30
  strength: 10
  dexterity: 18
  constitution: 14
  intelligence: 10
  wisdom: 14
  charisma: 17
  proficiency: 3
  saves: [strength, dexterity, wisdom, charisma]
  edition: 2024
  challenge: '6'
  xp: 2300
  hit_dice: 13
  initiative_bonus: 3
  parry: 3
  ripostes_with: rapier
  attacks:
    - {name: rapier, to_hit: 7, damage: 2d8+4, type: piercing, presses: true}
    - {name: pistol, to_hit: 7, damage: 2d10+4, type: piercing, ranged: true, range: 30, long_range: 90}
  multiattack:
    - [rapier, rapier, rapier]
    - [pistol, pistol, pistol]
  powers:
    - {name: captain's charm, bonus_action: true, effects: [{save: wisdom, dc: 14, conditions: [charmed], rounds: 1, ends_at: source_turn_starts}]}

pit-fiend:
  type: fiend
  max_hp: 337
  ac: 21
  speed: 30
  strength: 26
  dexterity: 14
  constitution: 24
  intelligence: 22
  wisdom: 18
  charisma: 24
  proficiency: 6
  saves: [dexterity, wisdom]
  resistances: [cold]
  immunities: [fire, poison]
  edition: 2024
  size: large
  challenge: '20'
  xp: 25000
  hit_dice: 27
  hit_die: 10
  initiative_bonus: 12
  flies: true
  condition_immunities: [poisoned]
  traits: [magic_resistance, truesight]
  legendary_resistances: 4
  spellcasting: charisma
  spell_dc: 21
  attacks:
    - {name: bite, to_hit: 14, damage: 3d6+8, type: piercing, reach: 10, on_hit: [{save: constitution, dc: 21, conditions: [poisoned], rounds: 10, save_ends: true, ongoing: 6d6, ongoing_type: poison, stops_healing: true}]}
    - {name: devilish claw, to_hit: 14, damage: 4d8+8, type: necrotic, reach: 10}
    - {name: fiery mace, to_hit: 14, damage: 4d6+8, type: force, extra: [{damage: 6d6, type: fire}], reach: 10}
  multiattack:
    - [bite, devilish claw, devilish claw, fiery mace]
  powers:
    - {name: fireball and fireball, recharge: 4, shares: hellfire spellcasting, casts: [{spell: fireball, slot: 5}, {spell: fireball, slot: 5}]}
    - {name: fireball and hold monster, recharge: 4, shares: hellfire spellcasting, casts: [{spell: fireball, slot: 5}, {spell: hold monster, slot: 7}]}
    - {name: fireball and wall of fire, recharge: 4, shares: hellfire spellcasting, casts: [{spell: fireball, slot: 5}, {spell: wall of fire}]}
  auras:
    - {name: fear aura, area: around, feet: 20, once: true, effects: [{save: wisdom, dc: 21, conditions: [frightened], rounds: 1, ends_at: target_turn_starts}]}

planetar:
  type: celestial
  max_hp: 262
  ac: 19
  speed: 40
  strength: 24
  dexterity: 20
  constitution: 24
  intelligence: 19
  wisdom: 22
  charisma: 25
  proficiency: 5
  saves: [strength, constitution, wisdom, charisma]
  resistances: [radiant]
  edition: 2024
  size: large
  challenge: '16'
  xp: 15000
  hit_dice: 21
  hit_die: 10
  initiative_bonus: 5
  flies: true
  condition_immunities: [charmed, exhaustion, frightened]
  traits: [magic_resistance, truesight]
  spell_dc: 20
  innate_spells:
    - {spell: dispel evil and good, per_day: 1}
    - {spell: {name: cure wounds, takes: bonus_action}, per_day: 2, shares: divine aid}
    - {spell: {name: invisibility, takes: bonus_action}, per_day: 2, shares: divine aid}
    - {spell: {name: lesser restoration, takes: bonus_action}, per_day: 2, shares: divine aid}
  attacks:
    - {name: radiant sword, to_hit: 12, damage: 2d6+7, type: slashing, extra: [{damage: 4d8, type: radiant}], reach: 10}
  multiattack:
    - [radiant sword, radiant sword, radiant sword]
    - [holy burst, holy burst]
  powers:
    - {name: holy burst, area: sphere, feet: 20, effects: [{save: dexterity, dc: 20, damage: 7d6, type: radiant, half: true}]}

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
  edition: 2024
  size: large
  challenge: '2'
  xp: 450
  hit_dice: 8
  hit_die: 10
  attacks:
    - {name: bite, to_hit: 6, damage: 2d6+4, type: piercing, reach: 10}

polar-bear:
  type: beast
  max_hp: 42
  ac: 12
  speed: 40
  strength: 20
  dexterity: 14
  constitution: 16
  intelligence: 2
  wisdom: 13
  charisma: 7
  proficiency: 2
  resistances: [cold]
  edition: 2024
  size: large
  challenge: '2'
  xp: 450
  hit_dice: 5
  hit_die: 10
  attacks:
    - {name: rend, to_hit: 7, damage: 1d8+5, type: slashing}
  multiattack:
    - [rend, rend]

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
  saves: [strength]
  edition: 2024
  challenge: 1/8
  xp: 25
  hit_dice: 2
  attacks:
    - {name: hooves, to_hit: 4, damage: 1d4+2, type: bludgeoning}

priest:
  type: humanoid
  max_hp: 38
  ac: 13
  speed: 30
  strength: 16
  dexterity: 10
  constitution: 12
  intelligence: 13
  wisdom: 16
  charisma: 13
  proficiency: 2
  edition: 2024
  challenge: '2'
  xp: 450
  hit_dice: 7
  spellcasting: wisdom
  spell_dc: 13
  innate_spells:
    - {spell: spirit guardians, per_day: 1}
    - {spell: {name: bless, takes: bonus_action}, per_day: 3, shares: divine aid}
    - {spell: {name: dispel magic, takes: bonus_action}, per_day: 3, shares: divine aid}
    - {spell: {name: healing word, takes: bonus_action}, per_day: 3, shares: divine aid}
    - {spell: {name: lesser restoration, takes: bonus_action}, per_day: 3, shares: divine aid}
  attacks:
    - {name: mace, to_hit: 5, damage: 1d6+3, type: bludgeoning, extra: [{damage: 2d4, type: radiant}]}
    - {name: radiant flame, to_hit: 5, damage: 2d10, type: radiant, ranged: true, range: 60}
  multiattack:
    - [mace, mace]
    - [radiant flame, radiant flame]

priest-acolyte:
  type: humanoid
  max_hp: 11
  ac: 13
  speed: 30
  strength: 14
  dexterity: 10
  constitution: 12
  intelligence: 10
  wisdom: 14
  charisma: 11
  proficiency: 2
  edition: 2024
  challenge: 1/4
  xp: 50
  hit_dice: 2
  spellcasting: wisdom
  innate_spells:
    - {spell: {name: bless, takes: bonus_action}, per_day: 1, shares: divine aid}
    - {spell: {name: healing word, takes: bonus_action}, per_day: 1, shares: divine aid}
    - {spell: {name: sanctuary, takes: bonus_action}, per_day: 1, shares: divine aid}
  attacks:
    - {name: mace, to_hit: 4, damage: 1d6+2, type: bludgeoning, extra: [{damage: 1d4, type: radiant}]}
    - {name: radiant flame, to_hit: 4, damage: 2d6, type: radiant, ranged: true, range: 60}

pseudodragon:
  type: dragon
  max_hp: 10
  ac: 14
  speed: 15
  strength: 6
  dexterity: 15
  constitution: 13
  intelligence: 10
  wisdom: 12
  charisma: 10
  proficiency: 2
  edition: 2024
  size: tiny
  challenge: 1/4
  xp: 50
  hit_dice: 3
  hit_die: 4
  flies: true
  traits: [blindsight, magic_resistance]
  attacks:
    - {name: bite, to_hit: 4, damage: 1d4+2, type: piercing}
  multiattack:
    - [bite, bite]
  powers:
    - {name: sting, effects: [{save: constitution, dc: 12, damage: 2d4, type: poison, conditions: [poisoned], rounds: 600, damage_ends: true, badly_failed: [unconscious]}]}

pteranodon:
  type: beast
  max_hp: 13
  ac: 13
  speed: 10
  strength: 12
  dexterity: 15
  constitution: 10
  intelligence: 2
  wisdom: 9
  charisma: 5
  proficiency: 2
  edition: 2024
  challenge: 1/4
  xp: 50
  hit_dice: 3
  flies: true
  traits: [flyby]
  attacks:
    - {name: bite, to_hit: 4, damage: 1d8+2, type: piercing}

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
  edition: 2024
  size: gargantuan
  challenge: '15'
  xp: 13000
  hit_dice: 15
  hit_die: 20
  initiative_bonus: 5
  traits: [blindsight]
  attacks:
    - {name: bite, to_hit: 14, damage: 3d8+9, type: piercing, reach: 10, on_hit: [{conditions: [grappled, restrained], escape_dc: 19, up_to_size: large}]}
    - {name: tail stinger, to_hit: 14, damage: 2d6+9, type: piercing, extra: [{damage: 10d6, type: poison}], reach: 10}
  multiattack:
    - [bite, tail stinger]
  powers:
    - {name: swallow, bonus_action: true, targets: 3, only_against: held_foe, effects: [{save: strength, dc: 19, conditions: [blinded, restrained], max_held: 3, ongoing: 5d6, ongoing_type: acid, regurgitates_at: 30, regurgitate_dc: 21, up_to_size: large}]}
  not_modelled: [burrow speed 50]

quasit:
  type: fiend
  max_hp: 25
  ac: 13
  speed: 40
  strength: 5
  dexterity: 17
  constitution: 10
  intelligence: 7
  wisdom: 10
  charisma: 10
  proficiency: 2
  resistances: [cold, fire, lightning]
  immunities: [poison]
  edition: 2024
  size: tiny
  challenge: '1'
  xp: 200
  hit_dice: 10
  hit_die: 4
  condition_immunities: [poisoned]
  traits: [magic_resistance]
  spellcasting: charisma
  innate_spells:
    - {spell: invisibility}
  attacks:
    - {name: rend, to_hit: 5, damage: 1d4+3, type: slashing, on_hit: [{conditions: [poisoned], rounds: 1, ends_at: source_turn_starts}]}
  powers:
    - {name: scare, per_day: 1, effects: [{save: wisdom, dc: 10, conditions: [frightened], rounds: 10, save_ends: true}]}

rakshasa:
  type: fiend
  max_hp: 221
  ac: 17
  speed: 40
  strength: 14
  dexterity: 17
  constitution: 18
  intelligence: 13
  wisdom: 16
  charisma: 20
  proficiency: 5
  edition: 2024
  challenge: '13'
  xp: 10000
  hit_dice: 26
  initiative_bonus: 5
  condition_immunities: [charmed, frightened]
  traits: [greater_magic_resistance, truesight]
  spellcasting: charisma
  spell_dc: 18
  innate_spells:
    - {spell: invisibility, per_day: 1}
    - {spell: major image, per_day: 1}
    - {spell: plane shift, per_day: 1}
  attacks:
    - {name: cursed touch, to_hit: 10, damage: 2d6+5, type: slashing, extra: [{damage: 3d12, type: necrotic}]}
  multiattack:
    - [cursed touch, cursed touch, cursed touch]
  powers:
    - {name: baleful command, recharge: 5, area: around, feet: 30, effects: [{save: wisdom, dc: 18, damage: 8d6, type: psychic, conditions: [frightened, incapacitated], rounds: 1, ends_at: source_turn_starts}]}
  not_modelled: ['vulnerabilities: piercing from weapons wielded by creatures under the effect of a bless spell', 'spell: fly', part of Cursed Touch]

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
  edition: 2024
  size: tiny
  challenge: '0'
  xp: 10
  hit_dice: 1
  hit_die: 4
  traits: [flyby]
  attacks:
    - {name: bite, to_hit: 2, damage: 1, type: piercing}

raven:
  type: beast
  max_hp: 2
  ac: 12
  speed: 10
  strength: 2
  dexterity: 14
  constitution: 10
  intelligence: 5
  wisdom: 13
  charisma: 6
  proficiency: 2
  edition: 2024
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
  saves: [dexterity, wisdom]
  immunities: [fire]
  edition: 2024
  challenge: '4'
  xp: 1100
  hit_dice: 10
  initiative_bonus: 2
  flies: true
  traits: [blindsight]
  attacks:
    - {name: rend, to_hit: 6, damage: 1d10+4, type: slashing, extra: [{damage: 1d6, type: fire}]}
  multiattack:
    - [rend, rend]
  powers:
    - {name: fire breath, recharge: 5, area: cone, feet: 15, effects: [{save: dexterity, dc: 13, damage: 7d6, type: fire, half: true}]}

reef-shark:
  type: beast
  max_hp: 22
  ac: 12
  speed: 5
  strength: 14
  dexterity: 15
  constitution: 13
  intelligence: 1
  wisdom: 10
  charisma: 4
  proficiency: 2
  edition: 2024
  challenge: 1/2
  xp: 100
  hit_dice: 4
  traits: [blindsight, pack_tactics]
  attacks:
    - {name: bite, to_hit: 4, damage: 2d4+2, type: piercing}

remorhaz:
  type: monstrosity
  max_hp: 195
  ac: 17
  speed: 40
  strength: 24
  dexterity: 13
  constitution: 21
  intelligence: 4
  wisdom: 10
  charisma: 5
  proficiency: 4
  immunities: [cold, fire]
  edition: 2024
  size: huge
  challenge: '11'
  xp: 7200
  hit_dice: 17
  hit_die: 12
  initiative_bonus: 4
  attacks:
    - {name: bite, to_hit: 11, damage: 2d10+7, type: piercing, extra: [{damage: 4d6, type: fire}], reach: 10, on_hit: [{conditions: [grappled, restrained], escape_dc: 17, up_to_size: large}]}
  powers:
    - {name: swallow, bonus_action: true, targets: 2, only_against: held_foe, effects: [{save: strength, dc: 19, conditions: [blinded, restrained], max_held: 2, ongoing: 3d6, ongoing_type: acid, regurgitates_at: 30, regurgitate_dc: 15, up_to_size: large}]}
  auras:
    - {name: heat aura, area: around, feet: 5, effects: [{damage: 3d10, type: fire}]}
  not_modelled: [burrow speed 30, part of Swallow]

rhinoceros:
  type: beast
  max_hp: 45
  ac: 13
  speed: 40
  strength: 21
  dexterity: 8
  constitution: 15
  intelligence: 2
  wisdom: 12
  charisma: 6
  proficiency: 2
  edition: 2024
  size: large
  challenge: '2'
  xp: 450
  hit_dice: 6
  hit_die: 10
  attacks:
    - {name: gore, to_hit: 7, damage: 2d8+5, type: piercing, charge: [{damage: 2d8, type: piercing, conditions: [prone], up_to_size: large}]}

riding-horse:
  type: beast
  max_hp: 13
  ac: 11
  speed: 60
  strength: 16
  dexterity: 13
  constitution: 12
  intelligence: 2
  wisdom: 11
  charisma: 7
  proficiency: 2
  edition: 2024
  size: large
  challenge: 1/4
  xp: 50
  hit_dice: 2
  hit_die: 10
  attacks:
    - {name: hooves, to_hit: 5, damage: 1d8+3, type: bludgeoning}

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
  saves: [dexterity, wisdom]
  edition: 2024
  size: gargantuan
  challenge: '11'
  xp: 7200
  hit_dice: 16
  hit_die: 20
  initiative_bonus: 8
  flies: true
  attacks:
    - {name: beak, to_hit: 13, damage: 3d12+9, type: piercing, reach: 10}
    - {name: talons, to_hit: 13, damage: 4d6+9, type: slashing, on_hit: [{conditions: [grappled, restrained], escape_dc: 19, max_held: 1, up_to_size: huge}]}
  multiattack:
    - [beak, beak]
    - [talons, beak]
  not_modelled: [Swoop]

roper:
  type: aberration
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
  edition: 2024
  size: large
  challenge: '5'
  xp: 1800
  hit_dice: 11
  hit_die: 10
  initiative_bonus: 6
  attacks:
    - {name: bite, to_hit: 7, damage: 3d8+4, type: piercing}
    - {name: tentacle, to_hit: 7, damage: 0, reach: 60, on_hit: [{conditions: [grappled, poisoned], escape_dc: 14, max_held: 6}]}
  multiattack:
    - [tentacle, tentacle, bite, bite]

rust-monster:
  type: monstrosity
  max_hp: 33
  ac: 14
  speed: 40
  strength: 13
  dexterity: 12
  constitution: 13
  intelligence: 2
  wisdom: 13
  charisma: 6
  proficiency: 2
  edition: 2024
  challenge: 1/2
  xp: 100
  hit_dice: 6
  attacks:
    - {name: bite, to_hit: 3, damage: 1d8+1, type: piercing}
  multiattack:
    - [bite]
  not_modelled: [Antennae, Reflexive Antennae]

saber-toothed-tiger:
  type: beast
  max_hp: 52
  ac: 13
  speed: 40
  strength: 18
  dexterity: 17
  constitution: 15
  intelligence: 3
  wisdom: 12
  charisma: 8
  proficiency: 2
  saves: [strength, dexterity]
  edition: 2024
  size: large
  challenge: '2'
  xp: 450
  hit_dice: 7
  hit_die: 10
  hides: 7
  attacks:
    - {name: rend, to_hit: 6, damage: 2d6+4, type: slashing}
  multiattack:
    - [rend, rend]

sahuagin-warrior:
  type: fiend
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
  resistances: [acid, cold]
  edition: 2024
  challenge: 1/2
  xp: 100
  hit_dice: 4
  traits: [blood_frenzy]
  attacks:
    - {name: claw, to_hit: 3, damage: 1d6+1, type: slashing}
  multiattack:
    - [claw, claw]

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
  vulnerabilities: [cold]
  immunities: [fire]
  edition: 2024
  size: large
  challenge: '5'
  xp: 1800
  hit_dice: 12
  hit_die: 10
  attacks:
    - {name: flame spear, to_hit: 7, damage: 2d8+4, type: piercing, extra: [{damage: 2d6, type: fire}], range: 20, long_range: 60}
  multiattack:
    - [flame spear, flame spear]
    - [constrict, flame spear]
  powers:
    - {name: constrict, effects: [{save: strength, dc: 15, damage: 2d6+4, type: bludgeoning, extra: [{damage: 2d6, type: fire}], conditions: [grappled, restrained], escape_dc: 14, up_to_size: large}]}
  auras:
    - {name: fire aura, area: around, feet: 5, effects: [{damage: 2d6, type: fire}]}

satyr:
  type: fey
  max_hp: 31
  ac: 13
  speed: 40
  strength: 12
  dexterity: 16
  constitution: 11
  intelligence: 12
  wisdom: 10
  charisma: 14
  proficiency: 2
  edition: 2024
  challenge: 1/2
  xp: 100
  hit_dice: 7
  traits: [magic_resistance]
  attacks:
    - {name: hooves, to_hit: 5, damage: 1d4+3, type: bludgeoning}
  powers:
    - {name: mockery, effects: [{save: wisdom, dc: 12, damage: 1d6+2, type: psychic}]}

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
  edition: 2024
  size: tiny
  challenge: '0'
  xp: 10
  hit_dice: 1
  hit_die: 4
  traits: [blindsight]
  attacks:
    - {name: sting, to_hit: 2, damage: 1, type: piercing, extra: [{damage: 1d6, type: poison}]}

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
  edition: 2024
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
  edition: 2024
  challenge: '2'
  xp: 450
  hit_dice: 7
  attacks:
    - {name: claw, to_hit: 5, damage: 2d6+3, type: slashing}
  powers:
    - {name: death glare, recharge: 5, only_against: frightened_foe, effects: [{save: wisdom, dc: 11, damage: 3d8, type: psychic, frail_at: 20, frail_fate: drops}]}
  auras:
    - {name: vile appearance, area: around, feet: 30, once: true, effects: [{save: wisdom, dc: 11, conditions: [frightened], rounds: 1, ends_at: target_turn_starts, only_types: [beast, humanoid]}]}

seahorse:
  type: beast
  max_hp: 1
  ac: 12
  speed: 5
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
  max_hp: 27
  ac: 12
  speed: 40
  strength: 6
  dexterity: 14
  constitution: 13
  intelligence: 6
  wisdom: 10
  charisma: 8
  proficiency: 2
  resistances: [acid, cold, fire, lightning, thunder]
  vulnerabilities: [radiant]
  immunities: [necrotic, poison]
  edition: 2024
  challenge: 1/2
  xp: 100
  hit_dice: 5
  condition_immunities: [exhaustion, frightened, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
  traits: [sunlight_sensitivity]
  attacks:
    - {name: draining swipe, to_hit: 4, damage: 1d6+2, type: necrotic, on_hit: [{effect: {name: strength drained, dice: 1d4}}]}
  not_modelled: [part of Sunlight Weakness, Shadow Stealth]

shambling-mound:
  type: plant
  max_hp: 110
  ac: 15
  speed: 30
  strength: 18
  dexterity: 8
  constitution: 16
  intelligence: 5
  wisdom: 10
  charisma: 5
  proficiency: 3
  resistances: [cold, fire]
  immunities: [lightning]
  edition: 2024
  size: large
  challenge: '5'
  xp: 1800
  hit_dice: 13
  hit_die: 10
  condition_immunities: [deafened, exhaustion]
  traits: [blindsight]
  absorbs: [lightning]
  attacks:
    - {name: charged tendril, to_hit: 7, damage: 1d6+4, type: bludgeoning, extra: [{damage: 2d4, type: lightning}], reach: 10}
  multiattack:
    - [charged tendril, charged tendril, charged tendril]
    - [engulf, charged tendril, charged tendril]
  powers:
    - {name: engulf, effects: [{save: strength, dc: 15, conditions: [grappled, blinded, restrained], escape_dc: 14, max_held: 1, ongoing: 3d6, ongoing_type: lightning, up_to_size: medium}]}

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
  edition: 2024
  size: large
  challenge: '7'
  xp: 2900
  hit_dice: 15
  hit_die: 10
  condition_immunities: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
  traits: [blindsight]
  regeneration: 10
  attacks:
    - {name: fist, to_hit: 7, damage: 2d6+4, type: bludgeoning, extra: [{damage: 2d6, type: force}], reach: 10}
  multiattack:
    - [fist, fist]
  not_modelled: ['spell: spell', Bound, Protection]

shrieker-fungus:
  type: plant
  max_hp: 13
  ac: 5
  speed: 5
  strength: 1
  dexterity: 1
  constitution: 10
  intelligence: 1
  wisdom: 3
  charisma: 1
  proficiency: 2
  edition: 2024
  challenge: '0'
  xp: 10
  hit_dice: 3
  condition_immunities: [blinded, charmed, deafened, frightened]
  traits: [blindsight]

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
  saves: [dexterity, wisdom]
  immunities: [cold]
  edition: 2024
  challenge: '2'
  xp: 450
  hit_dice: 6
  initiative_bonus: 2
  flies: true
  traits: [blindsight]
  attacks:
    - {name: rend, to_hit: 6, damage: 1d10+4, type: piercing}
  multiattack:
    - [rend, rend]
  powers:
    - {name: cold breath, recharge: 5, area: cone, feet: 15, effects: [{save: constitution, dc: 13, damage: 4d8, type: cold, half: true}]}
    - {name: paralyzing breath, area: cone, feet: 15, effects: [{save: constitution, dc: 13, effect: {name: stiffening}, conditions: [incapacitated]}]}

skeleton:
  type: undead
  max_hp: 13
  ac: 14
  speed: 30
  strength: 10
  dexterity: 16
  constitution: 15
  intelligence: 6
  wisdom: 8
  charisma: 5
  proficiency: 2
  vulnerabilities: [bludgeoning]
  immunities: [poison]
  edition: 2024
  challenge: 1/4
  xp: 50
  hit_dice: 2
  condition_immunities: [exhaustion, poisoned]
  attacks:
    - {name: shortsword, to_hit: 5, damage: 1d6+3, type: piercing}
    - {name: shortbow, to_hit: 5, damage: 1d6+3, type: piercing, ranged: true, range: 80, long_range: 320}

solar:
  type: celestial
  max_hp: 297
  ac: 21
  speed: 50
  strength: 26
  dexterity: 22
  constitution: 26
  intelligence: 25
  wisdom: 25
  charisma: 30
  proficiency: 7
  immunities: [poison, radiant]
  edition: 2024
  size: large
  challenge: '21'
  xp: 33000
  hit_dice: 22
  hit_die: 10
  initiative_bonus: 14
  flies: true
  condition_immunities: [charmed, exhaustion, frightened, poisoned]
  traits: [magic_resistance, truesight]
  legendary_resistances: 4
  spellcasting: charisma
  spell_dc: 25
  innate_spells:
    - {spell: dispel evil and good, per_day: 1}
    - {spell: cure wounds, per_day: 3}
  attacks:
    - {name: flying sword, to_hit: 15, damage: 4d6+8, type: slashing, extra: [{damage: 8d8, type: radiant}], reach: 10, range: 120}
  multiattack:
    - [flying sword, flying sword]
    - [slaying bow, flying sword]
  powers:
    - {name: slaying bow, effects: [{save: dexterity, dc: 21, damage: 4d8+6, type: piercing, extra: [{damage: 8d8, type: radiant}], frail_at: 100, frail_fate: dies}]}
  legendary_actions:
    - {name: blinding gaze, recharge: 1, effects: [{save: constitution, dc: 25, conditions: [blinded], rounds: 10}]}
    - {name: radiant teleport, area: around, feet: 10, effects: [{save: dexterity, dc: 25, damage: 2d10, type: radiant, half: true}]}

specter:
  type: undead
  max_hp: 22
  ac: 12
  speed: 30
  strength: 1
  dexterity: 14
  constitution: 11
  intelligence: 10
  wisdom: 10
  charisma: 11
  proficiency: 2
  resistances: [acid, bludgeoning, cold, fire, lightning, piercing, slashing, thunder]
  immunities: [necrotic, poison]
  edition: 2024
  challenge: '1'
  xp: 200
  hit_dice: 5
  flies: true
  condition_immunities: [charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
  traits: [sunlight_sensitivity]
  attacks:
    - {name: life drain, to_hit: 4, damage: 2d6, type: necrotic, on_hit: [{drains: true}]}
  not_modelled: [Incorporeal Movement]

sphinx-of-lore:
  type: celestial
  max_hp: 170
  ac: 17
  speed: 40
  strength: 18
  dexterity: 15
  constitution: 16
  intelligence: 18
  wisdom: 18
  charisma: 18
  proficiency: 4
  resistances: [necrotic, radiant]
  immunities: [psychic]
  edition: 2024
  size: large
  challenge: '11'
  xp: 7200
  hit_dice: 20
  hit_die: 10
  initiative_bonus: 8
  flies: true
  condition_immunities: [charmed, frightened]
  traits: [truesight]
  legendary_resistances: 3
  spellcasting: intelligence
  spell_dc: 16
  innate_spells:
    - {spell: dispel magic, per_day: 1}
    - {spell: plane shift, per_day: 1}
  attacks:
    - {name: claw, to_hit: 8, damage: 3d6+4, type: slashing}
  multiattack:
    - [claw, claw, claw]
  powers:
    - {name: mind-rending roar, recharge: 5, area: around, feet: 300, effects: [{save: wisdom, dc: 16, damage: 10d6, type: psychic, conditions: [incapacitated], rounds: 1, ends_at: source_turn_starts}]}
  legendary_actions:
    - {name: arcane prowl, attack: claw}
    - {name: weight of years, recharge: 1, effects: [{save: constitution, dc: 16, conditions: [exhaustion]}]}

sphinx-of-valor:
  type: celestial
  max_hp: 199
  ac: 17
  speed: 40
  strength: 22
  dexterity: 10
  constitution: 20
  intelligence: 16
  wisdom: 23
  charisma: 18
  proficiency: 6
  saves: [dexterity, constitution, intelligence, wisdom]
  resistances: [necrotic, radiant]
  immunities: [psychic]
  edition: 2024
  size: large
  challenge: '17'
  xp: 18000
  hit_dice: 19
  hit_die: 10
  initiative_bonus: 12
  flies: true
  condition_immunities: [charmed, frightened]
  traits: [truesight]
  legendary_resistances: 3
  spellcasting: wisdom
  spell_dc: 20
  innate_spells:
    - {spell: dispel magic, per_day: 1}
    - {spell: greater restoration, per_day: 1}
  attacks:
    - {name: claw, to_hit: 12, damage: 4d6+6, type: slashing}
  multiattack:
    - [claw, claw]
  legendary_actions:
    - {name: arcane prowl, attack: claw}
    - {name: weight of years, recharge: 1, effects: [{save: constitution, dc: 16, conditions: [exhaustion]}]}
  not_modelled: [Roar]

sphinx-of-wonder:
  type: celestial
  max_hp: 24
  ac: 13
  speed: 20
  strength: 6
  dexterity: 17
  constitution: 13
  intelligence: 15
  wisdom: 12
  charisma: 11
  proficiency: 2
  resistances: [necrotic, psychic, radiant]
  edition: 2024
  size: tiny
  challenge: '1'
  xp: 200
  hit_dice: 7
  hit_die: 4
  flies: true
  traits: [burst_of_ingenuity, magic_resistance]
  attacks:
    - {name: rend, to_hit: 5, damage: 1d4+3, type: slashing, extra: [{damage: 2d6, type: radiant}]}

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
  edition: 2024
  size: tiny
  challenge: '0'
  xp: 10
  hit_dice: 1
  hit_die: 4
  attacks:
    - {name: bite, to_hit: 4, damage: 1, type: piercing, extra: [{damage: 1d4, type: poison}]}

spirit-naga:
  type: fiend
  max_hp: 135
  ac: 17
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
  edition: 2024
  size: large
  challenge: '8'
  xp: 3900
  hit_dice: 18
  hit_die: 10
  condition_immunities: [charmed, poisoned]
  spellcasting: intelligence
  spell_dc: 14
  innate_spells:
    - {spell: dimension door, per_day: 2}
    - {spell: hold person, per_day: 2, slot: 3}
    - {spell: lightning bolt, per_day: 2, slot: 4}
  attacks:
    - {name: bite, to_hit: 7, damage: 1d6+4, type: piercing, extra: [{damage: 4d6, type: poison}], reach: 10}
    - {name: necrotic ray, to_hit: 6, damage: 6d6, type: necrotic, ranged: true, range: 60}
  multiattack:
    - [bite, bite, bite]
    - [necrotic ray, necrotic ray, necrotic ray]

sprite:
  type: fey
  max_hp: 10
  ac: 15
  speed: 10
  strength: 3
  dexterity: 18
  constitution: 10
  intelligence: 14
  wisdom: 13
  charisma: 11
  proficiency: 2
  edition: 2024
  size: tiny
  challenge: 1/4
  xp: 50
  hit_dice: 4
  hit_die: 4
  flies: true
  spellcasting: charisma
  innate_spells:
    - {spell: invisibility}
  attacks:
    - {name: needle sword, to_hit: 6, damage: 1d4+4, type: piercing}
    - {name: enchanting bow, to_hit: 6, damage: 1, type: piercing, ranged: true, range: 40, long_range: 160, on_hit: [{conditions: [charmed], rounds: 1, ends_at: source_turn_starts}]}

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
  edition: 2024
  challenge: '1'
  xp: 200
  hit_dice: 6
  initiative_bonus: 2
  hides: 6
  attacks:
    - {name: shortsword, to_hit: 4, damage: 1d6+2, type: piercing, extra: [{damage: 2d6, type: poison}]}
    - {name: hand crossbow, to_hit: 4, damage: 1d6+2, type: piercing, extra: [{damage: 2d6, type: poison}], ranged: true, range: 30, long_range: 120}

steam-mephit:
  type: elemental
  max_hp: 17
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
  edition: 2024
  size: small
  challenge: 1/4
  xp: 50
  hit_dice: 5
  hit_die: 6
  flies: true
  condition_immunities: [exhaustion, poisoned]
  traits: [blurred_form]
  on_death:
    - {name: death burst, area: around, feet: 5, effects: [{save: dexterity, dc: 10, damage: 2d4, type: fire, half: true}]}
  attacks:
    - {name: claw, to_hit: 2, damage: 1d4, type: slashing, extra: [{damage: 1d4, type: fire}]}
  powers:
    - {name: steam breath, recharge: 6, area: cone, feet: 15, effects: [{save: constitution, dc: 10, damage: 2d4, type: fire, half: true, conditions: [hampered], rounds: 1, ends_at: source_turn_ends}]}

stirge:
  type: monstrosity
  max_hp: 5
  ac: 13
  speed: 10
  strength: 4
  dexterity: 16
  constitution: 11
  intelligence: 2
  wisdom: 8
  charisma: 6
  proficiency: 2
  edition: 2024
  size: tiny
  challenge: 1/8
  xp: 25
  hit_dice: 2
  hit_die: 4
  flies: true
  attacks:
    - {name: proboscis, to_hit: 5, damage: 1d6+3, type: piercing, on_hit: [{effect: {name: latched onto}, escape_dc: 0, ongoing: 2d4, ongoing_type: necrotic}]}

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
  edition: 2024
  size: huge
  challenge: '7'
  xp: 2900
  hit_dice: 11
  hit_die: 12
  initiative_bonus: 3
  deflects: 1d10+6
  deflect_dc: 17
  attacks:
    - {name: stone club, to_hit: 9, damage: 3d10+6, type: bludgeoning, reach: 15}
    - {name: boulder, to_hit: 9, damage: 2d8+6, type: bludgeoning, ranged: true, range: 60, long_range: 240, on_hit: [{conditions: [prone], up_to_size: large}]}
  multiattack:
    - [stone club, stone club]
    - [boulder, boulder]

stone-golem:
  type: construct
  max_hp: 220
  ac: 18
  speed: 30
  strength: 22
  dexterity: 9
  constitution: 20
  intelligence: 3
  wisdom: 11
  charisma: 1
  proficiency: 4
  immunities: [poison, psychic]
  edition: 2024
  size: large
  challenge: '10'
  xp: 5900
  hit_dice: 21
  hit_die: 10
  initiative_bonus: 4
  condition_immunities: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
  traits: [immutable_form, magic_resistance]
  spellcasting: constitution
  spell_dc: 17
  attacks:
    - {name: slam, to_hit: 10, damage: 2d8+6, type: bludgeoning, extra: [{damage: 2d8, type: force}]}
    - {name: force bolt, to_hit: 9, damage: 4d10, type: force, ranged: true, range: 120}
  multiattack:
    - [slam, slam]
    - [force bolt, force bolt]
  powers:
    - {name: slow, recharge: 5, bonus_action: true, casts: [{spell: slow}]}

storm-giant:
  type: giant
  max_hp: 230
  ac: 16
  speed: 50
  strength: 29
  dexterity: 14
  constitution: 20
  intelligence: 16
  wisdom: 20
  charisma: 18
  proficiency: 5
  saves: [strength, constitution, wisdom, charisma]
  resistances: [cold]
  immunities: [lightning, thunder]
  edition: 2024
  size: huge
  challenge: '13'
  xp: 10000
  hit_dice: 20
  hit_die: 12
  initiative_bonus: 5
  flies: true
  traits: [truesight]
  spellcasting: wisdom
  attacks:
    - {name: storm sword, to_hit: 14, damage: 4d6+9, type: slashing, extra: [{damage: 3d8, type: lightning}], reach: 10}
    - {name: thunderbolt, to_hit: 14, damage: 2d12+9, type: lightning, ranged: true, range: 500, on_hit: [{conditions: [blinded, deafened], rounds: 1, ends_at: source_turn_starts}]}
  multiattack:
    - [storm sword, storm sword]
    - [thunderbolt, thunderbolt]
  powers:
    - {name: lightning storm, recharge: 5, area: sphere, feet: 10, effects: [{save: dexterity, dc: 18, damage: 10d10, type: lightning, half: true}]}

succubus:
  type: fiend
  max_hp: 71
  ac: 15
  speed: 30
  strength: 8
  dexterity: 17
  constitution: 13
  intelligence: 15
  wisdom: 12
  charisma: 20
  proficiency: 2
  resistances: [cold, fire, poison, psychic]
  edition: 2024
  challenge: '4'
  xp: 1100
  hit_dice: 13
  flies: true
  spellcasting: charisma
  spell_dc: 15
  attacks:
    - {name: fiendish touch, to_hit: 7, damage: 2d10+5, type: psychic}
  multiattack:
    - [fiendish touch, charm]
    - [fiendish touch, draining kiss]
  powers:
    - {name: charm, casts: [{spell: dominate person, slot: 8}]}
    - {name: draining kiss, only_against: charmed_foe, effects: [{save: constitution, dc: 15, damage: 3d8, type: psychic, half: true, drains: true, always_drains: true}]}

swarm-of-bats:
  type: beast
  max_hp: 11
  ac: 12
  speed: 5
  strength: 5
  dexterity: 15
  constitution: 10
  intelligence: 2
  wisdom: 12
  charisma: 4
  proficiency: 2
  resistances: [bludgeoning, piercing, slashing]
  edition: 2024
  size: large
  challenge: 1/4
  xp: 50
  hit_dice: 2
  hit_die: 10
  flies: true
  condition_immunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  traits: [blindsight, swarm]
  attacks:
    - {name: bites, to_hit: 4, damage: 2d4, type: piercing, bloodied_damage: 1d4}

swarm-of-crawling-claws:
  type: undead
  max_hp: 49
  ac: 12
  speed: 30
  strength: 14
  dexterity: 14
  constitution: 11
  intelligence: 5
  wisdom: 10
  charisma: 4
  proficiency: 2
  resistances: [bludgeoning, piercing, slashing]
  immunities: [necrotic, poison]
  edition: 2024
  challenge: '3'
  xp: 700
  hit_dice: 11
  condition_immunities: [charmed, exhaustion, frightened, grappled, incapacitated, paralyzed, petrified, poisoned, prone, restrained, stunned]
  traits: [blindsight, swarm]
  attacks:
    - {name: swarm of grasping hands, to_hit: 4, damage: 4d8+2, type: necrotic, bloodied_damage: 2d8+2, on_hit: [{conditions: [prone], up_to_size: medium}]}

swarm-of-insects:
  type: beast
  max_hp: 19
  ac: 11
  speed: 20
  strength: 3
  dexterity: 13
  constitution: 14
  intelligence: 1
  wisdom: 7
  charisma: 1
  proficiency: 2
  resistances: [bludgeoning, piercing, slashing]
  edition: 2024
  challenge: 1/2
  xp: 100
  hit_dice: 3
  condition_immunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  traits: [blindsight, swarm]
  attacks:
    - {name: bites, to_hit: 3, damage: 2d4+1, type: poison, bloodied_damage: 1d4+1}
  not_modelled: [the speed “climb or fly 20 ft. (gm's choice)”]

swarm-of-piranhas:
  type: beast
  max_hp: 28
  ac: 13
  speed: 5
  strength: 13
  dexterity: 16
  constitution: 9
  intelligence: 1
  wisdom: 7
  charisma: 2
  proficiency: 2
  resistances: [bludgeoning, piercing, slashing]
  edition: 2024
  challenge: '1'
  xp: 200
  hit_dice: 8
  condition_immunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  traits: [swarm]
  attacks:
    - {name: bites, to_hit: 5, damage: 2d4+3, type: piercing, bloodied_damage: 1d4+3, advantage_when: foe_hurt}

swarm-of-rats:
  type: beast
  max_hp: 14
  ac: 10
  speed: 30
  strength: 9
  dexterity: 11
  constitution: 9
  intelligence: 2
  wisdom: 10
  charisma: 3
  proficiency: 2
  saves: [dexterity]
  resistances: [bludgeoning, piercing, slashing]
  edition: 2024
  challenge: 1/4
  xp: 50
  hit_dice: 4
  condition_immunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  traits: [swarm]
  attacks:
    - {name: bites, to_hit: 2, damage: 2d4, type: piercing, bloodied_damage: 1d4}

swarm-of-ravens:
  type: beast
  max_hp: 11
  ac: 12
  speed: 10
  strength: 6
  dexterity: 14
  constitution: 12
  intelligence: 5
  wisdom: 12
  charisma: 6
  proficiency: 2
  resistances: [bludgeoning, piercing, slashing]
  edition: 2024
  challenge: 1/4
  xp: 50
  hit_dice: 2
  flies: true
  condition_immunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  traits: [swarm]
  attacks:
    - {name: beaks, to_hit: 4, damage: 1d6+2, type: piercing, bloodied_damage: 1d4}
  powers:
    - {name: cacophony, recharge: 6, effects: [{save: wisdom, dc: 10, conditions: [deafened, rattled], rounds: 1, ends_at: source_turn_starts}]}

swarm-of-venomous-snakes:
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
  edition: 2024
  challenge: '2'
  xp: 450
  hit_dice: 8
  condition_immunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  traits: [blindsight, swarm]
  attacks:
    - {name: bites, to_hit: 6, damage: 1d8+4, type: piercing, extra: [{damage: 3d6, type: poison}], bloodied_damage: 1d4+4}

tarrasque:
  type: monstrosity
  max_hp: 697
  ac: 25
  speed: 60
  strength: 30
  dexterity: 11
  constitution: 30
  intelligence: 3
  wisdom: 11
  charisma: 11
  proficiency: 9
  saves: [dexterity, intelligence, wisdom, charisma]
  resistances: [bludgeoning, piercing, slashing]
  immunities: [fire, poison]
  edition: 2024
  size: gargantuan
  challenge: '30'
  xp: 155000
  hit_dice: 34
  hit_die: 20
  initiative_bonus: 18
  condition_immunities: [charmed, deafened, frightened, paralyzed, poisoned]
  traits: [blindsight, magic_resistance]
  legendary_resistances: 6
  attacks:
    - {name: bite, to_hit: 19, damage: 4d12+10, type: piercing, reach: 15, on_hit: [{conditions: [grappled, restrained], escape_dc: 20}]}
    - {name: claw, to_hit: 19, damage: 4d8+10, type: slashing, reach: 15}
    - {name: tail, to_hit: 19, damage: 3d8+10, type: bludgeoning, reach: 30, on_hit: [{conditions: [prone], up_to_size: huge}]}
  multiattack:
    - [bite, claw, claw, claw]
    - [bite, tail, tail, tail]
  powers:
    - {name: thunderous bellow, recharge: 5, area: cone, feet: 150, effects: [{save: constitution, dc: 27, damage: 12d12, type: thunder, half: true, conditions: [deafened, frightened], rounds: 1}]}
    - {name: swallow, bonus_action: true, targets: 6, only_against: held_foe, effects: [{save: strength, dc: 27, conditions: [blinded, restrained], max_held: 6, ongoing: 16d6, ongoing_type: acid, regurgitates_at: 60, regurgitate_dc: 20, up_to_size: large}]}
  legendary_actions:
    - {name: onslaught, attack: claw}
    - {name: onslaught, attack: tail}
  not_modelled: [burrow speed 40, Reflective Carapace, part of Bite, World-Shaking Movement]

tiger:
  type: beast
  max_hp: 30
  ac: 13
  speed: 40
  strength: 17
  dexterity: 16
  constitution: 14
  intelligence: 3
  wisdom: 12
  charisma: 8
  proficiency: 2
  edition: 2024
  size: large
  challenge: '1'
  xp: 200
  hit_dice: 4
  hit_die: 10
  hides: 7
  attacks:
    - {name: rend, to_hit: 5, damage: 2d6+3, type: slashing, on_hit: [{conditions: [prone], up_to_size: large}]}

tough:
  type: humanoid
  max_hp: 32
  ac: 12
  speed: 30
  strength: 15
  dexterity: 12
  constitution: 14
  intelligence: 10
  wisdom: 10
  charisma: 11
  proficiency: 2
  edition: 2024
  challenge: 1/2
  xp: 100
  hit_dice: 5
  traits: [pack_tactics]
  attacks:
    - {name: mace, to_hit: 4, damage: 1d6+2, type: bludgeoning}
    - {name: heavy crossbow, to_hit: 3, damage: 1d10+1, type: piercing, ranged: true, range: 100, long_range: 400}

tough-boss:
  type: humanoid
  max_hp: 82
  ac: 16
  speed: 30
  strength: 17
  dexterity: 14
  constitution: 16
  intelligence: 11
  wisdom: 10
  charisma: 11
  proficiency: 2
  saves: [strength, constitution, charisma]
  edition: 2024
  challenge: '4'
  xp: 1100
  hit_dice: 11
  traits: [pack_tactics]
  attacks:
    - {name: warhammer, to_hit: 5, damage: 2d8+3, type: bludgeoning}
    - {name: heavy crossbow, to_hit: 4, damage: 2d10+2, type: piercing, ranged: true, range: 100, long_range: 400}
  multiattack:
    - [warhammer, warhammer]
    - [heavy crossbow, heavy crossbow]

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
  edition: 2024
  size: huge
  challenge: '9'
  xp: 5000
  hit_dice: 12
  hit_die: 12
  initiative_bonus: 4
  attacks:
    - {name: slam, to_hit: 10, damage: 3d6+6, type: bludgeoning}
    - {name: hail of bark, to_hit: 10, damage: 4d10+6, type: piercing, ranged: true, range: 180}
  multiattack:
    - [slam, slam]
  not_modelled: [Animate Trees]

triceratops:
  type: beast
  max_hp: 114
  ac: 14
  speed: 50
  strength: 22
  dexterity: 9
  constitution: 17
  intelligence: 2
  wisdom: 11
  charisma: 5
  proficiency: 3
  edition: 2024
  size: huge
  challenge: '5'
  xp: 1800
  hit_dice: 12
  hit_die: 12
  attacks:
    - {name: gore, to_hit: 9, damage: 2d12+6, type: piercing, charge: [{damage: 2d8, type: piercing, conditions: [prone], up_to_size: huge}]}
  multiattack:
    - [gore, gore]

troll:
  type: giant
  max_hp: 94
  ac: 15
  speed: 30
  strength: 18
  dexterity: 13
  constitution: 20
  intelligence: 7
  wisdom: 9
  charisma: 7
  proficiency: 3
  edition: 2024
  size: large
  challenge: '5'
  xp: 1800
  hit_dice: 9
  hit_die: 10
  regeneration: 15
  regeneration_stopped_by: [acid, fire]
  traits: [rises_again]
  attacks:
    - {name: rend, to_hit: 7, damage: 2d6+4, type: slashing, reach: 10}
  multiattack:
    - [rend, rend, rend]
  not_modelled: [Loathsome Limbs]

troll-limb:
  type: giant
  max_hp: 14
  ac: 13
  speed: 20
  strength: 18
  dexterity: 12
  constitution: 10
  intelligence: 1
  wisdom: 9
  charisma: 1
  proficiency: 2
  edition: 2024
  size: small
  challenge: 1/2
  xp: 100
  hit_dice: 4
  hit_die: 6
  regeneration: 5
  regeneration_stopped_by: [acid, fire]
  traits: [rises_again]
  attacks:
    - {name: rend, to_hit: 6, damage: 2d4+4, type: slashing}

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
  saves: [strength, wisdom]
  edition: 2024
  size: huge
  challenge: '8'
  xp: 3900
  hit_dice: 13
  hit_die: 12
  initiative_bonus: 3
  attacks:
    - {name: bite, to_hit: 10, damage: 4d12+7, type: piercing, reach: 10, on_hit: [{conditions: [grappled, restrained], escape_dc: 17, up_to_size: large}]}
    - {name: tail, to_hit: 10, damage: 4d8+7, type: bludgeoning, reach: 15, only_against: unheld_foe, on_hit: [{conditions: [prone], up_to_size: huge}]}
  multiattack:
    - [bite, tail]

unicorn:
  type: celestial
  max_hp: 97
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
  edition: 2024
  size: large
  challenge: '5'
  xp: 1800
  hit_dice: 13
  hit_die: 10
  initiative_bonus: 6
  condition_immunities: [charmed, paralyzed, poisoned]
  legendary_resistances: 3
  traits: [magic_resistance]
  spellcasting: charisma
  spell_dc: 14
  innate_spells:
    - {spell: dispel evil and good, per_day: 1}
    - {spell: entangle, per_day: 1}
    - {spell: word of recall, per_day: 1}
    - {spell: {name: cure wounds, takes: bonus_action}, per_day: 3, shares: unicorn's blessing}
    - {spell: {name: lesser restoration, takes: bonus_action}, per_day: 3, shares: unicorn's blessing}
  attacks:
    - {name: hooves, to_hit: 7, damage: 2d6+4, type: bludgeoning}
    - {name: radiant horn, to_hit: 7, damage: 1d10+4, type: radiant}
  multiattack:
    - [hooves, radiant horn]
  legendary_actions:
    - {name: charging horn, attack: radiant horn}
  not_modelled: ['spell: calm emotions', Shimmering Shield]

vampire:
  type: undead
  max_hp: 195
  ac: 16
  speed: 40
  strength: 18
  dexterity: 18
  constitution: 18
  intelligence: 17
  wisdom: 15
  charisma: 18
  proficiency: 5
  saves: [dexterity, constitution, wisdom, charisma]
  resistances: [necrotic]
  edition: 2024
  challenge: '13'
  xp: 10000
  hit_dice: 23
  initiative_bonus: 10
  legendary_resistances: 3
  spellcasting: charisma
  spell_dc: 17
  attacks:
    - {name: grave strike (vampire form only), to_hit: 9, damage: 1d8+4, type: bludgeoning, extra: [{damage: 2d6, type: necrotic}], on_hit: [{conditions: [grappled], escape_dc: 14, max_held: 2, up_to_size: large}]}
  multiattack:
    - [grave strike (vampire form only), grave strike (vampire form only), bite (bat or vampire form only)]
  powers:
    - {name: bite (bat or vampire form only), only_against: held_foe, effects: [{save: constitution, dc: 17, damage: 1d4+4, type: piercing, extra: [{damage: 3d8, type: necrotic}], drains: true, feeds: true}]}
  legendary_actions:
    - {name: beguile, recharge: 1, casts: [{spell: command}]}
    - {name: deathless strike, attack: grave strike (vampire form only)}
  not_modelled: [Misty Escape, Vampire Weakness, Running Water, Stake to the Heart, Sunlight, Charm, Shape-Shift]

vampire-familiar:
  type: humanoid
  max_hp: 65
  ac: 15
  speed: 30
  strength: 17
  dexterity: 16
  constitution: 15
  intelligence: 10
  wisdom: 10
  charisma: 14
  proficiency: 2
  saves: [dexterity, wisdom]
  resistances: [necrotic]
  edition: 2024
  challenge: '3'
  xp: 700
  hit_dice: 10
  initiative_bonus: 2
  attacks:
    - {name: umbral dagger, to_hit: 5, damage: 1d4+3, type: piercing, extra: [{damage: 3d4, type: necrotic}], range: 20, long_range: 60, at_zero: [poisoned, paralyzed]}
  multiattack:
    - [umbral dagger, umbral dagger]
  not_modelled: ['immunities: charmed (except from its vampire master)']

vampire-spawn:
  type: undead
  max_hp: 90
  ac: 16
  speed: 30
  strength: 16
  dexterity: 16
  constitution: 16
  intelligence: 11
  wisdom: 10
  charisma: 12
  proficiency: 3
  saves: [dexterity, wisdom]
  resistances: [necrotic]
  edition: 2024
  challenge: '5'
  xp: 1800
  hit_dice: 12
  attacks:
    - {name: claw, to_hit: 6, damage: 2d4+3, type: slashing, on_hit: [{conditions: [grappled], escape_dc: 13, max_held: 2, up_to_size: medium}]}
  multiattack:
    - [claw, claw, bite]
  powers:
    - {name: bite, only_against: held_foe, effects: [{save: constitution, dc: 14, damage: 1d4+3, type: piercing, extra: [{damage: 3d6, type: necrotic}], drains: true, feeds: true}]}
  not_modelled: [Vampire Weakness, Running Water, Stake to the Heart, Sunlight]

venomous-snake:
  type: beast
  max_hp: 5
  ac: 12
  speed: 30
  strength: 2
  dexterity: 15
  constitution: 11
  intelligence: 1
  wisdom: 10
  charisma: 3
  proficiency: 2
  edition: 2024
  size: tiny
  challenge: 1/8
  xp: 25
  hit_dice: 2
  hit_die: 4
  traits: [blindsight]
  attacks:
    - {name: bite, to_hit: 4, damage: 1d4+2, type: piercing, extra: [{damage: 1d6, type: poison}]}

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
  edition: 2024
  challenge: 1/4
  xp: 50
  hit_dice: 4
  condition_immunities: [blinded, charmed, deafened, frightened]
  traits: [blindsight]
  attacks:
    - {name: rotting touch, to_hit: 2, damage: 1d8, type: necrotic, reach: 10}
  multiattack:
    - [rotting touch, rotting touch]

vrock:
  type: fiend
  max_hp: 152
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
  resistances: [cold, fire, lightning]
  immunities: [poison]
  edition: 2024
  size: large
  challenge: '6'
  xp: 2300
  hit_dice: 16
  hit_die: 10
  flies: true
  condition_immunities: [poisoned]
  traits: [magic_resistance]
  attacks:
    - {name: shred, to_hit: 6, damage: 2d6+3, type: piercing, extra: [{damage: 3d6, type: poison}]}
  multiattack:
    - [shred, shred]
  powers:
    - {name: spores, recharge: 6, area: around, feet: 20, effects: [{save: constitution, dc: 15, conditions: [poisoned], save_ends: true, ongoing: 1d10, ongoing_type: poison}]}
    - {name: stunning screech, per_day: 1, area: around, feet: 20, effects: [{save: constitution, dc: 15, damage: 3d6, type: thunder, conditions: [stunned], rounds: 1, ends_at: source_turn_ends}]}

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
  edition: 2024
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
  saves: [wisdom]
  edition: 2024
  size: large
  challenge: 1/2
  xp: 100
  hit_dice: 3
  hit_die: 10
  attacks:
    - {name: hooves, to_hit: 6, damage: 2d4+4, type: bludgeoning, charge: [{damage: 2d4, type: bludgeoning, conditions: [prone], up_to_size: large}]}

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
  edition: 2024
  size: large
  challenge: 1/2
  xp: 100
  hit_dice: 3
  hit_die: 10
  condition_immunities: [exhaustion, poisoned]
  attacks:
    - {name: hooves, to_hit: 6, damage: 1d6+4, type: bludgeoning, charge: [{conditions: [prone], up_to_size: large}]}

warrior-infantry:
  type: humanoid
  max_hp: 9
  ac: 13
  speed: 30
  strength: 13
  dexterity: 11
  constitution: 11
  intelligence: 8
  wisdom: 11
  charisma: 8
  proficiency: 2
  edition: 2024
  challenge: 1/8
  xp: 25
  hit_dice: 2
  traits: [pack_tactics]
  attacks:
    - {name: spear, to_hit: 3, damage: 1d6+1, type: piercing, range: 20, long_range: 60}

warrior-veteran:
  type: humanoid
  max_hp: 65
  ac: 17
  speed: 30
  strength: 16
  dexterity: 13
  constitution: 14
  intelligence: 10
  wisdom: 11
  charisma: 10
  proficiency: 2
  edition: 2024
  challenge: '3'
  xp: 700
  hit_dice: 10
  initiative_bonus: 2
  parry: 2
  attacks:
    - {name: greatsword, to_hit: 5, damage: 2d6+3, type: slashing}
    - {name: heavy crossbow, to_hit: 3, damage: 2d10+1, type: piercing, ranged: true, range: 100, long_range: 400}
  multiattack:
    - [greatsword, greatsword]
    - [heavy crossbow, heavy crossbow]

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
  resistances: [acid, fire]
  immunities: [poison]
  edition: 2024
  size: large
  challenge: '5'
  xp: 1800
  hit_dice: 12
  hit_die: 10
  condition_immunities: [exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
  traits: [freezes]
  attacks:
    - {name: slam, to_hit: 7, damage: 2d8+4, type: bludgeoning, on_hit: [{conditions: [prone], up_to_size: medium}]}
  multiattack:
    - [slam, slam]
  powers:
    - {name: whelm, recharge: 4, area: around, feet: 5, effects: [{save: strength, dc: 15, damage: 4d8+4, type: bludgeoning, half: true, conditions: [grappled, restrained], escape_dc: 14, max_held: 2, ongoing: 2d8, ongoing_type: bludgeoning, marks_up_to: large}]}
  not_modelled: [part of Whelm]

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
  edition: 2024
  size: tiny
  challenge: '0'
  xp: 10
  hit_dice: 1
  hit_die: 4
  attacks:
    - {name: bite, to_hit: 5, damage: 1, type: piercing}

werebear:
  type: monstrosity
  max_hp: 135
  ac: 15
  speed: 30
  strength: 19
  dexterity: 10
  constitution: 17
  intelligence: 11
  wisdom: 12
  charisma: 12
  proficiency: 3
  edition: 2024
  challenge: '5'
  xp: 1800
  hit_dice: 18
  initiative_bonus: 3
  attacks:
    - {name: bite (bear or hybrid form only), to_hit: 7, damage: 2d12+4, type: piercing, on_hit: [{save: constitution, dc: 14, effect: {name: lycanthropy}, only_types: [humanoid]}]}
    - {name: handaxe (humanoid or hybrid form only), to_hit: 7, damage: 3d6+4, type: slashing, range: 20, long_range: 60}
    - {name: rend (bear or hybrid form only), to_hit: 7, damage: 2d8+4, type: slashing}
  multiattack:
    - [handaxe (humanoid or hybrid form only), handaxe (humanoid or hybrid form only)]
    - [rend (bear or hybrid form only), rend (bear or hybrid form only)]
    - [bite (bear or hybrid form only), handaxe (humanoid or hybrid form only)]
    - [bite (bear or hybrid form only), rend (bear or hybrid form only)]

wereboar:
  type: monstrosity
  max_hp: 97
  ac: 15
  speed: 30
  strength: 17
  dexterity: 10
  constitution: 15
  intelligence: 10
  wisdom: 11
  charisma: 8
  proficiency: 2
  edition: 2024
  challenge: '4'
  xp: 1100
  hit_dice: 15
  initiative_bonus: 2
  attacks:
    - {name: gore (boar or hybrid form only), to_hit: 5, damage: 2d8+3, type: piercing, on_hit: [{save: constitution, dc: 12, effect: {name: lycanthropy}, only_types: [humanoid]}]}
    - {name: javelin (humanoid or hybrid form only), to_hit: 5, damage: 3d6+3, type: piercing, range: 30, long_range: 120}
    - {name: tusk (boar or hybrid form only), to_hit: 5, damage: 2d6+3, type: piercing, charge: [{damage: 2d6, type: piercing, conditions: [prone], up_to_size: medium}]}
  multiattack:
    - [javelin (humanoid or hybrid form only), javelin (humanoid or hybrid form only)]
    - [tusk (boar or hybrid form only), tusk (boar or hybrid form only)]
    - [gore (boar or hybrid form only), javelin (humanoid or hybrid form only)]
    - [gore (boar or hybrid form only), tusk (boar or hybrid form only)]

wererat:
  type: monstrosity
  max_hp: 60
  ac: 13
  speed: 30
  strength: 10
  dexterity: 16
  constitution: 12
  intelligence: 11
  wisdom: 10
  charisma: 8
  proficiency: 2
  edition: 2024
  challenge: '2'
  xp: 450
  hit_dice: 11
  attacks:
    - {name: bite (rat or hybrid form only), to_hit: 5, damage: 2d4+3, type: piercing, on_hit: [{save: constitution, dc: 11, effect: {name: lycanthropy}, only_types: [humanoid]}]}
    - {name: scratch, to_hit: 5, damage: 1d6+3, type: slashing}
    - {name: hand crossbow (humanoid or hybrid form only), to_hit: 5, damage: 1d6+3, type: piercing, ranged: true, range: 30, long_range: 120}
  multiattack:
    - [scratch, scratch]
    - [hand crossbow (humanoid or hybrid form only), hand crossbow (humanoid or hybrid form only)]
    - [bite (rat or hybrid form only), scratch]
    - [bite (rat or hybrid form only), hand crossbow (humanoid or hybrid form only)]

weretiger:
  type: monstrosity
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
  edition: 2024
  challenge: '4'
  xp: 1100
  hit_dice: 16
  hides: 4
  attacks:
    - {name: bite (tiger or hybrid form only), to_hit: 5, damage: 2d8+3, type: piercing, on_hit: [{save: constitution, dc: 13, effect: {name: lycanthropy}, only_types: [humanoid]}]}
    - {name: scratch, to_hit: 5, damage: 2d6+3, type: slashing}
    - {name: longbow (humanoid or hybrid form only), to_hit: 4, damage: 2d8+2, type: piercing, ranged: true, range: 150, long_range: 600}
  multiattack:
    - [scratch, scratch]
    - [longbow (humanoid or hybrid form only), longbow (humanoid or hybrid form only)]
    - [bite (tiger or hybrid form only), scratch]
    - [bite (tiger or hybrid form only), longbow (humanoid or hybrid form only)]

werewolf:
  type: monstrosity
  max_hp: 71
  ac: 15
  speed: 30
  strength: 16
  dexterity: 14
  constitution: 14
  intelligence: 10
  wisdom: 11
  charisma: 10
  proficiency: 2
  edition: 2024
  challenge: '3'
  xp: 700
  hit_dice: 11
  initiative_bonus: 2
  traits: [pack_tactics]
  attacks:
    - {name: bite (wolf or hybrid form only), to_hit: 5, damage: 2d8+3, type: piercing, on_hit: [{save: constitution, dc: 12, effect: {name: lycanthropy}, only_types: [humanoid]}]}
    - {name: scratch, to_hit: 5, damage: 2d6+3, type: slashing}
    - {name: longbow (humanoid or hybrid form only), to_hit: 4, damage: 2d8+2, type: piercing, ranged: true, range: 150, long_range: 600}
  multiattack:
    - [scratch, scratch]
    - [longbow (humanoid or hybrid form only), longbow (humanoid or hybrid form only)]
    - [bite (wolf or hybrid form only), scratch]
    - [bite (wolf or hybrid form only), longbow (humanoid or hybrid form only)]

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
  saves: [dexterity, wisdom]
  immunities: [cold]
  edition: 2024
  challenge: '2'
  xp: 450
  hit_dice: 5
  initiative_bonus: 2
  flies: true
  traits: [blindsight]
  attacks:
    - {name: rend, to_hit: 4, damage: 1d8+2, type: slashing, extra: [{damage: 1d4, type: cold}]}
  multiattack:
    - [rend, rend]
  powers:
    - {name: cold breath, recharge: 5, area: cone, feet: 15, effects: [{save: constitution, dc: 12, damage: 5d8, type: cold, half: true}]}
  not_modelled: [burrow speed 15]

wight:
  type: undead
  max_hp: 82
  ac: 14
  speed: 30
  strength: 15
  dexterity: 14
  constitution: 16
  intelligence: 10
  wisdom: 13
  charisma: 15
  proficiency: 2
  resistances: [necrotic]
  immunities: [poison]
  edition: 2024
  challenge: '3'
  xp: 700
  hit_dice: 11
  initiative_bonus: 2
  condition_immunities: [exhaustion, poisoned]
  traits: [sunlight_sensitivity]
  attacks:
    - {name: necrotic sword, to_hit: 4, damage: 1d8+2, type: slashing, extra: [{damage: 1d8, type: necrotic}]}
    - {name: necrotic bow, to_hit: 4, damage: 1d8+2, type: piercing, extra: [{damage: 1d8, type: necrotic}], ranged: true, range: 150, long_range: 600}
  multiattack:
    - [necrotic sword, necrotic sword]
    - [necrotic bow, necrotic bow]
    - [life drain, necrotic sword]
    - [life drain, necrotic bow]
  powers:
    - {name: life drain, effects: [{save: constitution, dc: 13, damage: 1d8+2, type: necrotic, drains: true}]}

# Will-o'-Wisp
will-o-wisp:
  type: undead
  max_hp: 27
  ac: 19
  speed: 5
  strength: 1
  dexterity: 28
  constitution: 10
  intelligence: 13
  wisdom: 14
  charisma: 11
  proficiency: 2
  resistances: [acid, bludgeoning, cold, fire, necrotic, piercing, slashing]
  immunities: [lightning, poison]
  edition: 2024
  size: tiny
  challenge: '2'
  xp: 450
  hit_dice: 11
  hit_die: 4
  flies: true
  condition_immunities: [exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
  attacks:
    - {name: shock, to_hit: 4, damage: 2d8+2, type: lightning}
  not_modelled: [Incorporeal Movement, Consume Life, Vanish]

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
  edition: 2024
  size: large
  challenge: '3'
  xp: 700
  hit_dice: 10
  hit_die: 10
  traits: [pack_tactics]
  attacks:
    - {name: bite, to_hit: 6, damage: 2d6+4, type: piercing, on_hit: [{conditions: [prone], up_to_size: large}]}
  powers:
    - {name: cold breath, recharge: 5, area: cone, feet: 15, effects: [{save: constitution, dc: 12, damage: 4d8, type: cold, half: true}]}

wolf:
  type: beast
  max_hp: 11
  ac: 12
  speed: 40
  strength: 14
  dexterity: 15
  constitution: 12
  intelligence: 3
  wisdom: 12
  charisma: 6
  proficiency: 2
  edition: 2024
  challenge: 1/4
  xp: 50
  hit_dice: 2
  traits: [pack_tactics]
  attacks:
    - {name: bite, to_hit: 4, damage: 1d6+2, type: piercing, on_hit: [{conditions: [prone], up_to_size: medium}]}

worg:
  type: fey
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
  edition: 2024
  size: large
  challenge: 1/2
  xp: 100
  hit_dice: 4
  hit_die: 10
  attacks:
    - {name: bite, to_hit: 5, damage: 1d8+3, type: piercing, on_hit: [{conditions: [exposed], rounds: 1, ends_at: source_turn_starts}]}

wraith:
  type: undead
  max_hp: 67
  ac: 13
  speed: 5
  strength: 6
  dexterity: 16
  constitution: 16
  intelligence: 12
  wisdom: 14
  charisma: 15
  proficiency: 3
  resistances: [acid, bludgeoning, cold, fire, piercing, slashing]
  immunities: [necrotic, poison]
  edition: 2024
  challenge: '5'
  xp: 1800
  hit_dice: 9
  flies: true
  condition_immunities: [charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
  traits: [sunlight_sensitivity]
  attacks:
    - {name: life drain, to_hit: 6, damage: 4d8+3, type: necrotic, on_hit: [{drains: true}]}
  not_modelled: [Incorporeal Movement, Create Specter]

wyvern:
  type: dragon
  max_hp: 127
  ac: 14
  speed: 30
  strength: 19
  dexterity: 10
  constitution: 16
  intelligence: 5
  wisdom: 12
  charisma: 6
  proficiency: 3
  edition: 2024
  size: large
  challenge: '6'
  xp: 2300
  hit_dice: 15
  hit_die: 10
  flies: true
  attacks:
    - {name: bite, to_hit: 7, damage: 2d8+4, type: piercing}
    - {name: sting, to_hit: 7, damage: 2d6+4, type: piercing, extra: [{damage: 7d6, type: poison}], reach: 10, on_hit: [{conditions: [poisoned], rounds: 1, ends_at: source_turn_starts}]}
  multiattack:
    - [bite, sting]

xorn:
  type: elemental
  max_hp: 84
  ac: 19
  speed: 20
  strength: 17
  dexterity: 10
  constitution: 22
  intelligence: 11
  wisdom: 10
  charisma: 11
  proficiency: 3
  immunities: [poison]
  edition: 2024
  challenge: '5'
  xp: 1800
  hit_dice: 8
  condition_immunities: [paralyzed, petrified, poisoned]
  attacks:
    - {name: bite, to_hit: 6, damage: 4d6+3, type: piercing}
    - {name: claw, to_hit: 6, damage: 1d10+3, type: slashing}
  multiattack:
    - [bite, claw, claw, claw]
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
  saves: [dexterity, wisdom]
  immunities: [acid]
  edition: 2024
  size: large
  challenge: '7'
  xp: 2900
  hit_dice: 15
  hit_die: 10
  initiative_bonus: 3
  flies: true
  traits: [blindsight]
  attacks:
    - {name: rend, to_hit: 7, damage: 2d4+4, type: slashing, extra: [{damage: 1d6, type: acid}], reach: 10}
  multiattack:
    - [rend, rend, rend]
  powers:
    - {name: acid breath, recharge: 5, area: line, feet: 30, effects: [{save: dexterity, dc: 14, damage: 14d6, type: acid, half: true}]}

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
  saves: [dexterity, wisdom]
  immunities: [lightning]
  edition: 2024
  size: large
  challenge: '9'
  xp: 5000
  hit_dice: 16
  hit_die: 10
  initiative_bonus: 4
  flies: true
  traits: [blindsight]
  attacks:
    - {name: rend, to_hit: 9, damage: 2d6+5, type: slashing, extra: [{damage: 1d10, type: lightning}], reach: 10}
  multiattack:
    - [rend, rend, rend]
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
  saves: [dexterity, wisdom]
  immunities: [fire]
  edition: 2024
  size: large
  challenge: '6'
  xp: 2300
  hit_dice: 13
  hit_die: 10
  initiative_bonus: 3
  flies: true
  traits: [blindsight]
  attacks:
    - {name: rend, to_hit: 7, damage: 2d10+4, type: slashing, reach: 10}
  multiattack:
    - [rend, rend, rend]
    - [sleep breath, rend]
  powers:
    - {name: fire breath, recharge: 5, area: line, feet: 40, effects: [{save: dexterity, dc: 14, damage: 11d6, type: fire, half: true}]}
    - {name: sleep breath, area: cone, feet: 30, effects: [{save: constitution, dc: 14, effect: {name: nodding off}, conditions: [incapacitated]}]}
  not_modelled: [burrow speed 20]

young-bronze-dragon:
  type: dragon
  max_hp: 142
  ac: 17
  speed: 40
  strength: 21
  dexterity: 10
  constitution: 19
  intelligence: 14
  wisdom: 13
  charisma: 17
  proficiency: 3
  saves: [dexterity, wisdom]
  immunities: [lightning]
  edition: 2024
  size: large
  challenge: '8'
  xp: 3900
  hit_dice: 15
  hit_die: 10
  initiative_bonus: 3
  flies: true
  traits: [blindsight]
  attacks:
    - {name: rend, to_hit: 8, damage: 2d10+5, type: slashing, reach: 10}
  multiattack:
    - [rend, rend, rend]
    - [repulsion breath, rend, rend]
  powers:
    - {name: lightning breath, recharge: 5, area: line, feet: 60, effects: [{save: dexterity, dc: 15, damage: 9d10, type: lightning, half: true}]}
    - {name: repulsion breath, area: cone, feet: 30, effects: [{save: strength, dc: 15, conditions: [prone]}]}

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
  saves: [dexterity, wisdom]
  immunities: [acid]
  edition: 2024
  size: large
  challenge: '7'
  xp: 2900
  hit_dice: 14
  hit_die: 10
  initiative_bonus: 3
  flies: true
  traits: [blindsight]
  attacks:
    - {name: rend, to_hit: 7, damage: 2d10+4, type: slashing, reach: 10}
  multiattack:
    - [rend, rend, rend]
    - [slowing breath, rend, rend]
  powers:
    - {name: acid breath, recharge: 5, area: line, feet: 40, effects: [{save: dexterity, dc: 14, damage: 9d8, type: acid, half: true}]}
    - {name: slowing breath, area: cone, feet: 30, effects: [{save: constitution, dc: 14, conditions: [off_balance, hobbled, dazed], rounds: 1}]}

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
  saves: [dexterity, wisdom]
  immunities: [fire]
  edition: 2024
  size: large
  challenge: '10'
  xp: 5900
  hit_dice: 17
  hit_die: 10
  initiative_bonus: 4
  flies: true
  traits: [blindsight]
  attacks:
    - {name: rend, to_hit: 10, damage: 2d10+6, type: slashing, reach: 10}
  multiattack:
    - [rend, rend, rend]
    - [weakening breath, rend, rend]
  powers:
    - {name: fire breath, recharge: 5, area: cone, feet: 30, effects: [{save: dexterity, dc: 17, damage: 10d10, type: fire, half: true}]}
    - {name: weakening breath, area: cone, feet: 30, effects: [{save: strength, dc: 17, effect: {name: enfeebled, dice: 1d6}, rounds: 10, save_ends: true}]}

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
  saves: [dexterity, wisdom]
  immunities: [poison]
  edition: 2024
  size: large
  challenge: '8'
  xp: 3900
  hit_dice: 16
  hit_die: 10
  initiative_bonus: 3
  flies: true
  condition_immunities: [poisoned]
  traits: [blindsight]
  attacks:
    - {name: rend, to_hit: 7, damage: 2d6+4, type: slashing, extra: [{damage: 2d6, type: poison}], reach: 10}
  multiattack:
    - [rend, rend, rend]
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
  saves: [dexterity, wisdom]
  immunities: [fire]
  edition: 2024
  size: large
  challenge: '10'
  xp: 5900
  hit_dice: 17
  hit_die: 10
  initiative_bonus: 4
  flies: true
  traits: [blindsight]
  attacks:
    - {name: rend, to_hit: 10, damage: 2d6+6, type: slashing, extra: [{damage: 1d6, type: fire}], reach: 10}
  multiattack:
    - [rend, rend, rend]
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
  saves: [dexterity, wisdom]
  immunities: [cold]
  edition: 2024
  size: large
  challenge: '9'
  xp: 5000
  hit_dice: 16
  hit_die: 10
  initiative_bonus: 4
  flies: true
  traits: [blindsight]
  attacks:
    - {name: rend, to_hit: 10, damage: 2d8+6, type: slashing, reach: 10}
  multiattack:
    - [rend, rend, rend]
    - [paralyzing breath, rend, rend]
  powers:
    - {name: cold breath, recharge: 5, area: cone, feet: 30, effects: [{save: constitution, dc: 17, damage: 11d8, type: cold, half: true}]}
    - {name: paralyzing breath, area: cone, feet: 30, effects: [{save: constitution, dc: 17, effect: {name: stiffening}, conditions: [incapacitated]}]}

young-white-dragon:
  type: dragon
  max_hp: 123
  ac: 17
  speed: 40
  strength: 18
  dexterity: 10
  constitution: 18
  intelligence: 6
  wisdom: 11
  charisma: 12
  proficiency: 3
  saves: [dexterity, wisdom]
  immunities: [cold]
  edition: 2024
  size: large
  challenge: '6'
  xp: 2300
  hit_dice: 13
  hit_die: 10
  initiative_bonus: 3
  flies: true
  traits: [blindsight]
  attacks:
    - {name: rend, to_hit: 7, damage: 2d4+4, type: slashing, extra: [{damage: 1d4, type: cold}], reach: 10}
  multiattack:
    - [rend, rend, rend]
  powers:
    - {name: cold breath, recharge: 5, area: cone, feet: 30, effects: [{save: constitution, dc: 15, damage: 9d8, type: cold, half: true}]}
  not_modelled: [burrow speed 20]

zombie:
  type: undead
  max_hp: 15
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
  edition: 2024
  challenge: 1/4
  xp: 50
  hit_dice: 2
  condition_immunities: [exhaustion, poisoned]
  undead_fortitude: true
  attacks:
    - {name: slam, to_hit: 3, damage: 1d8+1, type: bludgeoning}
