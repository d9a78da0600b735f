title: Spells that strike at once, and again as a turn ends
cast:
  ann: {max_hp: 100, ac: 10, hero: true, wisdom: 16, spell_slots: [9, 9, 9, 9, 9, 9], spending: never}
  orc: {max_hp: 500, ac: 10}
events:
  - {event: cast, caster: ann, spell: moonbeam, targets: [orc], rolls: {damage: 10, save: 1}, expect: [orc.hp is 490]}
  - {event: turn, who: orc, expect: [orc.hp is 490]}
  - {event: turn, who: ann, rolls: {damage: 10, save: 1}, expect: [orc.hp is 480]}
  - {event: cast, caster: ann, spell: spirit guardians}
  - {event: turn, who: orc, rolls: {damage: 24, save: 1}, expect: [orc.hp is 456]}
  - {event: turn, who: ann, rolls: {damage: 24, save: 13}, expect: [orc.hp is 444]}
  - {event: cast, caster: ann, spell: conjure animals, targets: [orc], rolls: {damage: 30, save: 12},
    expect: [orc.hp is 414, count(ann.near_guardians) is 0]}
  - {event: turn, who: orc}
  - {event: auto_turn, who: ann, rolls: {damage: 30, save: 12, to_hit: 1}, expect: [orc.hp is 384]}
