title: The sparing keep their strength until they are behind
cast:
  ulf: {from: barbarian-1, spending: sparingly}
  orc: {max_hp: 14, ac: 10}
events:
  - event: auto_turn
    who: ulf
    rolls: {to_hit: 1}
    expect:
      - ulf.rages is 2
  - {event: damage, target: ulf, amount: 1}
  - event: auto_turn
    who: ulf
    rolls: {to_hit: 1}
    expect:
      - ulf.rages is 1
