title: One who has lost a quarter is in danger if a round's usual blows would drop it
cast:
  ann: {hero: yes, max_hp: 400, hp: 301, ac: 10}
  # It is reckoned to deal half of 600.
  titan: {max_hp: 99, ac: 10, attacks: [{name: fist, to_hit: 4, damage: 600}]}
events:
  - {event: time_passes, rounds: 1, expect: [not in_danger(ann)]}
  - {event: damage, target: ann, amount: 1, expect: [threat_of(titan) is 30000, in_danger(ann)]}
  - {event: override, id: ann, max_hp: 404, hp: 301, expect: [not in_danger(ann)]}
  - {event: override, id: ann, max_hp: 399, hp: 300, expect: [not in_danger(ann)]}
  # The bloodied are in danger from half as much.
  - {event: override, id: ann, max_hp: 1300, hp: 600, expect: [in_danger(ann)]}
  - {event: heal, target: ann, amount: 1, expect: [not in_danger(ann)]}
