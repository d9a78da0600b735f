title: An invocation lends a spell once a day
cast:
  hex:
    classes: [warlock-7]
    features: [thief of five fates, mire the mind, sign of ill omen, dreadful word, sculptor of flesh]
  orc: {max_hp: 50, ac: 10}
events:
  - event: cast
    caster: hex
    spell: bane
    targets: [orc]
    rolls: {save: 20}
    expect:
      - hex.spell_slots is [0, 0, 0, 1]
      - hex.spells is [slow, bestow_curse, confusion, polymorph]
  - {event: short_rest}
  - {event: cast, caster: hex, spell: bane, targets: [orc], refused: no thief of five fates left}
  - {event: long_rest, expect: [bane in hex.spells]}
