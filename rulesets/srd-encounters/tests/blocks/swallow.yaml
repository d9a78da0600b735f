# SRD 5.1, Purple Worm.
title: Enough damage from inside, in one turn, makes a monster spit out all that it has swallowed
cast:
  ann: {hero: yes, max_hp: 99, ac: 10}
  bo: {hero: yes, max_hp: 99, ac: 10}
  eel: {max_hp: 99, ac: 10}
  worm:
    max_hp: 99
    ac: 10
    powers:
      - {name: gulp, effects: [{save: dexterity, conditions: [blinded], ongoing: 1, regurgitates_at: 5, regurgitate_dc: 12}]}
events:
  - {event: condition, target: ann, condition: grappled, source: worm}
  - {event: condition, target: ann, condition: deafened, source: worm}
  - {event: condition, target: ann, condition: grappled, source: eel}
  - {event: condition, target: eel, condition: deafened, source: worm}
  - event: use_power
    who: worm
    power: gulp
    targets: [ann, bo]
    rolls: {save: [1, 1]}
    expect:
      - not grapples(worm, ann) and grapples(eel, ann) and deafened in ann.conditions
      - ann.effects["swallowed"].out_of_reach
  - {event: turn, who: ann}
  - {event: damage, target: eel, amount: 9, source: ann}
  - {event: damage, target: worm, amount: 4, source: ann}
  - {event: turn, who: ann}
  - {event: damage, target: worm, amount: 4, source: ann}
  - {event: turn, who: ann}
  - {event: damage, target: worm, amount: 5, source: ann}
  - {event: turn, who: ann, rolls: {save: 12}, expect: swallowed in ann.effects}
  - {event: damage, target: worm, amount: 5, source: ann}
  - {event: turn, who: ann, rolls: {save: 11}, expect: [swallowed not in ann.effects + bo.effects, prone in ann.conditions, prone in bo.conditions]}
