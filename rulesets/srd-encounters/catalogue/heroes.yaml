# The twelve classes of SRD 5.1, as this project builds them: average hit points, the main ability
# raised first, and no feats or magic items. Each level gives only what changes.

# Barbarian: Path of the Berserker.
barbarian-1:
  hero: yes
  class: barbarian
  level: 1
  max_hp: 14
  ac: 14
  strength: 16
  dexterity: 14
  constitution: 14
  intelligence: 8
  wisdom: 12
  saves: [strength, constitution]
  hit_dice: 1
  hit_die: 12
  rank: front
  attacks: [greataxe, javelin]
  features: [rage]
barbarian-2:
  from: barbarian-1
  level: 2
  max_hp: 23
  hit_dice: 2
  features: [reckless, danger sense]
barbarian-3:
  from: barbarian-2
  level: 3
  max_hp: 32
  ac: 16
  hit_dice: 3
  not_modelled: [Frenzy]
barbarian-4: {from: barbarian-3, level: 4, max_hp: 41, strength: 18, hit_dice: 4}
barbarian-5:
  from: barbarian-4
  level: 5
  max_hp: 50
  proficiency: 3
  hit_dice: 5
  attacks_per_action: 2
  speed: 40
barbarian-6:
  from: barbarian-5
  level: 6
  max_hp: 59
  ac: 17
  hit_dice: 6
  not_modelled: [Frenzy, Mindless Rage]
barbarian-7:
  from: barbarian-6
  level: 7
  max_hp: 68
  hit_dice: 7
  features: [feral instinct]
barbarian-8: {from: barbarian-7, level: 8, max_hp: 77, strength: 20, hit_dice: 8}
barbarian-9:
  from: barbarian-8
  level: 9
  max_hp: 86
  proficiency: 4
  hit_dice: 9
  features: [brutal critical]
barbarian-10:
  from: barbarian-9
  level: 10
  max_hp: 95
  hit_dice: 10
  not_modelled: [Frenzy, Mindless Rage, Intimidating Presence]

# Bard: College of Lore.
bard-1:
  hero: yes
  class: bard
  level: 1
  max_hp: 10
  ac: 13
  strength: 8
  dexterity: 14
  constitution: 14
  wisdom: 12
  charisma: 16
  saves: [dexterity, charisma]
  hit_dice: 1
  rank: back
  attacks: [light crossbow, rapier]
  features: [bardic inspiration]
  spellcasting: charisma
  spell_slots: [2]
  spells: [vicious mockery, healing word, sleep, thunderwave, faerie fire]
bard-2:
  from: bard-1
  level: 2
  max_hp: 17
  hit_dice: 2
  spell_slots: [3]
  initiative_bonus: 1
  not_modelled: [Song of Rest]
bard-3:
  from: bard-2
  level: 3
  max_hp: 24
  ac: 14
  hit_dice: 3
  spell_slots: [4, 2]
  spells: [vicious mockery, healing word, sleep, thunderwave, faerie fire, shatter]
  not_modelled: [Song of Rest, Cutting Words]
bard-4:
  from: bard-3
  level: 4
  max_hp: 31
  charisma: 18
  hit_dice: 4
  spell_slots: [4, 3]
  spells: [vicious mockery, healing word, sleep, thunderwave, faerie fire, shatter, hold person]
bard-5:
  from: bard-4
  level: 5
  max_hp: 38
  proficiency: 3
  hit_dice: 5
  spell_slots: [4, 3, 2]
  spells: [vicious mockery, healing word, sleep, thunderwave, faerie fire, shatter, hold person,
    hypnotic pattern]
  features: [font of inspiration]
bard-6:
  from: bard-5
  level: 6
  max_hp: 45
  hit_dice: 6
  spell_slots: [4, 3, 3]
  spells: [vicious mockery, healing word, sleep, thunderwave, faerie fire, shatter, hold person,
    hypnotic pattern, fireball]
  not_modelled: [Song of Rest, Cutting Words, Countercharm]
bard-7:
  from: bard-6
  level: 7
  max_hp: 52
  hit_dice: 7
  spell_slots: [4, 3, 3, 1]
  not_modelled: [Song of Rest, Cutting Words, Countercharm, spells of level 4]
