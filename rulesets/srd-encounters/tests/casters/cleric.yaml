title: A high priest heals, destroys and prays
cast:
  maeve: {classes: [cleric-17], wisdom: 20, hp: 10, spells: [cure wounds]}
  ode: {classes: [cleric-11], subclass: life domain}
  saint: {classes: [cleric-20], subclass: war}
  ann: {hero: yes, max_hp: 99, hp: 1, ac: 10}
  ghast: {max_hp: 30, ac: 10, type: undead, challenge: "2"}
  wight: {max_hp: 30, ac: 10, type: undead, challenge: "3"}
  wraith: {max_hp: 30, ac: 10, type: undead, challenge: "5"}
events:
  # 2d8 at their highest, 5 for Wisdom and 2 + 2 for Disciple of Life. Maeve regains 2 + 2.
  - event: cast
    caster: maeve
    spell: cure wounds
    slot: 2
    targets: [ann]
    expect:
      - ann.hp is 26 and maeve.hp is 14
  - {event: cast, caster: maeve, spell: cure wounds, targets: [maeve], expect: [maeve.hp is 30]}
  - event: turn_undead
    who: ode
    targets: [ghast, wight]
    rolls: {save: [1, 1]}
    expect:
      - ghast.status is dead and turned in wight.conditions
  - event: turn_undead
    who: saint
    targets: [wight, wraith]
    rolls: {save: [1, 1]}
    expect:
      - wight.status is dead and turned in wraith.conditions
  - {event: preserve_life, who: saint, refused: does not have preserve life}
  - {event: use, who: ode, feature: divine intervention, rolls: {plea: 12}, expect: [count(ode.effects) is 0]}
  - {event: use, who: maeve, feature: divine intervention, rolls: {plea: 17}, expect: [answered in maeve.effects]}
  - {event: use, who: saint, feature: divine intervention, expect: [answered in saint.effects]}
  - {event: long_rest, who: maeve}
  - {event: time_passes, days: 6}
  - {event: use, who: maeve, feature: divine intervention, refused: within seven days}
  - {event: time_passes, days: 1, expect: [answered not in maeve.effects]}
  # Divine Strike is for her own turns: 1d6, and then 1d6 and 2d8.
  - {event: roll_initiative}
  - {event: attack, attacker: maeve, target: wraith, weapon: mace, hit: yes, rolls: {damage: 1}, expect: [wraith.hp is 29]}
  - {event: turn, who: maeve}
  - event: attack
    attacker: maeve
    target: wraith
    weapon: mace
    hit: yes
    rolls: {damage: 1, extra_damage: 16}
    expect: [wraith.hp is 12]
