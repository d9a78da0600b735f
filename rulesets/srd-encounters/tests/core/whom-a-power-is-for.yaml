title: A power that aims itself passes over those to whom it could do nothing
cast:
  ann: {hero: yes, max_hp: 99, ac: 10}
  eel:
    max_hp: 20
    ac: 10
    powers:
      - {name: stamp, only_against: prone_foe, effects: [{damage: 1}]}
      - {name: squeeze, only_against: held_foe, effects: [{damage: 1}]}
      - {name: lash, only_against: unheld_foe, effects: [{damage: 1}]}
      - {name: coil, effects: [{conditions: [grappled], escape_dc: 10}]}
      - {name: gulp, effects: [{damage: 1, up_to_size: tiny}]}
events:
  - {event: use_power, who: eel, power: gulp, expect: "[count(prey_among(eel, p, [ann])) for p in eel.powers] is [0, 0, 1, 1, 0]"}
  - {event: use_power, who: eel, power: coil, expect: "[count(prey_among(eel, p, [ann])) for p in eel.powers] is [0, 1, 0, 0, 0]"}
  - {event: condition, target: ann, condition: prone, expect: "[count(prey_among(eel, p, [ann])) for p in eel.powers] is [1, 1, 0, 0, 0]"}
