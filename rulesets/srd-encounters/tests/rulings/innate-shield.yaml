# 8 + 5 misses AC 12 + 5.
title: An innate Shield is cast
cast: {orc: {from: orc}, seer: {max_hp: 40, ac: 12, innate_spells: [{spell: shield, per_day: 3}]}}
events:
  - {event: attack, attacker: orc, target: seer, rolls: {to_hit: 8}, expect: [seer.hp is 40]}
