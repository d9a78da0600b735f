title: A minion falls to any damage, and its natural 20 is a plain hit
seed: 1
cast:
  ida: {from: fighter}
  bandit: {from: bandit, count: 2, minion: true}
  boss: {from: bandit}
events:
  - {event: attack, attacker: bandit1, target: ida, rolls: {to_hit: 20, damage: {faces: [6]}}, expect: [ida.hp is 12 - 7]}
  - {event: damage, target: bandit1, amount: 1, expect: [bandit1.status is dead, bandit2.hp is 1, boss.hp is 11]}
