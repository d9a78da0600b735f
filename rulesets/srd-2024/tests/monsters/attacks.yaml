title: What the newer stat blocks' attacks do
cast:
  ann: {max_hp: 500, ac: 10, hero: true, armour: [plate], attacks: [club]}
  bo: {max_hp: 5, ac: 10, hero: true}
  cy: {max_hp: 5, ac: 10, hero: true}
  elf: {max_hp: 500, ac: 10, hero: true, species: high elf}
  goblin: {from: goblin-warrior}
  shark: {from: giant-shark}
  spider: {from: phase-spider}
  mummy: {from: mummy}
  pirate: {from: pirate-captain}
  ooze: {from: gray-ooze}
  ghoul: {from: ghoul}
  worg: {from: worg}
events:
  # 1d6 + 2, and 1d4 with advantage.
  - {event: attack, attacker: goblin, target: ann, advantage: true, hit: true, rolls: {damage: 12},
    expect: [ann.hp is 488]}
  - {event: attack, attacker: shark, target: ann, rolls: {to_hit: {faces: [1, 1]}}}
  - {event: attack, attacker: spider, target: bo, hit: true, rolls: {damage: 4, extra_damage: 2},
    expect: [bo.status is stable, paralyzed in bo.conditions]}
  - {event: attack, attacker: mummy, target: cy, hit: true, rolls: {damage: 4, extra_damage: 3},
    expect: [cy.status is dead]}
  - {event: attack, attacker: ghoul, target: elf, weapon: claw, hit: true, expect: [paralyzed not in elf.conditions]}
  - {event: attack, attacker: worg, target: elf, hit: true}
  - {event: attack, attacker: worg, target: elf, rolls: {to_hit: {faces: [1, 1]}},
    expect: [exposed not in elf.conditions]}
  - {event: turn, who: pirate}
  - {event: attack, attacker: pirate, target: ann, hit: true}
  - {event: attack, attacker: pirate, target: ann, rolls: {to_hit: {faces: [1, 1]}}}
  - {event: attack, attacker: pirate, target: ann, hit: true}
  - {event: turn, who: ann, expect: [pressing not in pirate.effects]}
  # 15 + 2 would hit AC 17, but for the parry. The riposte deals 2d8 + 4.
  - {event: override, id: ann, hp: 500}
  - {event: attack, attacker: ann, target: pirate, rolls: {to_hit: [15, 10], damage: 20},
    expect: [ann.hp is 480, pirate.hp is pirate.max_hp]}
  - {event: attack, attacker: ooze, target: ann, hit: true, expect: [ann.ac is 9]}
  # 7 + 2 hits AC 9 only once.
  - {event: attack, attacker: ann, target: ooze, rolls: {to_hit: 7, damage: 1}, expect: [ooze.hp is 21]}
  - {event: attack, attacker: ann, target: ooze, rolls: {to_hit: 7}, expect: [ooze.hp is 21]}
  - {event: long_rest, expect: [ann.ac is 10]}