bard-8:
  from: bard-7
  level: 8
  max_hp: 59
  charisma: 20
  hit_dice: 8
  spell_slots: [4, 3, 3, 2]
bard-9:
  from: bard-8
  level: 9
  max_hp: 66
  proficiency: 4
  hit_dice: 9
  spell_slots: [4, 3, 3, 3, 1]
  spells: [vicious mockery, healing word, sleep, thunderwave, faerie fire, shatter, hold person,
    hypnotic pattern, fireball, hold monster]
  initiative_bonus: 2
bard-10:
  from: bard-9
  level: 10
  max_hp: 73
  hit_dice: 10
  spell_slots: [4, 3, 3, 3, 2]
  spells: [vicious mockery, healing word, sleep, thunderwave, faerie fire, shatter, hold person,
    hypnotic pattern, fireball, hold monster, mass cure wounds]

# Cleric: Life Domain.
cleric-1:
  hero: yes
  class: cleric
  level: 1
  max_hp: 10
  ac: 18
  strength: 14
  constitution: 14
  intelligence: 8
  wisdom: 16
  charisma: 12
  saves: [wisdom, charisma]
  hit_dice: 1
  rank: front
  attacks: [mace]
  spellcasting: wisdom
  spell_slots: [2]
  spells: [sacred flame, bless, cure wounds, healing word, guiding bolt, shield of faith]
  features: [disciple of life]
cleric-2: {from: cleric-1, level: 2, max_hp: 17, hit_dice: 2, spell_slots: [3], features: [channel divinity, preserve life, turn undead]}
cleric-3:
  from: cleric-2
  level: 3
  max_hp: 24
  hit_dice: 3
  spell_slots: [4, 2]
  spells: [sacred flame, bless, cure wounds, healing word, guiding bolt, shield of faith,
    spiritual weapon, hold person]
cleric-4: {from: cleric-3, level: 4, max_hp: 31, wisdom: 18, hit_dice: 4, spell_slots: [4, 3]}
cleric-5:
  from: cleric-4
  level: 5
  max_hp: 38
  proficiency: 3
  hit_dice: 5
  spell_slots: [4, 3, 2]
  spells: [sacred flame, bless, cure wounds, healing word, guiding bolt, shield of faith,
    spiritual weapon, hold person, spirit guardians, mass healing word]
  not_modelled: [Revivify]
cleric-6:
  from: cleric-5
  level: 6
  max_hp: 45
  hit_dice: 6
  spell_slots: [4, 3, 3]
  not_modelled: [Revivify, Blessed Healer]
cleric-7:
  from: cleric-6
  level: 7
  max_hp: 52
  hit_dice: 7
  spell_slots: [4, 3, 3, 1]
  not_modelled: [Revivify, Blessed Healer, spells of level 4]
cleric-8:
  from: cleric-7
  level: 8
  max_hp: 59
  wisdom: 20
  hit_dice: 8
  spell_slots: [4, 3, 3, 2]
  features: [divine strike]
cleric-9:
  from: cleric-8
  level: 9
  max_hp: 66
  proficiency: 4
  hit_dice: 9
  spell_slots: [4, 3, 3, 3, 1]
  spells: [sacred flame, bless, cure wounds, healing word, guiding bolt, shield of faith,
    spiritual weapon, hold person, spirit guardians, mass healing word, mass cure wounds]
cleric-10:
  from: cleric-9
  level: 10
  max_hp: 73
  hit_dice: 10
  spell_slots: [4, 3, 3, 3, 2]
  not_modelled: [Revivify, Blessed Healer, spells of level 4, Divine Intervention]

# Druid: Circle of the Land, in the mountains. Natural Recovery is `arcane_recovery`.
druid-1:
  hero: yes
  class: druid
  level: 1
  max_hp: 10
  ac: 16
  dexterity: 14
  constitution: 14
  intelligence: 12
  wisdom: 16
  charisma: 8
  saves: [intelligence, wisdom]
  hit_dice: 1
  rank: back
  attacks: [scimitar]
  spellcasting: wisdom
  spell_slots: [2]
  spells: [produce flame, entangle, faerie fire, healing word, cure wounds, thunderwave]
druid-2:
  from: druid-1
  level: 2
  max_hp: 17
  hit_dice: 2
  spell_slots: [3]
  features: [wild shape, arcane recovery]
  wild_shape:
    name: panther
    hp: 13
    ac: 12
    strength: 14
    dexterity: 15
    constitution: 10
    attacks: [{name: bite, to_hit: 4, damage: 1d6+2, type: piercing}]
