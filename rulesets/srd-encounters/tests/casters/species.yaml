title: Dwarves, elves, halflings, gnomes and half-orcs
cast:
  dwarf: {classes: [fighter-3], species: hill dwarf, constitution: 14}
  elf: {classes: [fighter-1], species: high elf}
  half: {classes: [fighter-1], species: Half-Elf}
  pip: {classes: [fighter-1], species: lightfoot halfling, attacks: [club]}
  gnome: {classes: [fighter-1], species: rock gnome}
  grok: {classes: [fighter-1], species: half-orc, attacks: [greatsword]}
  human: {classes: [fighter-1], species: variant human}
  foe: {max_hp: 99, ac: 15, spell_slots: [1], spells: [sleep, poison spray]}
events:
  # 10 + 6 + 6, then 2 for Constitution and 1 for Dwarven Toughness at each level. DC 10, half of 9.
  - event: cast
    caster: foe
    spell: poison spray
    targets: [dwarf]
    rolls: {damage: 9, save: {faces: [2, 5]}}
    expect:
      - dwarf.max_hp is 31 and dwarf.hp is 27 and dwarf.speed is 25
      - pip.size is small and pip.speed is 25 and gnome.size is small and gnome.speed is 25
      - count(human.not_modelled) + count(pip.not_modelled) + count(half.not_modelled) is 0
  - {event: saving_throw, who: dwarf, ability: constitution, dc: 10, against: [poisoned], rolls: {save: {faces: [2, 9]}}}
  - {event: saving_throw, who: half, ability: wisdom, dc: 10, against: [charmed], rolls: {save: {faces: [2, 10]}}}
  - event: cast
    caster: foe
    spell: sleep
    targets: [elf, half]
    rolls: {sleep: 40}
    expect:
      - not unconscious(elf) and not unconscious(half)
  - {event: saving_throw, who: gnome, ability: charisma, dc: 10, magical: yes, rolls: {save: {faces: [2, 10]}}}
  - {event: saving_throw, who: gnome, ability: charisma, dc: 10, rolls: {save: {faces: [2]}}}
  - {event: saving_throw, who: gnome, ability: dexterity, dc: 10, magical: yes, rolls: {save: {faces: [2]}}}
  - {event: saving_throw, who: pip, ability: wisdom, dc: 10, against: [frightened], rolls: {save: {faces: [1, 1]}, lucky: {faces: [10]}}}
  # The second roll stands: 13 + 2 hits, a 20 is critical, and another 1 misses.
  - {event: attack, attacker: pip, target: foe, rolls: {to_hit: 1, lucky: 13, damage: 4}, expect: [foe.hp is 95]}
  - {event: attack, attacker: pip, target: foe, rolls: {to_hit: 1, lucky: 20, damage: 8}, expect: [foe.hp is 87]}
  - {event: attack, attacker: pip, target: foe, rolls: {to_hit: 1, lucky: 1}, expect: [foe.hp is 87]}
  # 4d6, and one more d6.
  - event: attack
    attacker: grok
    target: foe
    rolls: {to_hit: 20, savage: 5, damage: {faces: [1, 1, 1, 1]}}
    expect: [foe.hp is 78]
  - {event: attack, attacker: grok, target: foe, weapon: unarmed strike, critical: yes, expect: [foe.hp is 77]}
  # Grok has 10 hit points, so 19 is just short of killing him.
  - {event: damage, target: grok, amount: 19, expect: [grok.hp is 1]}
  - {event: damage, target: grok, amount: 1, expect: [grok.status is dying]}
  - {event: enter, id: ug, classes: [fighter-1], species: half orc}
  - {event: damage, target: ug, amount: 20, expect: [ug.status is dead]}
