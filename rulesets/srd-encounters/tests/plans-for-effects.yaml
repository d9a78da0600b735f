title: A plan uses what a spell has left behind, and rules a spell and a weapon out
seed: 1
cast:
  fern: {from: druid-1, spells: [goodberry, healing word]}
  ann: {from: fighter-1}
  bear: {from: brown bear}
plans:
  fern:
    - {never: healing word}
    - {use: goodberries, when: friend_down}
  bear:
    - {never: claws}
events:
  - {event: cast, caster: fern, spell: goodberry}
  - {event: damage, target: ann, amount: 12}
  - {event: auto_turn, who: fern, expect: [ann.hp is 1, "fern.spell_slots[1] is 1"]}
  - {event: override, id: ann, max_hp: 50, hp: 50}
  - {event: override, id: bear, targeting: strongest}
  - {event: auto_turn, who: bear, rolls: {to_hit: [19, 19], damage: [5, 5]}, expect: [ann.hp is 40]}
