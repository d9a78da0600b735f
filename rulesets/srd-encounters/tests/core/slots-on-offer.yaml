title: The slots that a spell's button offers, and the spells that still fit the turn
cast:
  ann:
    hero: yes
    max_hp: 20
    ac: 10
    initiative: 20
    spell_slots: [0, 1, 0, 2]
    spells: [fire bolt, cure wounds, hold person, healing word, flaming sphere]
    innate_spells: [{spell: sleep, per_day: 1}]
  bob: {hero: yes, max_hp: 20, ac: 10, initiative: 15, spell_slots: [1, 1, 1, 1, 1, 1, 1, 1, 1], spells: [cure wounds]}
  cat: {hero: yes, max_hp: 20, ac: 10, initiative: 12, spell_slots: [1, 1], spells: [hold person]}
  orc: {max_hp: 200, ac: 10, initiative: 10}
events:
  - event: next_turn
    expect:
      - '[slots_at_hand(ann, s) for s in known_spells(ann)] is [[], [2, 4], [2, 4], [2, 4], [2, 4], [1]]'
      - 'slots_at_hand(bob, bob.spells[1]) is [1, 2, 3, 4, 5, 6, 7, 8, 9]'
      - '[s.name for s in spells_at_hand(ann, foe, no)] is ["hold person", "sleep"]'
      - '[s.name for s in spells_at_hand(cat, foe, yes)] is ["hold person"]'
  - event: cast
    caster: ann
    spell: flaming sphere
    slot: 2
    targets: [orc]
    expect:
      - 'count(spells_at_hand(ann, friend, yes)) is 0'
      - '[s.name for s in spells_at_hand(ann, foe, yes)] is ["flaming sphere"]'
      - 'slots_at_hand(ann, ann.spells[5]) is []'
  - {event: next_turn, expect: "count(spells_at_hand(ann, friend, yes)) is 2"}
