# SRD 5.1, the Warlock table.
title: A warlock's slots
events:
  - event: enter
    id: ann
    classes: [warlock-3]
    expect:
      - ann.spell_slots is [0, 2]
      - "[pact_slots_at(level) for level in [10, 11]] is [[0, 0, 0, 0, 2], [0, 0, 0, 0, 3]]"
      - "[pact_slots_at(level) for level in [16, 17]] is [[0, 0, 0, 0, 3], [0, 0, 0, 0, 4]]"
