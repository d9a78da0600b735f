title: The spells and weapons that have a button at the table
cast:
  ann:
    hero: yes
    max_hp: 20
    ac: 10
    spell_slots: [1]
    attacks: [mace, fire bolt]
    spells: [fire bolt, magic missile, burning hands, cure wounds, shield, fireball, {name: muse, peaceful: yes}, {name: rite, at: self, minutes: 1, targets: 2}]
events:
  - event: override
    id: ann
    initiative: 10
    expect:
      - '[w.name for w in weapons_at_hand(ann)] is ["mace"]'
      - '[s.name for s in spells_at_hand(ann, foe, yes)] is ["fire bolt"]'
      - '[s.name for s in spells_at_hand(ann, foe, no)] is ["magic missile", "burning hands"]'
      - '[s.name for s in spells_at_hand(ann, friend, yes)] is ["cure wounds"]'
      - '[s.name for s in spells_at_hand(ann, self, yes)] is ["rite"]'
  - {event: next_turn, expect: ["count(spells_at_hand(ann, self, yes)) is 0", "count(spells_at_hand(ann, foe, yes)) is 1"]}
  - {event: override, id: ann, conditions: [raging], attacks: [], expect: ["count(spells_at_hand(ann, foe, yes)) is 0", "weapons_at_hand(ann) is [bare_hand]"]}
  - {event: override, id: ann, conditions: []}
  - {event: dodge, who: ann, expect: "count(spells_at_hand(ann, foe, yes)) is 0"}
