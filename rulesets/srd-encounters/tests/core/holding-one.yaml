title: A grip that holds one at a time, and cannot miss that one
cast:
  ann: {hero: yes, max_hp: 20, ac: 30}
  bo: {hero: yes, max_hp: 20, ac: 30}
  eel:
    max_hp: 20
    ac: 10
    attacks: [{name: coil, damage: 1, to_hit: 0, sure_hit_on_held: yes, on_hit: [{conditions: [grappled], escape_dc: 10, max_held: 1}]}, mace]
events:
  - {event: attack, attacker: eel, target: ann, rolls: {to_hit: 2}, expect: ann.hp is 20}
  - {event: attack, attacker: eel, target: ann, hit: yes}
  - {event: attack, attacker: eel, target: ann, expect: ann.hp is 18}
  - {event: attack, attacker: eel, target: ann, weapon: mace, rolls: {to_hit: 2}, expect: ann.hp is 18}
  - {event: damage, target: ann, amount: 40}
  - {event: attack, attacker: eel, target: bo, hit: yes, expect: grappled in bo.conditions}