druid-3:
  from: druid-2
  level: 3
  max_hp: 24
  hit_dice: 3
  spell_slots: [4, 2]
  spells: [produce flame, entangle, faerie fire, healing word, cure wounds, thunderwave,
    hold person]
  not_modelled: [Moonbeam]
druid-4:
  from: druid-3
  level: 4
  max_hp: 31
  wisdom: 18
  hit_dice: 4
  spell_slots: [4, 3]
  wild_shape:
    name: black bear
    hp: 19
    ac: 11
    strength: 15
    dexterity: 10
    constitution: 14
    attacks:
      - {name: bite, to_hit: 4, damage: 1d6+2, type: piercing}
      - {name: claws, to_hit: 4, damage: 2d4+2, type: slashing}
    multiattack: [[bite, claws]]
druid-5:
  from: druid-4
  level: 5
  max_hp: 38
  proficiency: 3
  hit_dice: 5
  spell_slots: [4, 3, 2]
  spells: [produce flame, entangle, faerie fire, healing word, cure wounds, thunderwave,
    hold person, lightning bolt]
  not_modelled: [Moonbeam, Conjure Animals]
druid-6: {from: druid-5, level: 6, max_hp: 45, hit_dice: 6, spell_slots: [4, 3, 3]}
druid-7:
  from: druid-6
  level: 7
  max_hp: 52
  hit_dice: 7
  spell_slots: [4, 3, 3, 1]
  spells: [produce flame, entangle, faerie fire, healing word, cure wounds, thunderwave,
    hold person, lightning bolt, blight]
druid-8:
  from: druid-7
  level: 8
  max_hp: 59
  wisdom: 20
  hit_dice: 8
  spell_slots: [4, 3, 3, 2]
  wild_shape:
    name: brown bear
    hp: 34
    ac: 11
    strength: 19
    dexterity: 10
    constitution: 16
    attacks:
      - {name: bite, to_hit: 6, damage: 1d8+4, type: piercing}
      - {name: claws, to_hit: 6, damage: 2d6+4, type: slashing}
    multiattack: [[bite, claws]]
druid-9:
  from: druid-8
  level: 9
  max_hp: 66
  proficiency: 4
  hit_dice: 9
  spell_slots: [4, 3, 3, 3, 1]
  spells: [produce flame, entangle, faerie fire, healing word, cure wounds, thunderwave,
    hold person, lightning bolt, blight, mass cure wounds]
