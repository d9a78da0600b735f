title: A shove or a grapple calls for a save
cast:
  ann: {from: fighter-1}
  bo: {max_hp: 30, ac: 10, hero: true}
  orc: {max_hp: 500, ac: 10, dexterity: 14, attacks: [club]}
events:
  # The DC is 8 + 2 + 3, and the orc saves with its +2 in Dexterity.
  - {event: shove, who: ann, target: orc, rolls: {save: 11}, expect: [prone not in orc.conditions]}
  - {event: shove, who: ann, target: orc, rolls: {save: 10}, expect: [prone in orc.conditions]}
  - {event: condition, target: orc, condition: prone, ends: true}
  - {event: grapple, who: ann, target: orc, rolls: {save: 10}, expect: [grappled in orc.conditions]}
  # It has disadvantage against anyone but its grappler, whom it goes for.
  - {event: attack, attacker: orc, target: bo, rolls: {to_hit: {faces: [19, 2]}}, expect: [bo.hp is 30]}
  - {event: auto_turn, who: orc, rolls: {to_hit: {faces: [19]}, damage: 2}, expect: [ann.hp is 10]}
  - {event: escape, who: orc, rolls: {escape: 10}, expect: [grappled in orc.conditions]}
  - {event: escape, who: orc, rolls: {escape: 11}, expect: [grappled not in orc.conditions]}
