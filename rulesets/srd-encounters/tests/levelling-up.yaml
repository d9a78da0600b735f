title: A wizard from level 1 to 20, and a paladin who takes up a pact
cast:
  ilsa: {classes: [wizard-1], constitution: 14, spell_slots: [0]}
  vex: {classes: [paladin-1], armour: [+1 plate, shield]}
  orc: {max_hp: 9, ac: 10}
events:
  # What was spent stays spent.
  - {event: level_up, who: ilsa, expect: [ilsa.max_hp is 14, "ilsa.spell_slots is [1]", "ilsa.max_spell_slots is [3]"]}
  - {times: 18, repeat: [{event: level_up, who: ilsa}]}
  - event: long_rest
    who: ilsa
    expect: [ilsa.max_hp is 122, ilsa.proficiency is 6, "ilsa.spell_slots is [4, 3, 3, 3, 3, 2, 2, 1, 1]"]
  - {event: level_up, who: ilsa, refused: level 20 already}
  - {event: level_up, who: orc, refused: has no class}
  - {event: level_up, who: vex, class: warlock, expect: [vex.level is 2, vex.max_hp is 15, vex.ac is 21, "vex.spell_slots is [1]"]}
  - {event: level_up, who: vex, expect: ["vex.spell_slots is [3]", vex.lay_on_hands is 10]}
  # 8 and two 5s, 1 more for each of 3 levels, and Dexterity and Wisdom in place of armour.
  - {event: enter, id: kai, classes: [monk-2]}
  - event: level_up
    who: kai
    raises: [strength, dexterity, dexterity, constitution, constitution, intelligence, wisdom, wisdom, charisma]
    subclass: [open hand]
    feats: [grappler]
    spells: [bless]
    expect: [kai.max_hp is 21, kai.ac is 12, kai.speed is 40, grappler in kai.features, count(kai.spells) is 1]
  - {event: don, who: kai, armour: [+1 leather], expect: [kai.ac is 13, kai.speed is 30]}
