title: What reduces a blow comes before resistance
answers: {giant_ancestry: true}
cast:
  gol: {classes: [barbarian-1], species: goliath, constitution: 14, max_hp: 50}
  ann: {classes: [monk-3], dexterity: 16, max_hp: 50, ki: 0, resistances: [slashing]}
  orc: {max_hp: 500, ac: 10, attacks: [{name: brand, to_hit: 5, damage: 20, type: slashing, extra: [{damage: 6, type: fire}]}]}
  imp: {max_hp: 500, ac: 10, attacks: [{name: brand, to_hit: 5, damage: 4, type: slashing, extra: [{damage: 6, type: fire}]}]}
events:
  # A rage halves the 20 - 10 that Stone's Endurance leaves.
  - {event: use, who: gol, feature: rage}
  - {event: damage, target: gol, amount: 20, type: slashing, rolls: {endurance: 10}, expect: [gol.hp is 45]}
  # (20 - 12) / 2, and 6 fire.
  - {event: attack, attacker: orc, target: ann, hit: true, rolls: {deflect: 12}, expect: [ann.hp is 40]}
  # What the blade does not need comes off the fire: 4 + 6 - 7.
  - {event: turn, who: ann}
  - {event: attack, attacker: imp, target: ann, hit: true, rolls: {deflect: 7}, expect: [ann.hp is 37]}
