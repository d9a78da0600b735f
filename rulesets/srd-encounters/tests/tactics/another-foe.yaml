title: Only attacks keep to the foe that a turn began with
cast:
  ann: {hero: yes, max_hp: 20, ac: 10}
  bo: {hero: yes, max_hp: 35, ac: 10}
  beast:
    max_hp: 50
    ac: 10
    targeting: strongest
    attacks: [{name: claw, to_hit: 3, damage: 1}]
    features: [&glare {name: glare, takes: free, at: foe}]
events:
  - {event: turn, who: beast}
  - {event: attack, attacker: beast, target: ann, hit: yes}
  - {event: use, who: beast, feature: *glare}
