title: Shoving, grappling and the Grappler feat
cast:
  ann: {classes: [fighter-5], strength: 16, attacks: [longsword], feats: [grappler], spending: never}
  orc: {max_hp: 200, ac: 10, dexterity: 14}
  giant: {max_hp: 300, ac: 10, size: huge}
events:
  - {event: shove, who: ann, target: giant, refused: more than one size larger}
  - {event: shove, who: ann, target: ann, refused: someone else}
  # She has + 6 and the orc + 2. A tie changes nothing.
  - {event: shove, who: ann, target: orc, rolls: {athletics: 6, resist: 10}, expect: [prone not in orc.conditions]}
  - {event: grapple, who: ann, target: orc, rolls: {athletics: 6, resist: 10}, expect: [grappled not in orc.conditions]}
  - {event: use, who: ann, feature: grappler, target: orc, refused: does not have hold}
  # The grab takes the first of her two attacks, and the second has advantage.
  - event: auto_turn
    who: ann
    rolls: {athletics: 7, resist: 10, to_hit: {faces: [1, 10]}, damage: {faces: [1]}}
    expect: [grappled in orc.conditions, orc.hp is 196, orc.speed is 0]
  - {event: grapple, who: ann, target: orc, refused: already}
  - {event: use, who: ann, feature: grappler, target: orc, rolls: {athletics: 1, resist: 10}, expect: [restrained not in orc.conditions]}
  - event: use
    who: ann
    feature: grappler
    target: orc
    rolls: {athletics: 7, resist: 10}
    expect: [restrained in orc.conditions, restrained in ann.conditions]
  - {event: escape, who: orc, rolls: {athletics: 6, resist: 10}, expect: [grappled in orc.conditions]}
  - event: escape
    who: orc
    rolls: {athletics: 5, resist: 10}
    expect: [count(orc.conditions) is 0, count(ann.conditions) is 0]
  - {event: condition, target: orc, condition: stunned}
  - {event: roll_initiative, rolls: {initiative: [20, 1, 1]}}
  - {event: next_turn}
  - {event: shove, who: ann, target: orc, expect: [prone in orc.conditions]}
  - {event: grapple, who: ann, target: orc, expect: [grappled in orc.conditions]}
  - {event: attack, attacker: ann, target: orc, refused: no action left}
  - {event: damage, target: orc, amount: 200}
  - {event: shove, who: ann, target: orc, refused: is dead}
