title: An evoker at the height of her power
cast:
  ilsa:
    classes: [wizard-20]
    subclass: school of evocation
    intelligence: 20
    spells: [burning hands, shatter, fireball]
  ann: {hero: yes, max_hp: 40, ac: 10, count: 3}
  ogre: {max_hp: 500, ac: 10}
events:
  # Spell Mastery takes no slot. Sculpt Spells spares 1 + 1 friends from 3d6 + 5.
  - event: cast
    caster: ilsa
    spell: burning hands
    targets: [ann1, ann2, ann3, ogre]
    rolls: {damage: 8, save: [1, 1]}
    expect:
      - ann2.hp is 40 and ann3.hp is 32 and ogre.hp is 492
      - ilsa.spell_slots[1] is 4 and innately(ilsa, shatter)
  # A higher slot is spent. Overchannelled, it deals 4 × 6 + 5.
  - {event: use, who: ilsa, feature: overchannel}
  - event: cast
    caster: ilsa
    spell: burning hands
    slot: 2
    targets: [ogre]
    rolls: {save: 1}
    expect:
      - ogre.hp is 463 and ilsa.spell_slots[2] is 2 and ilsa.hp is 82
  # A signature spell: 8 × 6 + 5, and 2d12 for each of its three levels.
  - event: cast
    caster: ilsa
    spell: fireball
    targets: [ogre]
    overchannel: yes
    rolls: {save: 1, backlash: {faces: [1, 2, 3, 4, 5, 12]}}
    expect:
      - ogre.hp is 410 and ilsa.hp is 55
      - ilsa.spell_slots[3] is 3 and not innately(ilsa, fireball)
  - {event: cast, caster: ilsa, spell: fire bolt, targets: [ogre], overchannel: yes, refused: level 1 to 5}
  - event: short_rest
    hit_dice: 0
    expect:
      - innately(ilsa, fireball) and ilsa.spell_slots[2] is 3
  # After a night's rest, tactics overchannel one spell.
  - {event: long_rest}
  - {event: auto_turn, who: ilsa, rolls: {save: 1}, expect: [ogre.hp is 447 and ilsa.hp is 82]}
