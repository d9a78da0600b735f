title: A ward, a fuse and a crowd
rules: variant.house
with: [srd-encounters, ./omens]
seed: 11
cast:
  mara: {from: fighter-3, name: Mara}
  ilsa: {from: wizard-3, name: Ilsa}
  goblin: {from: goblin, count: 3}
events:
  - {event: ward, who: ilsa, expect: [ilsa.ac is 14, ilsa.omens is 1]}
  - {event: damage, target: goblin2, amount: 1d4, rolls: {amount: 3}}
  - {event: light_fuse, target: goblin3}
  - {event: volley, attacker: mara, expect: [mood is alert]}
  - {event: fight, expect: ['winner is "heroes"']}
  - {event: leave, id: goblin, expect: [departures is 3]}
  - event: short_rest
