# SRD 5.1, Shield.
title: When Shield is offered, and what it stops
cast:
  ilsa: {hero: yes, max_hp: 99, ac: 20, spells: [shield], spell_slots: [9], spending: never}
  orc: {max_hp: 99, ac: 10, attacks: [{name: fist, damage: 1, to_hit: 2}]}
events:
  - {event: attack, attacker: orc, target: ilsa, rolls: {to_hit: 18}, offered: {shield: []}}
  - {event: override, id: ilsa, spending: freely}
  - {event: attack, attacker: orc, target: ilsa, rolls: {to_hit: 20}, offered: {shield: []}}
  - {event: attack, attacker: orc, target: ilsa, hit: yes, offered: {shield: []}}
  - {event: attack, attacker: orc, target: ilsa, rolls: {to_hit: 18}, answers: {shield: take}, expect: ilsa.hp is 95}
  - {event: attack, attacker: ilsa, target: orc, hit: no, using: reaction}
  - {event: attack, attacker: orc, target: ilsa, rolls: {to_hit: 18}, offered: {shield: []}}
  # Of spells' shots, it stops only Magic Missile.
  - {event: cast, caster: ilsa, spell: shield, using: free}
  - {event: cast, caster: orc, spell: {name: dart, level: 0, kind: darts, damage: 1d1}, targets: [ilsa], expect: ilsa.hp is 93}
