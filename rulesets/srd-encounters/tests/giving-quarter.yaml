title: A merciful stance governs the whole turn
with: [giving-quarter]
cast:
  ann: {from: paladin-5, stance: merciful, spells: []}
  zoe: {from: rogue-5, stance: merciful, attacks: [shortbow, dagger]}
  ilsa: {from: wizard-5, stance: merciful, spells: [fire bolt, fireball, sleep]}
  orc: {max_hp: 34, ac: 10}
events:
  # Ann's fist has no disadvantage, and Zoe is too weak for hers.
  # 1d4 + 4 each time: no smite, no Dueling and no Sneak Attack.
  - event: auto_turn
    who: ann
    rolls: {to_hit: [{faces: [9]}, {faces: [9]}], damage: [{faces: [4]}, {faces: [4]}]}
    expect:
      - orc.hp is 18
      - ann.spell_slots is [4, 2]
  - event: auto_turn
    who: zoe
    rolls: {to_hit: {faces: [9, 9]}, damage: {faces: [4]}}
    expect:
      - orc.hp is 10
  - {event: enter, id: rat, max_hp: 5, ac: 10}
  - event: auto_turn
    who: ilsa
    rolls: {sleep: 15}
    expect:
      - ilsa.spell_slots is [3, 3, 2]
      - orc.hp is 10
  - event: auto_turn
    who: ann
    expect:
      - orc.status is captured
