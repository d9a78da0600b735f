title: A hydra's heads
cast:
  ann: {max_hp: 500, ac: 10, hero: true}
  hydra: {from: hydra}
events:
  - {event: damage, target: hydra, amount: 30, expect: [hydra.heads is 4, 'count(hydra.multiattack[1]) is 4']}
  - {event: damage, target: hydra, amount: 30, expect: [hydra.heads is 4]}
  - {event: turn, who: hydra}
  - {event: turn, who: ann, expect: [hydra.heads is 6, hydra.hp is hydra.max_hp - 40]}
  - {event: damage, target: hydra, amount: 25, type: fire}
  - {event: turn, who: hydra}
  - {event: turn, who: ann, expect: [hydra.heads is 5]}
  - {event: override, id: hydra, heads: 1}
  - {event: damage, target: hydra, amount: 25, expect: [hydra.status is dead]}
