title: Epic boons
cast:
  ann: {classes: [wizard-19], strength: 14, attacks: [club], feats: [boon of combat prowess, boon of dimensional travel, boon of fate, boon of irresistible offense, boon of spell recall]}
  orc: {max_hp: 500, ac: 10, resistances: [bludgeoning], spell_slots: [1]}
events:
  # The miss hits, and is not resisted. A natural 20 adds the score of 14.
  - {event: attack, attacker: ann, target: orc, rolls: {to_hit: 1, damage: 6}, expect: [orc.hp is 494]}
  - {event: attack, attacker: ann, target: orc, rolls: {to_hit: 20, damage: 18}, expect: [orc.hp is 476]}
  - {event: cast, caster: ann, spell: mage armor, rolls: {recall: 1}, expect: ['ann.spell_slots[1] is 4']}
  - {event: cast, caster: ann, spell: mage armor, rolls: {recall: 2}, expect: ['ann.spell_slots[1] is 3']}
  - {event: override, id: ann, max_hp: 100, hp: 100}
  - {event: cast, caster: orc, spell: burning hands, targets: [ann], rolls: {damage: 10, save: 6, fate: 4},
    expect: [ann.hp is 95, 'uses_left(ann, boon_of_fate) is 0']}
  - {event: roll_initiative, expect: ['uses_left(ann, boon_of_fate) is 1']}
  - {event: condition, target: ann, condition: grappled, source: orc, escape_dc: 30}
  - {event: turn, who: ann}
  - {event: dodge, who: ann, expect: [grappled not in ann.conditions]}