druid-10:
  from: druid-9
  level: 10
  max_hp: 73
  hit_dice: 10
  spell_slots: [4, 3, 3, 3, 2]
  not_modelled: [Moonbeam, Conjure Animals, Nature's Ward]

# Fighter: Champion.
fighter-1:
  hero: yes
  class: fighter
  level: 1
  max_hp: 12
  ac: 18
  strength: 16
  dexterity: 12
  constitution: 14
  intelligence: 8
  wisdom: 12
  saves: [strength, constitution]
  hit_dice: 1
  hit_die: 10
  rank: front
  attacks: [longsword, javelin]
  features: [second wind, dueling]
fighter-2: {from: fighter-1, level: 2, max_hp: 20, hit_dice: 2, features: [action surge]}
fighter-3:
  from: fighter-2
  level: 3
  max_hp: 28
  hit_dice: 3
  features: [improved critical]
fighter-4: {from: fighter-3, level: 4, max_hp: 36, strength: 18, hit_dice: 4}
fighter-5:
  from: fighter-4
  level: 5
  max_hp: 44
  ac: 19
  proficiency: 3
  hit_dice: 5
  attacks_per_action: 2
fighter-6: {from: fighter-5, level: 6, max_hp: 52, strength: 20, hit_dice: 6}
fighter-7: {from: fighter-6, level: 7, max_hp: 60, hit_dice: 7, initiative_bonus: 2}
fighter-8: {from: fighter-7, level: 8, max_hp: 76, ac: 20, constitution: 16, hit_dice: 8}
fighter-9: {from: fighter-8, level: 9, max_hp: 85, proficiency: 4, hit_dice: 9, features: [indomitable]}
fighter-10: {from: fighter-9, level: 10, max_hp: 94, ac: 21, hit_dice: 10}

# Monk: Way of the Open Hand.
monk-1:
  hero: yes
  class: monk
  level: 1
  max_hp: 10
  ac: 16
  dexterity: 16
  constitution: 14
  intelligence: 8
  wisdom: 16
  saves: [strength, dexterity]
  hit_dice: 1
  rank: front
  attacks:
    - {name: quarterstaff, damage: 1d8, type: bludgeoning, ability: dexterity}
    - {name: unarmed strike, damage: 1d4, type: bludgeoning, ability: dexterity}
  features: [martial arts]
monk-2:
  from: monk-1
  level: 2
  max_hp: 17
  hit_dice: 2
  speed: 40
  features: [ki, flurry of blows]
  not_modelled: [Patient Defense]
monk-3:
  from: monk-2
  level: 3
  max_hp: 24
  hit_dice: 3
  not_modelled: [Patient Defense, Deflect Missiles, Open Hand Technique]
monk-4: {from: monk-3, level: 4, max_hp: 31, ac: 17, dexterity: 18, hit_dice: 4}
monk-5:
  from: monk-4
  level: 5
  max_hp: 38
  proficiency: 3
  hit_dice: 5
  attacks:
    - {name: quarterstaff, damage: 1d8, type: bludgeoning, ability: dexterity}
    - {name: unarmed strike, damage: 1d6, type: bludgeoning, ability: dexterity}
  attacks_per_action: 2
  features: [stunning strike]
monk-6:
  from: monk-5
  level: 6
  max_hp: 45
  hit_dice: 6
  attacks:
    - {name: quarterstaff, damage: 1d8, type: bludgeoning, ability: dexterity}
    - {name: unarmed strike, damage: 1d6, type: bludgeoning, ability: dexterity, magical: yes}
  speed: 45
  not_modelled: [Patient Defense, Deflect Missiles, Open Hand Technique, Wholeness of Body]
monk-7:
  from: monk-6
  level: 7
  max_hp: 52
  hit_dice: 7
  features: [evasion]
  not_modelled: [Patient Defense, Deflect Missiles, Open Hand Technique, Wholeness of Body,
    Stillness of Mind]
monk-8: {from: monk-7, level: 8, max_hp: 59, ac: 18, dexterity: 20, hit_dice: 8}
monk-9: {from: monk-8, level: 9, max_hp: 66, proficiency: 4, hit_dice: 9}
monk-10:
  from: monk-9
  level: 10
  max_hp: 73
  hit_dice: 10
  speed: 50
  immunities: [poison]
  condition_immunities: [poisoned]

# Paladin: Oath of Devotion.
paladin-1:
  hero: yes
  class: paladin
  level: 1
  max_hp: 12
  ac: 18
  strength: 16
  constitution: 14
  intelligence: 8
  charisma: 16
  saves: [wisdom, charisma]
  hit_dice: 1
  hit_die: 10
  rank: front
  attacks: [longsword, javelin]
  features: [lay on hands]
paladin-2:
  from: paladin-1
  level: 2
  max_hp: 20
  hit_dice: 2
  features: [dueling, divine smite]
  spellcasting: charisma
  spell_slots: [2]
  spells: [bless, cure wounds]
paladin-3:
  from: paladin-2
  level: 3
  max_hp: 28
  hit_dice: 3
  spell_slots: [3]
  not_modelled: [Channel Divinity]
paladin-4: {from: paladin-3, level: 4, max_hp: 36, strength: 18, hit_dice: 4}
paladin-5:
  from: paladin-4
  level: 5
  max_hp: 44
  ac: 19
  proficiency: 3
  hit_dice: 5
  attacks_per_action: 2
  spell_slots: [4, 2]
paladin-6:
  from: paladin-5
  level: 6
  max_hp: 52
  hit_dice: 6
  features: [aura of protection]
paladin-7:
  from: paladin-6
  level: 7
  max_hp: 60
  hit_dice: 7
  spell_slots: [4, 3]
  condition_immunities: [charmed]
  not_modelled: [Channel Divinity, Aura of Devotion on friends]
paladin-8:
  from: paladin-7
  level: 8
  max_hp: 68
  ac: 20
  strength: 20
  hit_dice: 8
paladin-9:
  from: paladin-8
  level: 9
  max_hp: 76
  proficiency: 4
  hit_dice: 9
  spell_slots: [4, 3, 2]
paladin-10:
  from: paladin-9
  level: 10
  max_hp: 84
  hit_dice: 10
  condition_immunities: [charmed, frightened]
  not_modelled: [Channel Divinity, Aura of Devotion on friends, Aura of Courage on friends]

# Ranger: Hunter.
ranger-1:
  hero: yes
  class: ranger
  level: 1
  max_hp: 12
  ac: 14
  strength: 12
  dexterity: 16
  constitution: 14
  intelligence: 8
  wisdom: 14
  saves: [strength, dexterity]
  hit_dice: 1
  hit_die: 10
  rank: back
  attacks: [longbow, shortsword]
ranger-2:
  from: ranger-1
  level: 2
  max_hp: 20
  hit_dice: 2
  spellcasting: wisdom
  spell_slots: [2]
  spells: [hunter's mark, cure wounds]
  features: [archery]
ranger-3:
  from: ranger-2
  level: 3
  max_hp: 28
  ac: 15
  hit_dice: 3
  spell_slots: [3]
  features: [colossus slayer]
ranger-4: {from: ranger-3, level: 4, max_hp: 36, ac: 16, dexterity: 18, hit_dice: 4}
ranger-5:
  from: ranger-4
  level: 5
  max_hp: 44
  proficiency: 3
  hit_dice: 5
  attacks_per_action: 2
  spell_slots: [4, 2]
  not_modelled: [Spike Growth]
ranger-6: {from: ranger-5, level: 6, max_hp: 52, hit_dice: 6}
ranger-7:
  from: ranger-6
  level: 7
  max_hp: 60
  hit_dice: 7
  spell_slots: [4, 3]
  steeled_against: [frightened]
ranger-8: {from: ranger-7, level: 8, max_hp: 68, ac: 17, dexterity: 20, hit_dice: 8}
ranger-9:
  from: ranger-8
  level: 9
  max_hp: 76
  proficiency: 4
  hit_dice: 9
  spell_slots: [4, 3, 2]
  not_modelled: [Spike Growth, Conjure Animals]
ranger-10: {from: ranger-9, level: 10, max_hp: 84, hit_dice: 10}

# Rogue: Thief.
rogue-1:
  hero: yes
  class: rogue
  level: 1
  max_hp: 10
  ac: 14
  strength: 8
  dexterity: 16
  constitution: 14
  intelligence: 12
  wisdom: 12
  saves: [dexterity, intelligence]
  hit_dice: 1
  rank: front
  attacks: [rapier, shortbow]
  features: [sneak attack]
rogue-2: {from: rogue-1, level: 2, max_hp: 17, hit_dice: 2, hides: 7}
rogue-3: {from: rogue-2, level: 3, max_hp: 24, ac: 15, hit_dice: 3}
rogue-4: {from: rogue-3, level: 4, max_hp: 31, ac: 16, dexterity: 18, hit_dice: 4, hides: 8}
rogue-5:
  from: rogue-4
  level: 5
  max_hp: 38
  proficiency: 3
  hit_dice: 5
  features: [uncanny dodge]
  hides: 10
rogue-6: {from: rogue-5, level: 6, max_hp: 45, hit_dice: 6}
rogue-7:
  from: rogue-6
  level: 7
  max_hp: 52
  hit_dice: 7
  features: [evasion]
rogue-8: {from: rogue-7, level: 8, max_hp: 59, ac: 17, dexterity: 20, hit_dice: 8, hides: 11}
rogue-9:
  from: rogue-8
  level: 9
  max_hp: 66
  proficiency: 4
  hit_dice: 9
  hides: 13
rogue-10: {from: rogue-9, level: 10, max_hp: 83, constitution: 16, hit_dice: 10}

# Sorcerer: Draconic Bloodline, of a fire dragon.
sorcerer-1:
  hero: yes
  class: sorcerer
  level: 1
  max_hp: 9
  ac: 15
  strength: 8
  dexterity: 14
  constitution: 14
  wisdom: 12
  charisma: 16
  saves: [constitution, charisma]
  hit_dice: 1
  hit_die: 6
  rank: back
  attacks: [fire bolt, dagger]
  spellcasting: charisma
  spell_slots: [2]
  spells: [fire bolt, ray of frost, burning hands, shield]
sorcerer-2:
  from: sorcerer-1
  level: 2
  max_hp: 16
  hit_dice: 2
  spell_slots: [3]
  spells: [fire bolt, ray of frost, burning hands, shield, magic missile]
  not_modelled: [Font of Magic]
sorcerer-3:
  from: sorcerer-2
  level: 3
  max_hp: 23
  hit_dice: 3
  spell_slots: [4, 2]
  spells: [fire bolt, ray of frost, burning hands, shield, magic missile, scorching ray]
  not_modelled: [Font of Magic, Metamagic]
sorcerer-4:
  from: sorcerer-3
  level: 4
  max_hp: 30
  charisma: 18
  hit_dice: 4
  spell_slots: [4, 3]
  spells: [fire bolt, ray of frost, burning hands, shield, magic missile, scorching ray, shatter]
sorcerer-5:
  from: sorcerer-4
  level: 5
  max_hp: 37
  proficiency: 3
  hit_dice: 5
  spell_slots: [4, 3, 2]
  spells: [fire bolt, ray of frost, burning hands, shield, magic missile, scorching ray, shatter,
    fireball]
sorcerer-6:
  from: sorcerer-5
  level: 6
  max_hp: 44
  hit_dice: 6
  spell_slots: [4, 3, 3]
  spells: [fire bolt, ray of frost, burning hands, shield, magic missile, scorching ray, shatter,
    fireball, hypnotic pattern]
  features: [elemental affinity]
sorcerer-7:
  from: sorcerer-6
  level: 7
  max_hp: 51
  hit_dice: 7
  spell_slots: [4, 3, 3, 1]
  spells: [fire bolt, ray of frost, burning hands, shield, magic missile, scorching ray, shatter,
    fireball, hypnotic pattern, blight]
sorcerer-8:
  from: sorcerer-7
  level: 8
  max_hp: 58
  charisma: 20
  hit_dice: 8
  spell_slots: [4, 3, 3, 2]
sorcerer-9:
  from: sorcerer-8
  level: 9
  max_hp: 65
  proficiency: 4
  hit_dice: 9
  spell_slots: [4, 3, 3, 3, 1]
  spells: [fire bolt, ray of frost, burning hands, shield, magic missile, scorching ray, shatter,
    fireball, hypnotic pattern, blight, cone of cold]
sorcerer-10:
  from: sorcerer-9
  level: 10
  max_hp: 72
  hit_dice: 10
  spell_slots: [4, 3, 3, 3, 2]
  spells: [fire bolt, ray of frost, burning hands, shield, magic missile, scorching ray, shatter,
    fireball, hypnotic pattern, blight, cone of cold, hold monster]

# Warlock: The Fiend, with Agonizing Blast and Armor of Shadows from level 2.
warlock-1:
  hero: yes
  class: warlock
  level: 1
  max_hp: 10
  ac: 13
  strength: 8
  dexterity: 14
  constitution: 14
  wisdom: 12
  charisma: 16
  saves: [wisdom, charisma]
  hit_dice: 1
  rank: back
  attacks: [light crossbow, dagger]
  spellcasting: charisma
  spell_slots: [1]
  spells: [eldritch blast, burning hands]
  features: [pact magic, dark one's blessing]
  not_modelled: [Hellish Rebuke]
warlock-2:
  from: warlock-1
  level: 2
  max_hp: 17
  ac: 15
  hit_dice: 2
  spell_slots: [2]
  features: [agonizing blast]
warlock-3:
  from: warlock-2
  level: 3
  max_hp: 24
  hit_dice: 3
  spell_slots: [0, 2]
  spells: [eldritch blast, burning hands, scorching ray, shatter]
warlock-4:
  from: warlock-3
  level: 4
  max_hp: 31
  charisma: 18
  hit_dice: 4
  spells: [eldritch blast, burning hands, scorching ray, shatter, hold person]
warlock-5:
  from: warlock-4
  level: 5
  max_hp: 38
  proficiency: 3
  hit_dice: 5
  spell_slots: [0, 0, 2]
  spells: [eldritch blast, burning hands, scorching ray, shatter, hold person, fireball]
warlock-6:
  from: warlock-5
  level: 6
  max_hp: 45
  hit_dice: 6
  spells: [eldritch blast, burning hands, scorching ray, shatter, hold person, fireball,
    hypnotic pattern]
  not_modelled: [Hellish Rebuke, Dark One's Own Luck]
warlock-7:
  from: warlock-6
  level: 7
  max_hp: 52
  hit_dice: 7
  spell_slots: [0, 0, 0, 2]
  spells: [eldritch blast, burning hands, scorching ray, shatter, hold person, fireball,
    hypnotic pattern, blight]
warlock-8: {from: warlock-7, level: 8, max_hp: 59, charisma: 20, hit_dice: 8}
warlock-9:
  from: warlock-8
  level: 9
  max_hp: 66
  proficiency: 4
  hit_dice: 9
  spell_slots: [0, 0, 0, 0, 2]
  spells: [eldritch blast, burning hands, scorching ray, shatter, hold person, fireball,
    hypnotic pattern, blight, hold monster]
warlock-10:
  from: warlock-9
  level: 10
  max_hp: 73
  hit_dice: 10
  not_modelled: [Hellish Rebuke, Dark One's Own Luck, Fiendish Resilience]

# Wizard: School of Evocation.
wizard-1:
  hero: yes
  class: wizard
  level: 1
  max_hp: 8
  ac: 12
  strength: 8
  dexterity: 14
  constitution: 14
  intelligence: 16
  wisdom: 12
  saves: [intelligence, wisdom]
  hit_dice: 1
  hit_die: 6
  rank: back
  attacks: [fire bolt, dagger]
  spellcasting: intelligence
  spell_slots: [2]
  spells: [fire bolt, ray of frost, magic missile, burning hands, sleep, shield]
  features: [arcane recovery]
  not_modelled: [Mage Armor]
wizard-2: {from: wizard-1, level: 2, max_hp: 14, hit_dice: 2, spell_slots: [3]}
wizard-3:
  from: wizard-2
  level: 3
  max_hp: 20
  hit_dice: 3
  spell_slots: [4, 2]
  spells: [fire bolt, ray of frost, magic missile, burning hands, sleep, shield, scorching ray, web]
wizard-4:
  from: wizard-3
  level: 4
  max_hp: 26
  intelligence: 18
  hit_dice: 4
  spell_slots: [4, 3]
  spells: [fire bolt, ray of frost, magic missile, burning hands, sleep, shield, scorching ray, web,
    shatter, hold person]
wizard-5:
  from: wizard-4
  level: 5
  max_hp: 32
  proficiency: 3
  hit_dice: 5
  spell_slots: [4, 3, 2]
  spells: [fire bolt, ray of frost, magic missile, burning hands, sleep, shield, scorching ray, web,
    shatter, hold person, fireball, hypnotic pattern]
  not_modelled: [Mage Armor, Counterspell]
wizard-6:
  from: wizard-5
  level: 6
  max_hp: 38
  hit_dice: 6
  spell_slots: [4, 3, 3]
  spells: [fire bolt, ray of frost, magic missile, burning hands, sleep, shield, scorching ray, web,
    shatter, hold person, fireball, hypnotic pattern, acid splash, lightning bolt]
  features: [potent cantrip]
wizard-7:
  from: wizard-6
  level: 7
  max_hp: 44
  hit_dice: 7
  spell_slots: [4, 3, 3, 1]
  spells: [fire bolt, ray of frost, magic missile, burning hands, sleep, shield, scorching ray, web,
    shatter, hold person, fireball, hypnotic pattern, acid splash, lightning bolt, blight]
wizard-8:
  from: wizard-7
  level: 8
  max_hp: 50
  intelligence: 20
  hit_dice: 8
  spell_slots: [4, 3, 3, 2]
wizard-9:
  from: wizard-8
  level: 9
  max_hp: 56
  proficiency: 4
  hit_dice: 9
  spell_slots: [4, 3, 3, 3, 1]
  spells: [fire bolt, ray of frost, magic missile, burning hands, sleep, shield, scorching ray, web,
    shatter, hold person, fireball, hypnotic pattern, acid splash, lightning bolt, blight,
    cone of cold, hold monster]
wizard-10:
  from: wizard-9
  level: 10
  max_hp: 62
  hit_dice: 10
  spell_slots: [4, 3, 3, 3, 2]
  features: [empowered evocation]
