title: What is worn
cast:
  ann: {classes: [fighter-2], items: [amulet of health, gauntlets of ogre power, headband of intellect]}
  bo:
    hero: yes
    max_hp: 99
    ac: 10
    attacks: [longbow]
    items: [cloak of protection, ring of protection, stone of good luck, bracers of defense, bracers of archery,
      brooch of shielding, periapt of proof against poison, periapt of wound closure, ring of fire resistance]
  cy: {hero: yes, max_hp: 99, ac: 10, items: [adamantine armor, cloak of displacement, mantle of spell resistance, ring of evasion]}
  orc: {max_hp: 99, ac: 10, attacks: [mace], spells: [magic missile], spell_slots: [1]}
events:
  # 10 + 6, and 4 for each of two levels.
  - event: saving_throw
    who: bo
    ability: wisdom
    dc: 10
    rolls: {save: 7}
    expect: [ann.max_hp is 24, ann.hp is 24, ann.strength is 19, ann.intelligence is 19, bo.ac is 14, bo.initiative_bonus is 1]
  - {event: attack, attacker: bo, target: orc, hit: yes, rolls: {damage: {faces: [1]}}, expect: [orc.hp is 96]}
  - {event: damage, target: bo, amount: 10, type: fire, expect: [bo.hp is 94]}
  - {event: damage, target: bo, amount: 10, type: poison, expect: [bo.hp is 94]}
  - {event: condition, target: bo, condition: poisoned, expect: [poisoned not in bo.conditions]}
  - {event: cast, caster: orc, spell: magic missile, targets: [bo], expect: [bo.hp is 94]}
  - {event: damage, target: bo, amount: 94}
  - {event: turn, who: bo, expect: [bo.status is stable]}
  # Two d20s, and a critical hit that rolls one die. Then one d20, until her turn.
  - {event: attack, attacker: orc, target: cy, rolls: {to_hit: {faces: [20, 20]}, damage: {faces: [3]}}, expect: [cy.hp is 96]}
  - {event: attack, attacker: orc, target: cy, rolls: {to_hit: {faces: [2]}}}
  - {event: turn, who: cy}
  - {event: attack, attacker: orc, target: cy, rolls: {to_hit: {faces: [19, 2]}}, expect: [cy.hp is 96]}
  - {event: saving_throw, who: cy, ability: dexterity, dc: 15, rolls: {save: 2}, answers: {ring_of_evasion: fail}}
  - event: saving_throw
    who: cy
    ability: dexterity
    dc: 15
    magical: yes
    rolls: {save: {faces: [2, 3]}}
    expect: ["item_uses_left(cy, ring_of_evasion) is 2"]
  # A belt that is found between fights.
  - {event: override, id: ann, items: [belt of fire giant strength]}
  - {event: roll_initiative, expect: [ann.strength is 25]}
