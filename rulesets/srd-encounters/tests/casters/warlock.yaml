title: A warlock's patron, pact and invocations
cast:
  hex:
    classes: [warlock-20]
    subclass: the fiend
    charisma: 20
    dexterity: 14
    attacks: [longsword]
    spells: [eldritch blast, burning hands, circle of death, finger of death]
    features: [agonizing blast, armor of shadows, fiendish vigor, pact of the blade, thirsting blade,
      lifedrinker]
  vex: {classes: [paladin-6, warlock-1], subclass: [vengeance]}
  rex: {classes: [paladin-2, warlock-5], subclass: [hexblade]}
  ghost: {max_hp: 400, ac: 10, resistances: [slashing unless magical], attacks: [scimitar, +1 longsword]}
  rat: {max_hp: 1, ac: 10}
events:
  # 1d8 that is not resisted, and 5 necrotic.
  - event: attack
    attacker: hex
    target: ghost
    rolls: {to_hit: 10, damage: 8}
    expect:
      - ghost.hp is 387 and hex.ac is 15 and hex.attacks_per_action is 2
      - has_feature(vex, dark_ones_blessing) and not has_feature(rex, dark_ones_blessing)
  - event: cast
    caster: hex
    spell: eldritch blast
    targets: [ghost]
    rolls: {to_hit: [10, 1, 1, 1], damage: {faces: [2]}}
    expect: [ghost.hp is 380]
  # Fiendish Resilience halves the scimitar, and not the magic sword.
  - {event: attack, attacker: ghost, target: hex, hit: yes, rolls: {damage: 5}, expect: [hex.hp is hex.max_hp - 2]}
  - {event: attack, attacker: ghost, target: hex, weapon: longsword, hit: yes, rolls: {damage: 5}, expect: [hex.hp is hex.max_hp - 7]}
  # Dark One's Own Luck is offered within 10 of the DC, and once.
  - {event: saving_throw, who: hex, ability: strength, dc: 15, rolls: {save: 4}, offered: {dark_ones_own_luck: []}}
  - {event: saving_throw, who: hex, ability: strength, dc: 15, rolls: {save: 5}}
  - {event: saving_throw, who: hex, ability: strength, dc: 15, rolls: {save: 5, luck: 10}, answers: {dark_ones_own_luck: yes}}
  - {event: saving_throw, who: hex, ability: strength, dc: 15, rolls: {save: 5}, offered: {dark_ones_own_luck: []}}
  # An arcanum takes no slot, and is cast once. Dropping the rat gives 20 + 5.
  - event: cast
    caster: hex
    spell: circle of death
    targets: [rat]
    rolls: {damage: 8, save: 1}
    expect:
      - hex.spell_slots is [0, 0, 0, 0, 4] and hex.temp_hp is 25
      - innately(hex, finger_of_death)
  - {event: cast, caster: hex, spell: circle of death, targets: [ghost], refused: no spell slot of level 6}
  # A slot of level 5 makes Burning Hands 7d6.
  - {event: cast, caster: hex, spell: burning hands, targets: [ghost], rolls: {damage: 42, save: 1}, expect: [ghost.hp is 338]}
  - {event: use, who: hex, feature: eldritch master, expect: ["hex.spell_slots is [0, 0, 0, 0, 4]"]}
  - {event: long_rest, who: hex}
  # Hurl Through Hell: gone until the end of Hex's next turn.
  - {event: turn, who: hex}
  - event: attack
    attacker: hex
    target: ghost
    rolls: {to_hit: 10, damage: 3}
    answers: {hurl_through_hell: yes}
    expect: [ghost.hp is 330]
  - {event: attack, attacker: hex, target: ghost, refused: on another plane}
  - {event: turn, who: ghost, expect: [not can_act(ghost)]}
  - {event: damage, target: ghost, amount: 9}
  - {event: cast, caster: vex, spell: sacred flame, targets: [ghost]}
  - {event: turn, who: hex, expect: [ghost.hp is 330]}
  - {event: turn, who: ghost, rolls: {horror: 100}, expect: [ghost.hp is 230 and can_act(ghost)]}
  - {event: roll_initiative, expect: [hex.temp_hp is 8]}
  - {event: use, who: hex, feature: eldritch master, refused: takes a minute}
  - {event: override, id: hex, spell_slots: []}
  - {event: fight_ends, tend_the_fallen: yes, expect: ["hex.spell_slots is [0, 0, 0, 0, 4]"]}
