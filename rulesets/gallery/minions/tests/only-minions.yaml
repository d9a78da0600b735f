title: One who is no minion still has critical hits
seed: 1
cast:
  ida: {from: fighter, max_hp: 30}
  boss: {from: bandit}
events:
  - {event: attack, attacker: boss, target: ida, rolls: {to_hit: 20, damage: {faces: [6, 6]}}, expect: [ida.hp is 30 - 13]}
