title: A short rest and a long one
cast:
  ann: {from: fighter-5, hp: 20}
  ilsa: {from: wizard-5}
  hex: {from: warlock-5}
  orc: {max_hp: 9, ac: 10}
events:
  - {event: action_surge, who: ann}
  - {event: override, id: ilsa, spell_slots: [2, 2, 2]}
  - {event: override, id: hex, spell_slots: [0, 0, 0]}
  - {event: roll_initiative}
  - {event: short_rest, refused: Nobody can rest in a fight}
  - {event: damage, target: orc, amount: 9}
  # Two dice of 1d10 + 2 leave her 4 short, which is not worth a third.
  - event: short_rest
    rolls: {hit_die: [10, 6]}
    expect:
      - winner is "heroes"
      - ann.hp is 40 and ann.hit_dice is 3 and ann.action_surges is 1
      - ilsa.spell_slots is [3, 3, 2]
      - hex.spell_slots is [0, 0, 2]
  - {event: override, id: ann, hp: 1, hit_dice: 1}
  - event: short_rest
    who: ilsa
    expect:
      - ilsa.spell_slots is [3, 3, 2]
      - ann.hp is 1
  - event: short_rest
    who: ann
    hit_dice: 0
    expect:
      - ann.hp is 1
  # One who begins a long rest at 0 hit points gains nothing by it.
  - {event: damage, target: hex, amount: 38}
  - {event: stabilise, target: hex}
  - {event: long_rest, who: hex, expect: [hex.hp is 0]}
  - {event: heal, target: hex, amount: 1}
  - event: long_rest
    who: hex
    expect:
      - hex.hp is 38 and hex.status is fighting
  - event: long_rest
    expect:
      - ann.hp is 44 and ann.hit_dice is 3
      - ilsa.spell_slots is [4, 3, 2]
  - {event: long_rest, who: orc, refused: orc is dead}
