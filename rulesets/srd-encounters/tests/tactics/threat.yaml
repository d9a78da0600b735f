title: Heroes go for the foe who does most harm for the blows that it takes
cast:
  ann: {hero: yes, max_hp: 99, ac: 10, attacks: [{name: axe, to_hit: 5, damage: 1, type: slashing}]}
  mule: {max_hp: 10, ac: 10}
  orc: {from: orc, count: 2}
events:
  - {event: override, id: orc1, ac: 20}
  - {event: auto_turn, who: ann, rolls: {to_hit: 19}, expect: [orc2.hp is 14]}
  - {event: override, id: orc2, resistances: [slashing]}
  - {event: override, id: orc1, ac: 13}
  - {event: auto_turn, who: ann, rolls: {to_hit: 19}, expect: [orc1.hp is 14]}
  - {event: override, id: ann, targeting: weakest}
  - {event: auto_turn, who: ann, rolls: {to_hit: 19}, expect: [mule.hp is 9]}
