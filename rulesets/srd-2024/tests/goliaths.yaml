title: A goliath's giant ancestry
answers: {giant_ancestry: true}
cast:
  stone: {classes: [fighter-5], species: goliath, constitution: 14, max_hp: 50, subclass: other}
  cloud: {classes: [fighter-1], species: goliath, features: ["cloud's jaunt"]}
  fire: {classes: [fighter-1], species: goliath, features: ["fire's burn"]}
  frost: {classes: [fighter-1], species: goliath, features: ["frost's chill"]}
  hill: {classes: [fighter-1], species: goliath, features: ["hill's tumble"]}
  storm: {classes: [fighter-1], species: goliath, features: ["storm's thunder"]}
  orc: {max_hp: 500, ac: 10}
events:
  - {event: damage, target: stone, amount: 10, rolls: {endurance: 7},
    expect: [stone.hp is 47, 'uses_left(stone, giant_ancestry) is 2']}
  - {event: attack, attacker: fire, target: orc, hit: true, rolls: {extra_damage: 10}, expect: [orc.hp is 489]}
  - {event: attack, attacker: frost, target: orc, hit: true, rolls: {extra_damage: 6},
    expect: [orc.hp is 482, orc.speed is 20]}
  - {event: attack, attacker: hill, target: orc, hit: true, expect: [prone in orc.conditions]}
  - {event: damage, target: storm, amount: 1, source: orc, rolls: {damage: 8}, expect: [orc.hp is 473]}
  - {event: condition, target: cloud, condition: grappled, source: orc, escape_dc: 30}
  - {event: escape, who: cloud, rolls: {escape: {faces: [1, 2]}}}
  - {event: use, who: cloud, feature: cloud's jaunt, expect: [grappled not in cloud.conditions]}
  - {event: use, who: stone, feature: large form, expect: [stone.size is large, stone.speed is 45]}
  - {event: condition, target: stone, condition: restrained, escape_dc: 10}
  - {event: escape, who: stone, rolls: {escape: {faces: [1, 20]}}}
  - {event: time_passes, minutes: 11, expect: [stone.size is medium, stone.speed is 35]}
