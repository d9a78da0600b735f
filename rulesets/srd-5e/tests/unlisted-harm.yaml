title: A spell or a hazard that the rules do not list
cast:
  mo: {max_hp: 20, ac: 10, intelligence: 16, hero: yes, spell_slots: [1, 2]}
  ann: {max_hp: 200, ac: 10}
  bob: {max_hp: 200, ac: 10, resistances: [fire unless magical]}
  cat: {max_hp: 1, hp: 0, ac: 10, status: dead}
events:
  - {event: inflict, amount: 4, targets: [ann, bob, ann], type: fire, expect: [ann.hp is 196, bob.hp is 198]}
  - {event: inflict, amount: 4, targets: [bob], type: fire, magical: yes, source: mo, expect: [bob.hp is 194]}
  - event: inflict
    amount: 3d6
    targets: [ann, bob, cat, bob]
    type: fire
    source: mo
    save: dexterity
    rolls: {damage: 13, save: [13, 12]}
    expect: [ann.hp is 190, bob.hp is 188]
  - {event: inflict, amount: 9, targets: [ann], save: wisdom, half: no, rolls: {save: 10}, expect: [ann.hp is 190]}
  - event: inflict
    amount: 1d4
    targets: [bob]
    type: fire
    magical: yes
    rolls: {damage: 1}
    expect: [bob.hp is 187]
  - {event: inflict, amount: 1d1, targets: [ann], expect: [ann.hp is 189]}
  - {event: inflict, amount: 4, targets: [], refused: Say whom it hurts}
  - {event: inflict, amount: 4, targets: [bob], type: fire, source: mo, spell: cinders, slot: 1, expect: [bob.hp is 183]}
  - {event: inflict, amount: 1, targets: [ann], source: mo, slot: 2, expect: ["mo.spell_slots is [0, 1]"]}
  - {event: inflict, amount: 1, targets: [ann], source: mo, slot: 0, refused: no spell slot of level 0}
  - {event: inflict, amount: 1, targets: [ann], source: mo, slot: 1, refused: no spell slot of level 1}
  - {event: inflict, amount: 1, targets: [ann], source: mo, slot: 3, refused: no spell slot of level 3}
  - {event: inflict, amount: 1, targets: [ann], slot: 1, refused: Say whose slot}
  - {event: inflict, amount: 1, targets: [ann], spell: cinders, refused: Say who casts}
