title: Divine Smite, Lay on Hands and the aura
cast:
  aldo: {from: paladin-6, spells: []}
  ann: {hero: yes, max_hp: 20, ac: 10}
  ghost: {max_hp: 200, ac: 10, type: undead}
events:
  # 1d8 + 4 + 2, and 4d8 with a slot of level 2, against so great an undead.
  - event: auto_turn
    who: aldo
    rolls: {to_hit: [3, 1], damage: 14, extra_damage: 24}
    expect:
      - ghost.hp is 162
      - aldo.spell_slots is [4, 1]
  - event: attack
    attacker: aldo
    target: ghost
    hit: yes
    rolls: {damage: 7}
    answers: {divine_smite: keep}
    expect:
      - ghost.hp is 155
  - {event: saving_throw, who: ann, ability: wisdom, dc: 10, rolls: {save: 7}}
  - {event: damage, target: ann, amount: 20}
  - event: auto_turn
    who: aldo
    expect:
      - ann.hp is 20
      - aldo.lay_on_hands is 10
  - {event: lay_on_hands, who: aldo, target: ann, amount: 11, refused: only 10 left}
