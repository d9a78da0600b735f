title: Wounds, bites and curses
cast:
  ann: {max_hp: 500, ac: 10, hero: true, spell_slots: [1], strength: 5}
  bo: {max_hp: 20, ac: 10, hero: true}
  devil: {from: horned-devil}
  stirge: {from: stirge}
  wolf: {from: werewolf}
  shadow: {from: shadow}
events:
  - {event: use_power, who: devil, power: infernal tail, targets: [ann], rolls: {damage: 10, save: 1},
    expect: [ann.hp is 490]}
  - {event: turn, who: ann, rolls: {wound: 18}, expect: [ann.hp is 472]}
  - {event: use, who: ann, effect: infernal wound, rolls: {medicine: 17}, expect: [infernal_wound not in ann.effects]}
  - {event: use_power, who: devil, power: infernal tail, targets: [ann], rolls: {save: 1}}
  - {event: cast, caster: ann, spell: cure wounds, targets: [ann], expect: [infernal_wound not in ann.effects]}
  - {event: attack, attacker: stirge, target: ann, hit: true}
  - {event: attack, attacker: stirge, target: ann, refused: is latched onto ann}
  - {event: attack, attacker: shadow, target: ann, hit: true, rolls: {drained: 4}, expect: [ann.strength is 1]}
  - {event: attack, attacker: shadow, target: ann, hit: true, rolls: {drained: 4}, expect: [ann.status is dead]}
  - {event: attack, attacker: wolf, target: bo, weapon: bite (wolf or hybrid form only), hit: true, rolls: {damage: 5, save: 1}}
  - {event: damage, target: bo, amount: 15, expect: [bo.hp is 10, 'bo.side is "monsters"', bo.status is fighting]}
