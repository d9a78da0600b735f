title: Dragonborn and tieflings
cast:
  kriv: {classes: [fighter-6], species: white dragonborn, constitution: 14, targeting: first}
  sora: {classes: [fighter-1], species: dragonborn, ancestry: blue}
  zed: {classes: [fighter-4], species: tiefling, charisma: 14, wisdom: 20}
  orc: {max_hp: 50, ac: 10, dexterity: 20, count: 2}
events:
  # 3d6 of cold in a cone, which catches two, against a Constitution save of DC 8 + 3 + 2.
  - event: use
    who: kriv
    feature: breath weapon
    rolls: {damage: {faces: [6, 6, 5]}, save: [12, 13]}
    expect:
      - orc1.hp is 33 and orc2.hp is 42
  - {event: use, who: kriv, feature: breath weapon, refused: no breath weapon left}
  - {event: damage, target: kriv, amount: 9, type: cold, expect: [kriv.hp is kriv.max_hp - 4]}
  - {event: damage, target: sora, amount: 4, type: lightning, expect: [sora.hp is 8]}
  - {event: damage, target: zed, amount: 9, type: fire, expect: [zed.hp is 24]}
  # 3d10, against DC 8 + 2 + 2 by Charisma. The orc saves with 7 + 5, for half.
  - event: damage
    target: zed
    amount: 1
    source: orc1
    answers: {hellish_rebuke: yes}
    rolls: {damage: {faces: [10, 10, 2]}, save: 7}
    expect:
      - orc1.hp is 22
      - not innately(zed, hellish_rebuke) and not innately(zed, darkness)
  - {event: level_up, who: zed, expect: ["innately(zed, darkness)"]}
  # With no weapon, a line of 2d6 lightning is the best that Sora has. DC 10, on Dexterity.
  - {event: leave, id: orc2}
  - event: auto_turn
    who: sora
    rolls: {damage: {faces: [6, 6]}, save: 4}
    expect: [orc1.hp is 10]
