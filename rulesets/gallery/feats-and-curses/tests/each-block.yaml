title: A power attack, a leg sweep and a curse
cast:
  ann: {from: fighter-1, attacks: [greatsword], fighting_style: [], feats: [power attack]}
  bo: {from: fighter-1, fighting_style: [], features: [manoeuvre dice, leg sweep]}
  cy: {from: warlock-1, spells: [eldritch blast, withering curse]}
  ogre: {max_hp: 200, ac: 14}
  knight: {max_hp: 200, ac: 15}
events:
  # +5 less 5: a 13 misses AC 14, and a 14 deals 2d6 + 3 + 10.
  - {event: attack, attacker: ann, target: ogre, rolls: {to_hit: 13}, expect: [ogre.hp is 200]}
  - {event: attack, attacker: ann, target: ogre, rolls: {to_hit: 14, damage: {faces: [1, 1]}}, expect: [ogre.hp is 185]}
  # It would need a 10 even without the penalty, so she swings true.
  - {event: attack, attacker: ann, target: knight, rolls: {to_hit: 10, damage: {faces: [1, 1]}}, expect: [knight.hp is 195]}
  - {event: attack, attacker: ann, target: knight, weapon: longsword, hit: yes, rolls: {damage: {faces: [1]}}, expect: [knight.hp is 191]}
  # 1d8 + 3 + 1d8, against a DC of 13.
  - event: attack
    attacker: bo
    target: ogre
    hit: yes
    rolls: {damage: {faces: [2, 2]}, save: 13}
    expect: [ogre.hp is 178, prone not in ogre.conditions, "uses_left(bo, manoeuvre_dice) is 3"]
  - {event: attack, attacker: bo, target: ogre, hit: yes, rolls: {damage: {faces: [2, 2]}, save: 12}, expect: [prone in ogre.conditions]}
  - {event: attack, attacker: bo, target: ogre, hit: yes, rolls: {damage: {faces: [2]}}, expect: [ogre.hp is 166]}
  - {event: attack, attacker: bo, target: knight, hit: yes, rolls: {damage: 4}, answers: {leg_sweep: keep}}
  - times: 2
    repeat: [{event: attack, attacker: bo, target: knight, hit: yes, rolls: {damage: 5, save: 20}}]
  - {event: attack, attacker: bo, target: knight, hit: yes, rolls: {damage: 4}, expect: ["uses_left(bo, manoeuvre_dice) is 0"]}
  - {event: short_rest, who: bo, expect: ["uses_left(bo, manoeuvre_dice) is 4"]}
  - {event: leave, id: knight, expect: [count(bo.not_modelled) is 0, withering_curse.benefit(cy) is 10]}
  # Tactics cast it with a spare bonus action.
  - {event: auto_turn, who: cy, rolls: {to_hit: 1}, expect: [wasting in ogre.effects, withering_curse.benefit(cy) is 0]}
  - {event: cast, caster: cy, spell: eldritch blast, targets: [ogre], rolls: {to_hit: 18, damage: 5, extra_damage: 4}, expect: [ogre.hp is 157]}
  - {event: attack, attacker: bo, target: ogre, hit: yes, rolls: {damage: 4}, answers: {leg_sweep: keep}, expect: [ogre.hp is 153]}
  - {event: damage, target: cy, amount: 2, rolls: {save: 1}, expect: [wasting not in ogre.effects]}
