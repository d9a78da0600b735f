# SRD 5.1, Sneak Attack, Uncanny Dodge and Evasion.
title: What a sneak attack needs, and what a rogue can dodge
cast:
  vex: {hero: yes, max_hp: 99, ac: 10, attacks: [mace, dagger], features: [sneak attack, uncanny dodge, evasion]}
  hag:
    max_hp: 99
    ac: 10
    attacks: [{name: flick, damage: 1, to_hit: 0}, {name: slap, damage: 2, to_hit: 0}]
    powers:
      - {name: flame, effects: [{save: dexterity, damage: 10, half: yes}]}
      - {name: frost, effects: [{save: constitution, damage: 10, half: yes}]}
      - {name: spark, effects: [{save: dexterity, damage: 10}]}
events:
  - {event: attack, attacker: vex, target: hag, hit: yes, advantage: yes, rolls: {damage: {faces: [1]}}}
  - {event: attack, attacker: vex, target: hag, weapon: dagger, hit: yes, advantage: yes, disadvantage: yes, rolls: {damage: {faces: [1]}}}
  - {event: attack, attacker: vex, target: hag, weapon: dagger, hit: yes, advantage: yes, rolls: {damage: {faces: [1, 1]}}}
  - {event: damage, target: vex, amount: 2, expect: vex.hp is 97}
  - {event: attack, attacker: hag, target: vex, hit: yes, expect: vex.hp is 96}
  - {event: attack, attacker: hag, target: vex, weapon: slap, hit: yes, expect: vex.hp is 95}
  - {event: use_power, who: hag, power: flame, targets: [vex], rolls: {save: 1}, expect: vex.hp is 90}
  - {event: use_power, who: hag, power: frost, targets: [vex], rolls: {save: 1}, expect: vex.hp is 80}
  - {event: use_power, who: hag, power: spark, targets: [vex], rolls: {save: 1}, expect: vex.hp is 70}
  # One who cannot move fails the save, and so takes half.
  - {event: override, id: vex, conditions: [paralyzed]}
  - {event: use_power, who: hag, power: flame, targets: [vex], expect: vex.hp is 65}
