title: Blur, darkness, Sanctuary and Heat Metal
cast:
  ann: {max_hp: 50, ac: 10, hero: yes, spell_slots: [1, 3], spell_dc: 12}
  orc: {max_hp: 50, ac: 10, attacks: [mace]}
events:
  - {event: cast, caster: ann, spell: blur}
  - event: attack
    attacker: orc
    target: ann
    rolls: {to_hit: {faces: [19, 1]}}
    expect:
      - ann.hp is 50
  - {event: cast, caster: ann, spell: darkness}
  - {event: attack, attacker: orc, target: ann, advantage: yes, rolls: {to_hit: {faces: [1]}}}
  - event: cast
    caster: ann
    spell: heat metal
    targets: [orc]
    rolls: {damage: 16}
    expect:
      - orc.hp is 34
  - event: turn
    who: orc
    rolls: {ongoing: 16}
    expect:
      - orc.hp is 18
  - {event: cast, caster: ann, spell: sanctuary}
  - {event: attack, attacker: orc, target: ann, rolls: {save: 11}}
  - event: attack
    attacker: orc
    target: ann
    rolls: {save: 12, to_hit: {faces: [19, 1]}}
    expect:
      - ann.hp is 50
  - event: attack
    attacker: ann
    target: orc
    hit: no
    expect:
      - sheltered not in ann.conditions
