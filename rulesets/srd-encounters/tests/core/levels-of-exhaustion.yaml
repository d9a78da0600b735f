# SRD 5.1, Exhaustion.
title: Exhaustion from the first level to the last
cast:
  ann: {hero: yes, max_hp: 20, ac: 10, exhaustion: 2}
  imp: {max_hp: 1, ac: 10, exhaustion: 4}
  troll: {max_hp: 20, ac: 10, exhaustion: 5, traits: [rises again]}
events:
  - {event: attack, attacker: ann, target: imp, rolls: {to_hit: {faces: [2]}}, expect: [ann.speed is 15, imp.max_hp is 1]}
  - {event: saving_throw, who: ann, ability: wisdom, dc: 10, rolls: {save: {faces: [2]}}}
  - {times: 2, repeat: [{event: long_rest, who: ann}]}
  - {event: condition, target: troll, condition: exhaustion, expect: [ann.exhaustion is 0, troll.status is dead]}
  - {event: condition, target: troll, condition: exhaustion, expect: troll.exhaustion is 6}
