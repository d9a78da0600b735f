title: A parry is for a melee attack that only just hits
cast:
  lord: {max_hp: 99, ac: 10, parry: 1}
  ann: {hero: yes, max_hp: 9, ac: 10, attacks: [mace, shortbow]}
events:
  - {event: attack, attacker: ann, target: lord, weapon: shortbow, rolls: {to_hit: 8, damage: 1}, expect: lord.hp is 98}
  - {event: attack, attacker: ann, target: lord, rolls: {to_hit: 9, damage: 1}, expect: lord.hp is 97}
  - {event: attack, attacker: ann, target: lord, rolls: {to_hit: 8}, expect: lord.hp is 97}
  - {event: attack, attacker: ann, target: lord, rolls: {to_hit: 8, damage: 1}, expect: lord.hp is 96}
