title: One who enters transformed has no shape of its own to go back to
cast:
  ann: {hero: yes, max_hp: 9, ac: 10, effects: [transformed]}
events:
  - {event: heal, target: ann, amount: 1, expect: [ann.beast_hp is 0, not can_cast(ann)]}
  - {event: end_wild_shape, who: ann, expect: can_cast(ann)}
