title: One foot of speed is enough to dodge, but a dodge does not come back with it
seed: 1
cast:
  slug: {max_hp: 30, ac: 12, speed: 1, conditions: [dodging]}
  mage: {from: wizard}
events:
  - {event: attack, attacker: mage, target: slug, rolls: {to_hit: {faces: [2, 3]}}}
  - {event: cast, caster: mage, spell: burning hands, targets: [slug], rolls: {damage: 4, save: {faces: [2, 3]}}}
  - {event: condition, target: slug, condition: grappled}
  - {event: condition, target: slug, condition: restrained}
  - {event: condition, target: slug, condition: grappled, ends: yes}
  - {event: condition, target: slug, condition: restrained, ends: yes, expect: [count(slug.conditions) is 0]}
  # The one foot that frost takes comes back too.
  - {event: attack, attacker: mage, target: slug, weapon: ray of frost, hit: yes, rolls: {damage: 1}, expect: [slug.speed is 0]}
  - {event: turn, who: mage, expect: [slug.speed is 1]}
