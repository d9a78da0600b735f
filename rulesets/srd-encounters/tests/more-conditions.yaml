title: Blindness, fear, stone and what shrugs them off
cast:
  ann: {max_hp: 99, ac: 10, attacks: [mace]}
  orc: {max_hp: 99, ac: 10, attacks: [mace], traits: [reactive, swarm], condition_immunities: [poisoned]}
events:
  - {event: condition, target: ann, condition: blinded}
  - {event: attack, attacker: ann, target: orc, rolls: {to_hit: {faces: [19, 2]}}, expect: [orc.hp is 99]}
  - {event: override, id: ann, conditions: [frightened]}
  - {event: attack, attacker: ann, target: orc, rolls: {to_hit: {faces: [19, 2]}}, expect: [orc.hp is 99]}
  - {event: override, id: ann, conditions: [petrified]}
  - {event: damage, target: ann, amount: 10, type: poison, expect: [ann.hp is 99]}
  - {event: condition, target: ann, condition: poisoned, expect: [poisoned not in ann.conditions]}
  - {event: attack, attacker: orc, target: ann, hit: no, using: reaction, expect: [orc.reaction_left]}
  - {event: grant_temp_hp, target: orc, amount: 5, expect: [orc.temp_hp is 0]}
  - {event: override, id: ann, conditions: [], status: stable}
  - {event: long_rest, who: ann, expect: [ann.status is fighting]}
