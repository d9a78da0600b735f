title: What drains and feeds goes by the damage dealt
cast:
  ann: {hero: yes, max_hp: 20, ac: 10}
  troll: {max_hp: 1, ac: 10, traits: [rises again]}
  bat:
    max_hp: 20
    hp: 10
    ac: 10
    attacks: [{name: bite, damage: 2, to_hit: 0, on_hit: [{save: constitution, feeds: yes}]}]
    powers:
      - {name: stare, effects: [{drains: yes, feeds: yes}]}
      - {name: sip, effects: [{damage: 1, drains: yes, feeds: yes}]}
      - {name: gulp, effects: [{save: constitution, damage: 4, half: yes, feeds: yes}]}
events:
  - {event: use_power, who: bat, power: stare, targets: [ann], expect: [ann.max_hp is 20, bat.hp is 10]}
  - {event: use_power, who: bat, power: sip, targets: [ann], expect: [ann.max_hp is 19, bat.hp is 11]}
  - {event: use_power, who: bat, power: gulp, targets: [ann], rolls: {save: 10}, expect: bat.hp is 13}
  - {event: attack, attacker: bat, target: ann, hit: yes, rolls: {save: 10}, expect: bat.hp is 13}
  - {event: use_power, who: bat, power: sip, targets: [troll], expect: troll.status is dead}
  - {times: 2, repeat: [{event: long_rest, who: ann, expect: ann.max_hp is 20}]}
