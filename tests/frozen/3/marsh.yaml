# Presets for srd-encounters.

fen-lurker:
  type: monstrosity
  max_hp: 85
  ac: 14
  speed: 30
  strength: 18
  dexterity: 12
  constitution: 16
  intelligence: 4
  wisdom: 12
  charisma: 6
  proficiency: 3
  saves: [constitution]
  resistances: [cold]
  size: large
  challenge: '5'
  xp: 1800
  hit_dice: 10
  hit_die: 10
  condition_immunities: [poisoned]
  traits: [magic_resistance]
  regeneration: 5
  regeneration_stopped_by: [fire]
  legendary_resistances: 2
  attacks:
    - {name: sting, to_hit: 7, damage: 1d8+4, type: piercing, on_hit: [{save: constitution, dc: 14, conditions: [poisoned], rounds: 10, save_ends: true}]}
    - {name: tendril, to_hit: 7, damage: 1d6+4, type: bludgeoning, reach: 10, on_hit: [{conditions: [grappled], escape_dc: 15}]}
  multiattack:
    - [sting, tendril]
  powers:
    - {name: marsh breath, recharge: 5, area: cone, feet: 30, effects: [{save: constitution, dc: 14, damage: 4d6, type: poison, half: true}]}
    - {name: reed wail, per_day: 1, area: around, feet: 30, effects: [{save: wisdom, dc: 12, conditions: [frightened], rounds: 10}]}

reed-witch:
  type: humanoid
  max_hp: 44
  ac: 12
  speed: 30
  strength: 9
  dexterity: 14
  constitution: 12
  intelligence: 12
  wisdom: 16
  charisma: 14
  proficiency: 2
  challenge: '2'
  xp: 450
  hit_dice: 8
  traits: [pack_tactics]
  spellcasting: wisdom
  spell_dc: 13
  innate_spells:
    - {spell: entangle, per_day: 1}
  spell_slots: [3, 1]
  caster_level: 3
  spell_attack: 5
  spells: [sacred flame, bless, cure wounds, hold person]
  parry: 2
  attacks:
    - {name: sickle, to_hit: 4, damage: 1d4+2, type: slashing, extra: [{damage: 1d6, type: necrotic}]}
