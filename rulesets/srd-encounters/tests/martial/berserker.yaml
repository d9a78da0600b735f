title: Frenzy, Mindless Rage, Intimidating Presence and Retaliation
cast:
  ulf: {from: barbarian-14}
  orc: {max_hp: 500, ac: 10, attacks: [mace]}
events:
  - {event: condition, target: ulf, condition: charmed}
  - {event: condition, target: ulf, condition: frightened, rounds: 5, source: orc}
  # The frenzy takes this turn's bonus action. Each hit is 1d12 + 5 + 3.
  - event: auto_turn
    who: ulf
    rolls: {to_hit: [{faces: [1, 5]}, {faces: [1, 5]}], damage: [{faces: [2]}, {faces: [2]}]}
    expect: [orc.hp is 480, ulf.rages is 4, charmed not in ulf.conditions, frightened not in ulf.conditions]
  - {event: condition, target: ulf, condition: frightened, expect: [frightened not in ulf.conditions]}
  # Three attacks. The last is critical: 2d12, two more d12 and 8.
  - event: auto_turn
    who: ulf
    rolls:
      to_hit: [{faces: [1, 1]}, {faces: [1, 1]}, {faces: [1, 20]}]
      brutal: {faces: [3, 4]}
      damage: {faces: [1, 1]}
    expect: [orc.hp is 463]
  - {event: attack, attacker: orc, target: ulf, hit: yes, rolls: {damage: 4}, answers: {strike_back: hold}}
  - event: attack
    attacker: orc
    target: ulf
    hit: yes
    rolls: {to_hit: 10, damage: [4, {faces: [2]}]}
    expect: [orc.hp is 453, ulf.hp is ulf.max_hp - 4]
  - {event: use, who: ulf, effect: frenzied, target: orc, rolls: {to_hit: 10, damage: {faces: [2]}}, expect: [orc.hp is 443]}
  - event: condition
    target: ulf
    condition: raging
    ends: yes
    expect: [ulf.exhaustion is 1, charmed in ulf.conditions, frightened in ulf.conditions]
  # The DC is 8 + 5 + 0. Keeping it up allows no save.
  - {event: use, who: ulf, feature: intimidating presence, target: orc, rolls: {save: 12}, expect: [frightened in orc.conditions]}
  - {event: turn, who: ulf}
  - {event: use, who: ulf, feature: intimidating presence, target: orc}
  - {event: turn, who: orc, expect: [frightened in orc.conditions]}
  - {event: leave, id: orc}
  - {event: enter, id: golem, max_hp: 50, ac: 10, immunities: [slashing, piercing]}
  - {event: override, id: ulf, spending: never}
  - {event: auto_turn, who: ulf, rolls: {save: 13}, expect: [frightened not in golem.conditions]}
