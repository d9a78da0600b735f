title: With no figure for it, nothing makes a monster spit, until it dies
cast:
  ann: {hero: yes, max_hp: 99, ac: 10}
  bo: {hero: yes, max_hp: 1, ac: 10}
  toad:
    max_hp: 20
    ac: 10
    powers:
      - {name: gulp, effects: [{conditions: [blinded], ongoing: 1, rounds: 10}]}
      - {name: slime, effects: [{conditions: [poisoned], ongoing: 1}]}
events:
  - {event: use_power, who: toad, power: slime, targets: [ann], expect: [swallowed not in ann.effects, "toad.powers[1].effects[1].regurgitate_dc is 10"]}
  - {event: use_power, who: toad, power: gulp, targets: [ann, bo]}
  - {event: damage, target: bo, amount: 1}
  - {event: turn, who: ann}
  - {event: damage, target: toad, amount: 19, source: ann}
  - {event: turn, who: ann}
  - {event: damage, target: toad, amount: 1, source: ann, expect: [swallowed not in ann.effects, prone not in bo.conditions]}
