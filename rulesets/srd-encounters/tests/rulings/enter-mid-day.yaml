title: One who enters with slots and uses spent has them all after a long rest
cast: {w: {from: wizard-5, spell_slots: [1, 0, 0]}, f: {from: fighter-5, action_surges: 0}}
events:
  - event: long_rest
    expect:
      - w.spell_slots[3] is 2
      - f.action_surges is 1
