title: The woken are prone until they stand
cast:
  ann: {hero: yes, max_hp: 10, ac: 10, attacks: [mace]}
  orc: {max_hp: 99, ac: 10}
events:
  - {event: stand_up, who: ann, refused: not prone}
  - {event: damage, target: ann, amount: 10}
  - event: heal
    target: ann
    amount: 3
    expect:
      - prone in ann.conditions
  - {event: condition, target: ann, condition: grappled}
  - {event: stand_up, who: ann, refused: held fast}
  - {event: condition, target: ann, condition: grappled, ends: yes}
  - event: auto_turn
    who: ann
    rolls: {to_hit: {faces: [8]}, damage: 6}
    expect:
      - prone not in ann.conditions
      - orc.hp is 93
