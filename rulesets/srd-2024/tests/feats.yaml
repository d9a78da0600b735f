title: Feats and fighting styles
cast:
  ann: {classes: [fighter-5], strength: 16, attacks: [greatsword], masteries: [], feats: [alert, savage attacker], subclass: other}
  bo: {classes: [fighter-1], strength: 16, attacks: [greatsword], masteries: [], fighting_style: great weapon fighting, feats: [grappler]}
  orc: {max_hp: 500, ac: 10}
events:
  - {event: attack, attacker: ann, target: orc, hit: true, rolls: {savage: 4, savage_again: 9},
    expect: [orc.hp is 488]}
  # The 1 and the 2 count as 3 each.
  - {event: attack, attacker: bo, target: orc, hit: true, rolls: {damage: {faces: [1, 2]}}, expect: [orc.hp is 479]}
  - {event: roll_initiative, rolls: {initiative: [10, 9, 1]}, expect: [ann.initiative is 13]}
  - {event: turn, who: bo}
  - {event: attack, attacker: bo, target: orc, weapon: unarmed strike, hit: true, rolls: {save: 12},
    expect: [orc.hp is 475, grappled in orc.conditions]}
  - {event: attack, attacker: bo, target: orc, using: free, rolls: {to_hit: {faces: [1, 2]}}}
