title: Bardic Inspiration turns a miss, and a failed save
cast:
  lute: {from: bard-5, spell_slots: []}
  ann: {hero: yes, max_hp: 20, ac: 10, attacks: [mace]}
  orc: {max_hp: 99, ac: 20}
events:
  - event: auto_turn
    who: lute
    expect:
      - highest(ann.effects["inspired"].dice) is 8
      - lute.bardic_inspirations is 3
  # 9 + 2 is beyond a d8's help, and 10 + 2 is not.
  - event: attack
    attacker: ann
    target: orc
    rolls: {to_hit: 9}
    expect:
      - highest(ann.effects["inspired"].dice) is 8
  - event: attack
    attacker: ann
    target: orc
    rolls: {to_hit: 10, bardic: 8, damage: 6}
    expect:
      - orc.hp is 93
  - {event: bardic_inspiration, who: lute, target: ann}
  - event: saving_throw
    who: ann
    ability: wisdom
    dc: 12
    rolls: {save: 9, bardic: 3}
    expect:
      - inspired not in ann.effects
  - event: short_rest
    expect:
      - lute.bardic_inspirations is 4
