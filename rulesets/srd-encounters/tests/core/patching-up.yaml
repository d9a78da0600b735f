title: Between fights, each heals those whom it can, and only the bloodied winners
rules: ../homebrew.house
cast:
  ann:
    hero: yes
    max_hp: 9
    ac: 10
    features: [{name: salve, at: friend, healing: 1}, {name: grit, healing: 1}]
    items: [{name: tonic, at: friend, healing: 1}, {name: flask, healing: 1}, {name: rope, at: friend}]
    spells: [{name: balm, healing: 1, plus_modifier: no, targets: 3}]
    spell_slots: [2]
  bo: {hero: yes, max_hp: 9, hp: 1, ac: 10, features: [telltale], items: [{name: flask, healing: 1}]}
  orc: {max_hp: 9, hp: 1, ac: 10}
events:
  - {event: override, id: orc, beaten: yes}
  - {event: fight_ends, tend_the_fallen: yes}
  - {event: override, id: orc, beaten: no}
  - {event: short_rest, expect: [bo.hp is 5, orc.hp is 1, not autopilot]}
