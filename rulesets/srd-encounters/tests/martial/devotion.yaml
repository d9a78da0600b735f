title: Channel Divinity, a choice of slot, and the auras
cast:
  aldo: {from: paladin-10, spells: []}
  ann: {hero: yes, max_hp: 20, ac: 10}
  bo: {hero: yes, max_hp: 20, ac: 10, rank: back}
  wolf:
    max_hp: 200
    ac: 15
    immunities: [slashing unless magical, piercing unless magical]
    attacks: [{name: sting, damage: 1, on_hit: [{conditions: [poisoned, paralyzed], rounds: 10}]}]
events:
  - {event: condition, target: ann, condition: charmed, expect: [charmed not in ann.conditions]}
  - {event: condition, target: ann, condition: frightened, expect: [frightened not in ann.conditions]}
  - {event: condition, target: bo, condition: frightened, expect: [frightened in bo.conditions]}
  - {event: use, who: aldo, feature: turn the unholy, refused: no fiends or undead}
  - {event: auto_turn, who: aldo, expect: [wielding_light in aldo.effects, wolf.hp is 200]}
  # 3 + 9 + 3 hits, for 1d8 + 5 + 2, and 3d8 with a slot of level 2.
  - event: attack
    attacker: aldo
    target: wolf
    rolls: {to_hit: 3, damage: {faces: [1]}, extra_damage: {faces: [1, 1, 1]}}
    offered: {divine_smite: [smite, smite_2, smite_3, keep]}
    answers: {divine_smite: smite_2}
    expect:
      - wolf.hp is 189
      - aldo.spell_slots is [4, 2, 2]
  - event: attack
    attacker: aldo
    target: wolf
    hit: yes
    rolls: {damage: {faces: [1]}, extra_damage: {faces: [1, 1, 1, 1]}}
    answers: {divine_smite: smite_3}
    expect:
      - wolf.hp is 177
      - aldo.spell_slots is [4, 2, 1]
  - {event: use, who: aldo, feature: sacred weapon, refused: no sacred oath left}
  - {event: condition, target: aldo, condition: unconscious, expect: [wielding_light not in aldo.effects]}
  - {event: condition, target: ann, condition: charmed, expect: [charmed in ann.conditions]}
  - {event: condition, target: aldo, condition: unconscious, ends: yes}
  - {event: short_rest}
  # The DC is 8 + 4 + 3.
  - {event: enter, id: imp, count: 2, max_hp: 20, ac: 10, type: fiend}
  - {event: auto_turn, who: aldo, rolls: {save: [14, 15]}, expect: [turned in imp1.conditions, turned not in imp2.conditions]}
  - {event: use, who: aldo, feature: neutralise poison, target: ann, refused: not poisoned}
  - {event: attack, attacker: wolf, target: ann, hit: yes, expect: [paralyzed in ann.conditions]}
  - {event: auto_turn, who: aldo, expect: [paralyzed not in ann.conditions, aldo.lay_on_hands is 45]}
