title: Attacks on one who is hidden have disadvantage
cast:
  imp: {max_hp: 20, ac: 10, hidden: yes, hides: 4}
  ann: {hero: yes, max_hp: 20, ac: 10}
  bo: {hero: yes, max_hp: 20, ac: 10, features: [{name: keen ears, fights_blind: yes}]}
events:
  - {event: attack, attacker: ann, target: imp, rolls: {to_hit: {faces: [19, 2]}}, expect: [imp.hp is 20, hides_quickly(imp)]}
  - {event: attack, attacker: bo, target: imp, rolls: {to_hit: {faces: [2]}}}
