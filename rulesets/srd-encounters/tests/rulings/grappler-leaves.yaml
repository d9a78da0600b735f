# SRD 5.1, Grappled: it ends out of the grappler's reach.
title: A grapple ends when the grappler leaves
cast: {bo: {from: fighter-5, max_hp: 99}, snake: {from: giant-constrictor-snake}}
events:
  - {event: attack, attacker: snake, target: bo, weapon: constrict, rolls: {to_hit: 19, damage: 10}}
  - {event: leave, id: snake, expect: [grappled not in bo.conditions, restrained not in bo.conditions]}
