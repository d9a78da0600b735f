title: Polymorph and Conjure Animals
cast:
  ann: {max_hp: 100, ac: 10, hero: yes, wisdom: 16, spell_dc: 15, spell_slots: [4, 3, 3, 3, 3, 1, 1, 1, 1],
    spells: [polymorph]}
  bo: {max_hp: 60, ac: 10, level: 7, hero: yes}
  cy: {max_hp: 100, ac: 10, hero: yes, wisdom: 16, spell_dc: 15, spell_slots: [4, 3, 3, 3, 3, 1, 1, 1, 1],
    spells: [conjure animals], targeting: weakest}
  orc: {max_hp: 300, ac: 10, challenge: "2", targeting: first, attacks: [{name: maul, to_hit: 0, damage: 40}]}
  imp: {max_hp: 50, ac: 10, challenge: "1"}
events:
  - {event: cast, caster: ann, spell: polymorph, targets: [orc], rolls: {save: 15},
    expect: [orc.beast is none]}
  - {event: auto_turn, who: ann, rolls: {save: 14},
    expect: [orc.beast_hp is 1, belittled in orc.effects]}
  - {event: damage, target: orc, amount: 11, expect: [orc.hp is 290, count(orc.effects) is 0]}
  # Level 7 allows the giant ape.
  - {event: damage, target: bo, amount: 41}
  - {event: auto_turn, who: ann, expect: [bo.beast_hp is 157, bo.strength is 23]}
  - {event: concentration_ends, who: ann, expect: [bo.beast is none, bo.hp is 19]}
  # Two dire wolves bite, with advantage, for 2d6 + 3.
  - {event: auto_turn, who: cy, rolls: {to_hit: [{faces: [1, 5]}, {faces: [1, 4]}], damage: 15, save: 13},
    expect: ['cy.pack is [37, 37]', imp.hp is 35]}
  - {event: auto_turn, who: orc, rolls: {to_hit: 13, drawn_off: 2}, expect: ['cy.pack is [37, 37]']}
  - {event: auto_turn, who: orc, rolls: {to_hit: 14, drawn_off: 1},
    expect: ['cy.pack is [37]', bo.hp is 19]}
  - {event: auto_turn, who: orc, rolls: {to_hit: 2, drawn_off: 2}, expect: ['cy.pack is [37]']}
  - {event: override, id: orc, attacks: [{name: rock, to_hit: 0, damage: 40, ranged: yes}]}
  - {event: auto_turn, who: orc, rolls: {to_hit: 2}, expect: ['cy.pack is [37]']}
  - {event: override, id: bo, rank: back}
  - {event: auto_turn, who: orc, rolls: {to_hit: 14, drawn_off: 1},
    expect: [with_a_pack not in cy.effects]}
  - {event: cast, caster: cy, spell: conjure animals, slot: 5, answers: {conjure_animals: wolf},
    expect: [count(cy.pack) is 16]}
