# SRD 5.1, Divine Smite.
title: A smite with each level of slot
cast:
  ann: {hero: yes, max_hp: 20, ac: 10, attacks: [mace, shortbow], features: [divine smite], spell_slots: [1, 2, 2, 1, 2]}
  orc: {max_hp: 999, ac: 10}
events:
  - {event: attack, attacker: ann, target: orc, weapon: shortbow, hit: yes, offered: {divine_smite: []}}
  - {event: attack, attacker: ann, target: orc, hit: yes, answers: {divine_smite: smite_2}, rolls: {extra_damage: {faces: [1, 1, 1]}}}
  - {event: attack, attacker: ann, target: orc, hit: yes, answers: {divine_smite: smite_3}, rolls: {extra_damage: {faces: [1, 1, 1, 1]}}}
  - {event: attack, attacker: ann, target: orc, hit: yes, answers: {divine_smite: smite_4}, rolls: {extra_damage: {faces: [1, 1, 1, 1, 1]}}, expect: "ann.spell_slots is [1, 1, 1, 0, 2]"}
  - {event: attack, attacker: ann, target: orc, hit: yes, rolls: {extra_damage: {faces: [1, 1]}}, offered: {divine_smite: [smite, smite_2, smite_3, smite_4, keep]}}
  - {event: attack, attacker: ann, target: orc, hit: yes, offered: {divine_smite: [smite, smite_3, smite_4, keep]}}
  - {event: attack, attacker: ann, target: orc, hit: yes, offered: {divine_smite: [smite, smite_4, keep]}}
  # No more than 5d8.
  - {event: attack, attacker: ann, target: orc, hit: yes, rolls: {extra_damage: {faces: [1, 1, 1, 1, 1]}}, offered: {divine_smite: [smite, keep]}}
  - {event: override, id: ann, spell_slots: [0, 0, 0, 1]}
  - {event: attack, attacker: ann, target: orc, hit: yes, offered: {divine_smite: [smite, keep]}}
  - {event: attack, attacker: ann, target: orc, hit: yes, offered: {divine_smite: []}}
  # By hand, it is offered whatever the `spending`.
  - {event: override, id: ann, spell_slots: [1, 0, 0, 1], spending: never}
  - {event: attack, attacker: ann, target: orc, hit: yes, offered: {divine_smite: [smite, smite_4, keep]}}
