title: A cleric's first three turns, and Channel Divinity
settings: {area_spread: 0}
cast:
  maeve: {from: cleric-8, targeting: first, spell_slots: [4, 3, 3], rank: back, spells: [sacred flame, bless, cure wounds, healing word,
    guiding bolt, shield of faith, spiritual weapon, hold person, spirit guardians, mass healing word]}
  ogre: {max_hp: 200, ac: 10, type: giant, count: 3}
events:
  # Spirit Guardians: 3d8 to three foes as their turns start, half on a save against DC 16.
  - event: auto_turn
    who: maeve
    expect:
      - guarded in maeve.conditions and ogre1.hp is 200
  - {event: turn, who: ogre1, rolls: {damage: 21, save: 16}, expect: [ogre1.hp is 190]}
  - {event: turn, who: ogre2, rolls: {damage: 21, save: 15}, expect: [ogre2.hp is 179]}
  - {event: turn, who: ogre3, rolls: {damage: 21, save: 15}, expect: [ogre3.hp is 179]}
  - event: concentration_ends
    who: maeve
    expect:
      - guarded not in maeve.conditions
  - {event: override, id: maeve, spells: [sacred flame, spiritual weapon]}
  # 2d8, and then the weapon's 1d8 + 5.
  - event: auto_turn
    who: maeve
    rolls: {damage: [16, 13], save: 1, to_hit: 2}
    expect:
      - ogre1.hp is 161
  - event: auto_turn
    who: maeve
    rolls: {damage: [16, 13], save: 16, to_hit: 2}
    expect:
      - ogre1.hp is 148
  # The mace's 1d6 + 2, and 1d8 for Divine Strike.
  - event: attack
    attacker: maeve
    target: ogre1
    hit: yes
    rolls: {damage: 8, extra_damage: 8}
    expect:
      - ogre1.hp is 132
  - {event: enter, id: zombie, from: zombie}
  - {event: enter, id: ghast, from: ghast, traits: [turn_resistance]}
  - event: auto_turn
    who: maeve
    rolls: {save: [1, {faces: [1, 1]}], to_hit: 1}
    expect:
      - zombie.status is dead
      - turned in ghast.conditions
  # Of 40 hit points, Ann takes the 10 that bring her to half, and Bob the other 30.
  - {event: enter, id: ann, hero: yes, max_hp: 22, hp: 1, ac: 10}
  - {event: enter, id: bob, hero: yes, max_hp: 99, hp: 2, ac: 10}
  - event: auto_turn
    who: maeve
    rolls: {to_hit: 1}
    expect:
      - ann.hp is 11 and bob.hp is 32
  - {event: preserve_life, who: maeve, refused: no Channel Divinity left}
  - {event: fight_ends}
  - {event: spiritual_strike, who: maeve, target: ogre1, refused: not under the effect}
