title: A snake keeps to the one whom it holds, and a drow's poison puts to sleep
cast:
  snake: {from: giant-constrictor-snake, targeting: first, attacks: [{name: coil, to_hit: 6, damage: 1, busy_while_holding: yes,
    on_hit: [{conditions: [grappled], escape_dc: 16, max_held: 1}]}]}
  drow: {from: drow}
  ann: {hero: yes, max_hp: 99, ac: 10}
  bo: {hero: yes, max_hp: 99, ac: 10}
  troll: {from: troll}
  ilsa: {from: wizard-1}
events:
  - {event: attack, attacker: snake, target: bo, hit: yes}
  - {event: auto_turn, who: snake, rolls: {to_hit: 15}, expect: [ann.hp is 99, bo.hp is 97]}
  # DC 13, failed by 5.
  - event: attack
    attacker: drow
    target: ann
    weapon: hand crossbow
    hit: yes
    rolls: {save: 8}
    expect: [poisoned in ann.conditions, unconscious in ann.conditions]
  - {event: damage, target: ann, amount: 1, expect: [poisoned in ann.conditions, unconscious not in ann.conditions]}
  - {event: leave, id: snake}
  - {event: leave, id: drow}
  # One who has fire makes sure of a troll.
  - {event: roll_initiative}
  - {event: damage, target: troll, amount: 84, source: ann}
  - {event: fight_ends, expect: [troll.status is dead]}
