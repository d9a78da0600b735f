title: What the newer stat blocks' powers do
cast:
  ann: {max_hp: 500, ac: 10, hero: true, size: huge}
  bo: {max_hp: 20, ac: 10, hero: true}
  cy: {max_hp: 20, ac: 10, hero: true}
  di: {max_hp: 20, ac: 10, hero: true}
  ape: {from: giant-ape}
  solar: {from: solar}
  hag: {from: sea-hag, auras: []}
  incubus: {from: incubus}
  succubus: {from: succubus}
  giant: {from: frost-giant}
  dog: {from: blink-dog}
  dragon: {from: adult-blue-dragon}
events:
  - {event: use_power, who: ape, power: boulder toss, targets: [ann], rolls: {damage: 20, save: 1},
    expect: [ann.hp is 480, prone not in ann.conditions]}
  - {event: use_power, who: solar, power: slaying bow, targets: [bo], rolls: {save: 1}, expect: [bo.status is dead]}
  - {event: use_power, who: hag, power: death glare, targets: [cy], rolls: {save: 1}, expect: [cy.status is dying]}
  - {event: use_power, who: incubus, power: nightmare, targets: [di], rolls: {save: 1},
    expect: [unconscious in di.conditions, di.hp is 20]}
  - {event: use_power, who: succubus, power: draining kiss, targets: [ann], rolls: {damage: 20, save: 20},
    expect: [ann.max_hp is 490]}
  - {event: use_power, who: giant, power: war cry, targets: [giant], rolls: {temp_hp: 25},
    expect: [giant.temp_hp is 25, emboldened in giant.conditions]}
  - {event: condition, target: dog, condition: grappled, source: ann, escape_dc: 30}
  - {event: use_power, who: dog, power: teleport, expect: [grappled not in dog.conditions]}
  # Sonic Boom casts Shatter, once in a round.
  - {event: use_power, who: dragon, power: sonic boom, targets: [ann], rolls: {damage: 24, save: 1},
    expect: [ann.hp is 446]}
  - {event: use_power, who: dragon, power: sonic boom, targets: [ann], refused: used up}
  - {event: turn, who: dragon, expect: ['"sonic boom" not in dragon.recharging']}
