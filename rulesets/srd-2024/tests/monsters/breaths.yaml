title: Breaths and songs that linger
cast:
  ann: {max_hp: 500, ac: 10, hero: true, attacks: [club]}
  brass: {from: brass-dragon-wyrmling}
  silver: {from: silver-dragon-wyrmling}
  harpy: {from: harpy}
  copper: {from: adult-copper-dragon}
events:
  - {event: use_power, who: harpy, power: luring song, targets: [ann], rolls: {save: 1},
    expect: [incapacitated in ann.conditions]}
  - {event: damage, target: ann, amount: 1, rolls: {save: 11}, expect: [count(ann.conditions) is 0]}
  - {event: use_power, who: copper, power: giggling magic, targets: [ann], rolls: {save: 1}}
  - {event: leave, id: copper}
  # 17 + 2 - 6 misses AC 15.
  - {event: attack, attacker: ann, target: brass, rolls: {to_hit: 17, giggling: 6},
    expect: [brass.hp is brass.max_hp]}
  - {event: hide, who: ann, rolls: {stealth: 20, giggling: 6}, expect: [not ann.hidden]}
  - {event: use_power, who: silver, power: paralyzing breath, targets: [ann], rolls: {save: 1},
    expect: [incapacitated in ann.conditions]}
  - {event: turn, who: ann}
  - {event: turn, who: brass, rolls: {save: 1}, expect: [paralyzed in ann.conditions]}
  - {event: turn, who: ann}
  - {event: turn, who: brass, rolls: {save: 13}, expect: [count(ann.conditions) is 0]}
  - {event: use_power, who: brass, power: sleep breath, targets: [ann], rolls: {save: 1}}
  - {event: turn, who: ann}
  - {event: turn, who: silver, rolls: {save: 1}, expect: [unconscious in ann.conditions]}
  - {event: damage, target: ann, amount: 1, expect: [unconscious not in ann.conditions]}
