title: Stunning Strike, Flurry of Blows and Evasion
cast:
  lin: {from: monk-7, ki: 2}
  orc: {max_hp: 200, ac: 10, spell_slots: [2], spell_dc: 15}
events:
  # The staff is 1d8 + 4 and a fist 1d6 + 4. The DC is 14, and the stunned are easier to hit.
  - event: auto_turn
    who: lin
    rolls: {to_hit: [3, {faces: [1, 3]}, 3, 3], damage: [12, 12, 10, 10], save: 13}
    expect:
      - orc.hp is 156
      - lin.ki is 0
      - stunned in orc.conditions
  - event: auto_turn
    who: lin
    rolls: {to_hit: [1, 1, 3], damage: 10}
    expect:
      - orc.hp is 146
      - stunned not in orc.conditions
  - {event: override, id: lin, ki: 1}
  - event: attack
    attacker: lin
    target: orc
    hit: yes
    answers: {stunning_strike: keep}
    expect:
      - lin.ki is 1
  - event: cast
    caster: orc
    spell: burning hands
    targets: [lin]
    rolls: {damage: 17, save: 8}
    expect:
      - lin.hp is lin.max_hp
  - event: cast
    caster: orc
    spell: burning hands
    targets: [lin]
    rolls: {damage: 17, save: 7}
    expect:
      - lin.hp is lin.max_hp - 8
