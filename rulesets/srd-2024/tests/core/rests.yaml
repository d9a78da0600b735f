title: Rests
cast:
  ann: {from: fighter-5, hp: 1, hit_dice: 1, constitution: 6, max_hp: 30, second_winds: 0}
  bo: {from: fighter-5, hp: 0, status: stable, second_winds: 0}
events:
  # A 1 less 2 still heals 1. Bo began at 0, so he gains nothing.
  - {event: short_rest, rolls: {hit_die: 1, hours_out: 4},
    expect: [ann.hp is 2, ann.second_winds is 1, bo.hit_dice is 5, bo.second_winds is 0]}
  - {event: long_rest, expect: [ann.hit_dice is 5, ann.second_winds is 3]}
