title: One who is charmed picks another foe
cast:
  imp: {max_hp: 1, ac: 10}
  orc: {max_hp: 99, ac: 10}
  ann: {hero: yes, max_hp: 20, ac: 10, targeting: first, items: [wand of magic missiles]}
events:
  - {event: condition, target: ann, condition: charmed, source: imp}
  # Two charges make four darts.
  - {event: use, who: ann, item: wand of magic missiles, amount: 2, rolls: {damage: [2, 2, 2, 2]}, expect: [orc.hp is 91, "item_uses_left(ann, wand_of_magic_missiles) is 5"]}
