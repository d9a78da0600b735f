# SRD 5.1, Conditions.
title: What the other conditions do, and what they leave alone
cast:
  ann: {hero: yes, max_hp: 20, ac: 10, attacks: [mace, shortbow], conditions: [weakened]}
  orc: {max_hp: 20, ac: 10}
  imp: {max_hp: 1, ac: 10}
events:
  - {event: attack, attacker: ann, target: orc, weapon: shortbow, rolls: {to_hit: {faces: [2]}}}
  - {event: saving_throw, who: ann, ability: wisdom, dc: 10, rolls: {save: {faces: [2]}}}
  - {event: override, id: ann, conditions: [poisoned], expect: checks_badly(ann)}
  - {event: override, id: ann, conditions: [frightened], expect: checks_badly(ann)}
  - {event: override, id: ann, conditions: [], targeting: first}
  # From afar, a hit on the paralyzed is not critical.
  - {event: override, id: orc, conditions: [paralyzed]}
  - {event: attack, attacker: ann, target: orc, weapon: shortbow, hit: yes, rolls: {damage: {faces: [1]}}}
  # She may attack anyone but her charmer. A charm and a fright end with their source.
  - {event: condition, target: ann, condition: deafened, source: orc}
  - {event: condition, target: ann, condition: charmed, source: imp, rounds: 10}
  - {event: condition, target: ann, condition: frightened, source: imp, rounds: 10}
  - {event: attack, attacker: ann, target: orc, hit: no}
  - {event: damage, target: imp, amount: 1, expect: "ann.conditions is [deafened]"}
  - {event: condition, target: ann, condition: deafened, rounds: 0, refused: at least 1 round}
