title: Powers that heal, attack, or use another
cast:
  ann: {hero: yes, max_hp: 99, ac: 10}
  eel:
    max_hp: 20
    hp: 10
    ac: 10
    spells: [sacred flame]
    attacks: [{name: bite, damage: 1, to_hit: 0, on_hit: [{damage: 10}]}]
    powers:
      - {name: mend, healing: 3}
      - {name: snap, attack: bite}
      - {name: maul, attack: bite, effects: [{damage: 2}]}
      - {name: puff, effects: [{damage: 4}]}
      - {name: huff, attack: puff, effects: [{damage: 20}]}
events:
  - {event: use_power, who: eel, power: mend, expect: eel.hp is 13}
  - {event: use_power, who: eel, power: snap, targets: [ann], rolls: {to_hit: 10}, expect: ann.hp is 88}
  # Its own effects take the place of the bite's.
  - {event: use_power, who: eel, power: maul, targets: [ann], rolls: {to_hit: 10}, expect: ann.hp is 85}
  - {event: use_power, who: eel, power: huff, targets: [ann], expect: ann.hp is 81}
