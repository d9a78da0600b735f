title: Without a time, a save or an escape, an effect ends with its source
cast:
  ann: {hero: yes, max_hp: 20, ac: 10}
  imp: {max_hp: 1, ac: 10}
  orc: {max_hp: 1, ac: 10}
  troll: {max_hp: 1, ac: 10, traits: [rises again]}
events:
  - {event: condition, target: ann, condition: deafened, source: imp, expect: "not grapples(imp, ann)"}
  - {event: condition, target: ann, condition: blinded, source: imp, save: wisdom, dc: 10}
  - {event: condition, target: ann, condition: restrained, source: imp, escape_dc: 10}
  - {event: condition, target: ann, condition: poisoned, source: orc}
  - {event: condition, target: ann, condition: grappled, source: troll, escape_dc: 10, expect: ["grapples(troll, ann)", "not grapples(imp, ann)"]}
  - {event: damage, target: imp, amount: 1, expect: "ann.conditions is [blinded, restrained, poisoned, grappled]"}
  - {event: leave, id: orc, expect: poisoned not in ann.conditions}
  - {event: damage, target: troll, amount: 1, expect: grappled not in ann.conditions}
