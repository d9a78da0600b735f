title: Who gains by a rest
cast:
  ann: {hero: yes, max_hp: 20, hp: 16, ac: 10, hit_dice: 2, constitution: 2, conditions: [prone], beaten: yes}
  bo: {hero: yes, max_hp: 20, hp: 1, ac: 10, hit_dice: 1, status: fled}
  orc: {max_hp: 20, hp: 1, ac: 10, hit_dice: 1, beaten: yes}
events:
  # Half a d8 would go to waste.
  - {event: short_rest, expect: [ann.hit_dice is 2, count(ann.conditions) is 0, bo.hp is 1, orc.hp is 1]}
  - {event: override, id: ann, hp: 1}
  # 1 - 4 heals nothing.
  - {event: short_rest, rolls: {hit_die: [1, 1]}, expect: [ann.hp is 1, ann.hit_dice is 0]}
  - {event: long_rest, expect: [ann.hp is 20, ann.hit_dice is 1, not ann.beaten, bo.hp is 1, orc.hp is 1]}
  - {event: long_rest, who: orc, expect: [orc.hp is 20, orc.beaten]}
  - {event: enter, id: cy, classes: [fighter-1], hit_dice: 0, expect: cy.max_hit_dice is 1}
