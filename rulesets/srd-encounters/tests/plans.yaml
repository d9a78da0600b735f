title: Plans go ahead of the usual tactics
seed: 1
cast:
  ann: {from: fighter-3, max_hp: 300, hp: 100, attacks: [longsword, dagger], items: [potion of healing]}
  ilsa: {from: wizard-3, max_hp: 300, spells: [fire bolt, magic missile, mage armor]}
  pia: {from: paladin-1, max_hp: 300}
  sol: {from: cleric-3, max_hp: 300, spells: [sacred flame, shield of faith]}
  rat: {from: giant rat, count: 2, max_hp: 90}
  wyrm: {from: red dragon wyrmling, max_hp: 300}
plans:
  ann:
    - {never: second wind}
    - {never: action surge}
    - {use: dagger, when: [many_foes, not friend_down]}
    - {use: potion of healing, when: [self_bloodied, not first_round]}
    - {use: wyrm, for: target}
  ilsa:
    - {use: dodge, when: friend_down}
    - {use: magic missile, when: friend_bloodied}
    - {never: wyrm}
    - {never: rat1}
  pia:
    - {use: lay on hands}
  sol:
    - {use: shield of faith}
    - {use: pia, for: friend}
  wyrm:
    - {use: dodge, when: lone_foe}
    - {use: fire breath, when: losing}
events:
  - event: auto_turn
    who: ann
    rolls: {to_hit: 15, damage: 6}
    expect:
      - wyrm.hp is 294
      - ann.second_winds is 1 and ann.action_surges is 1
      - item_uses_left(ann, ann.items[1]) is 1
  - event: auto_turn
    who: ilsa
    expect: [rat1.hp is 90, rat2.hp < 90, wyrm.hp is 294]
  - {event: auto_turn, who: pia, expect: [ann.hp is 105, pia.lay_on_hands is 0]}
  - {event: auto_turn, who: sol, expect: [count(pia.effects) is 1]}
  - {event: auto_turn, who: wyrm, expect: [count(wyrm.recharging) is 1]}
  - {event: damage, target: sol, amount: 300}
  - {event: auto_turn, who: ilsa, expect: [dodging in ilsa.conditions]}
  - event: auto_turn
    who: ann
    expect:
      - item_uses_left(ann, ann.items[1]) is 0
