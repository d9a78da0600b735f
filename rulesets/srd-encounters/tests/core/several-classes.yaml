# SRD 5.1, Multiclassing.
title: Levels, subclasses and slots in several classes
events:
  # A `level` changes the first class alone.
  - event: enter
    id: ann
    classes: [fighter-2, wizard-1]
    level: 5
    expect:
      - level_in(ann, fighter) is 4 and level_in(ann, wizard) is 1
      - ann.spellcasting is intelligence
  # A subclass that no block has stands for that of a class which has none named, and is far enough on.
  - {event: enter, id: bo, classes: [fighter-3, cleric-1], subclass: [champion, war], expect: disciple_of_life not in bo.features}
  - {event: enter, id: cy, classes: [fighter-3, cleric-1], subclass: [champion], expect: disciple_of_life in cy.features}
  - {event: enter, id: di, classes: [fighter-3, cleric-2], subclass: [samurai], expect: [improved_critical not in di.features, disciple_of_life in di.features]}
  # Alone, a paladin's five levels count as three. Beside a wizard's one, they count as two.
  - {event: enter, id: ed, classes: [paladin-5], expect: ["ed.spell_slots is [4, 2]", "level_in(ed, wizard) is 0"]}
  - {event: enter, id: flo, classes: [paladin-5, wizard-1], expect: "flo.spell_slots is [4, 2]"}
  - {event: enter, id: gus, classes: [{class: {name: spellsword, caster: third}, level: 7}], expect: "gus.spell_slots is [4, 2]"}
  # Evasion is the monk's too.
  - {event: enter, id: lin, classes: [monk-7], expect: evasion in lin.features}
