title: Traits that keep a monster up
cast:
  ann: {from: wizard-1, max_hp: 60}
  imp: {from: imp}
  knight: {from: knight}
  dwarf: {max_hp: 9, ac: 10, steeled_against: [blinded], save_bonuses: [{ability: wisdom, bonus: 9}]}
  golem: {from: iron-golem, hp: 100}
events:
  - event: roll_initiative
    expect:
      - invisible in imp.conditions
  - event: attack
    attacker: imp
    target: ann
    hit: no
    expect:
      - invisible not in imp.conditions
  - event: saving_throw
    who: imp
    ability: wisdom
    dc: 10
    magical: yes
    rolls: {save: {faces: [1, 9]}}
  - event: saving_throw
    who: dwarf
    ability: wisdom
    dc: 10
    against: [blinded]
    rolls: {save: {faces: [1, 1]}}
  # + 2 with the dagger's + 4 makes 19, and a parry makes the armour class 20.
  - event: attack
    attacker: ann
    target: knight
    weapon: dagger
    rolls: {to_hit: 15, damage: 3}
    answers: {parry: take}
    expect:
      - knight.hp is 49
  - event: attack
    attacker: ann
    target: knight
    weapon: dagger
    rolls: {to_hit: 15}
    expect:
      - knight.hp is 49
      - not knight.reaction_left
  - event: damage
    target: golem
    amount: 12
    type: fire
    expect:
      - golem.hp is 112
