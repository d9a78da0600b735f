title: What the table says of position, first aid, and harm that the rules do not list
cast:
  zoe: {from: rogue-7, initiative: 20}
  ann: {from: fighter-1, initiative: 1, hp: 0, status: dying}
  wolf: {from: wolf, max_hp: 300, initiative: 5}
  hob: {from: hobgoblin, initiative: 4}
events:
  - {event: next_turn}
  - {event: stabilise, healer: zoe, target: wolf, refused: is not dying}
  - {event: stabilise, healer: zoe, target: ann, rolls: {medicine: 1}}
  - {event: stabilise, healer: zoe, target: ann, refused: no action left}
  - {event: stabilise, healer: zoe, target: wolf, using: free}
  - {event: stabilise, target: ann, using: action, expect: [ann.status is stable]}
  - {event: attack, attacker: zoe, target: wolf, using: free, ask_position: yes, hit: yes}
  - {event: attack, attacker: zoe, target: wolf, using: free, ask_position: yes, hit: yes, disadvantage: yes}
  - {event: attack, attacker: zoe, target: wolf, weapon: club, using: free, ask_position: yes, hit: yes}
  - event: attack
    attacker: zoe
    target: wolf
    using: free
    ask_position: yes
    hit: yes
    answers: {friend_at_hand: yes}
  - {event: attack, attacker: wolf, target: zoe, ask_position: yes, rolls: {to_hit: 1}}
  - {event: attack, attacker: wolf, target: zoe, ask_position: yes, rolls: {to_hit: 1}, answers: {friend_at_hand: no}}
  - {event: attack, attacker: wolf, target: zoe, ask_position: yes, advantage: yes, rolls: {to_hit: 1}}
  - {event: attack, attacker: hob, target: wolf, ask_position: yes, hit: yes, answers: {friend_at_hand: no}}
  - {event: attack, attacker: hob, target: wolf, ask_position: yes, hit: yes}
  - event: inflict
    amount: 2d6
    targets: [zoe, wolf]
    type: fire
    source: hob
    save: dexterity
    dc: 10
    rolls: {damage: 8, save: [15, 15]}
    expect: [zoe.hp is zoe.max_hp]
  - {event: inflict, amount: 3, targets: [wolf]}
