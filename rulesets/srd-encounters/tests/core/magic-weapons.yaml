title: A weapon as magical as is usual at each level
cast:
  ann: {hero: yes, max_hp: 9, ac: 10, level: 4, magic_weapon: yes, attacks: [mace]}
  imp: {max_hp: 99, ac: 10, resistances: [bludgeoning unless magical]}
events:
  - {event: attack, attacker: ann, target: imp, hit: yes, rolls: {damage: 6}, expect: imp.hp is 96}
  - {event: override, id: ann, level: 10}
  - {event: attack, attacker: ann, target: imp, hit: yes, rolls: {damage: 7}, expect: imp.hp is 89}
  - {event: override, id: ann, level: 11, expect: "plus_of(ann, ann.attacks[1]) is 2"}
  - {event: override, id: ann, level: 16, expect: "plus_of(ann, ann.attacks[1]) is 2"}
  - {event: override, id: ann, level: 17, expect: "plus_of(ann, ann.attacks[1]) is 3"}
