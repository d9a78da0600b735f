title: Whom a creature goes for
cast:
  tank: {hero: yes, max_hp: 50, ac: 10}
  squire: {hero: yes, max_hp: 40, ac: 10}
  mage: {hero: yes, max_hp: 30, ac: 10, rank: back}
  orc: {max_hp: 9, ac: 10, attacks: [{name: axe, to_hit: 30, damage: 1}], targeting: weakest}
  archer:
    max_hp: 9
    ac: 10
    attacks: [{name: bow, to_hit: 30, damage: 1, type: piercing, ranged: yes}]
    targeting: back_rank
events:
  - event: auto_turn
    who: orc
    rolls: {to_hit: 2}
    expect:
      - squire.hp is 39
  - event: auto_turn
    who: archer
    rolls: {to_hit: 2}
    expect:
      - mage.hp is 29
  - {event: override, id: mage, immunities: [piercing]}
  - {event: override, id: archer, targeting: strongest}
  - event: auto_turn
    who: archer
    rolls: {to_hit: 2}
    expect:
      - tank.hp is 49
  # Two can hold off four, and not five.
  - {event: enter, id: rat, max_hp: 1, ac: 10, count: 3}
  - event: auto_turn
    who: orc
    rolls: {to_hit: 2}
    expect:
      - squire.hp is 38
  - {event: enter, id: bat, max_hp: 1, ac: 10}
  - event: auto_turn
    who: orc
    rolls: {to_hit: 2}
    expect:
      - mage.hp is 28
  - {event: condition, target: orc, condition: charmed, source: mage}
  - event: auto_turn
    who: orc
    rolls: {to_hit: 2}
    expect:
      - squire.hp is 37
  - {event: damage, target: tank, amount: 49}
  - {event: override, id: orc, targeting: ruthless}
  - event: auto_turn
    who: orc
    rolls: {to_hit: 2}
    expect:
      - tank.failed_saves is 2
  # It will not turn a power on its charmer either.
  - {event: override, id: tank, status: dead}
  - {event: override, id: squire, status: dead}
  - {event: override, id: orc, powers: [{name: spit, effects: [{damage: 9}]}]}
  - event: auto_turn
    who: orc
    expect:
      - mage.hp is 28
