# SRD 5.1, Sun Blade; Cloak of Displacement.
title: A sun blade is one weapon, and only damage finds out a cloak
cast:
  ann: {hero: yes, max_hp: 9, ac: 10, attacks: [longsword, mace], items: [sun blade, cloak of displacement]}
  orc: {max_hp: 99, ac: 10, vulnerabilities: [radiant]}
  ghoul: {max_hp: 99, ac: 10, type: undead, vulnerabilities: [radiant]}
events:
  # (1 + 2) × 2
  - {event: attack, attacker: ann, target: orc, hit: yes, rolls: {damage: {faces: [1]}}, expect: orc.hp is 93}
  - {event: attack, attacker: ann, target: ghoul, weapon: mace, hit: yes, rolls: {damage: {faces: [1]}}, expect: ghoul.hp is 98}
  - {event: damage, target: ann, amount: 0}
  - {event: attack, attacker: orc, target: ann, rolls: {to_hit: {faces: [2, 19]}}}
  - {event: damage, target: ann, amount: 1}
  - {event: attack, attacker: orc, target: ann, rolls: {to_hit: {faces: [2]}}}
