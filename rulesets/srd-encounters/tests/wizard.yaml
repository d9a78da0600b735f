title: A wizard spends a slot only where it pays
cast:
  ilsa: {from: wizard-10, spells: [fire bolt, scorching ray, fireball, acid splash],
    spell_slots: [4, 3, 3]}
  orc: {max_hp: 30, ac: 10, count: 4}
events:
  # Empowered Evocation: 8d6 + 5.
  - event: auto_turn
    who: ilsa
    rolls: {caught: 4, damage: 53, save: [1, 1, 17, 17]}
    expect:
      - orc2.status is dead and orc3.hp is 4
      - ilsa.spell_slots is [4, 3, 2]
  - {event: leave, id: orc4}
  # Potent Cantrip: half on a save.
  - event: cast
    caster: ilsa
    spell: acid splash
    targets: [orc3]
    rolls: {damage: 3, save: 20}
    expect:
      - orc3.hp is 3
  - event: auto_turn
    who: ilsa
    rolls: {to_hit: 1}
    expect:
      - ilsa.spell_slots is [4, 3, 2]
  # The rays that are left go to another foe, until there is none.
  - {event: enter, id: ogre, max_hp: 24, ac: 10}
  - {event: override, id: ilsa, spells: [scorching ray], attacks: []}
  - {event: override, id: orc3, hp: 12}
  - {event: override, id: ogre, hp: 12}
  - event: auto_turn
    who: ilsa
    rolls: {to_hit: [5, 5], damage: [12, 12]}
    expect:
      - fight_over
