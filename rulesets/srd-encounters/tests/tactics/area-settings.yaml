title: An area can be made to catch one fewer, every time
settings: {extra_in_area: -1, area_spread: 0}
cast:
  guard: {hero: yes, max_hp: 99, ac: 10, count: 4}
  dragon: {from: young-green-dragon}
events:
  - {event: auto_turn, who: dragon, expect: ['count([c for c in every creature where c.hp < c.max_hp]) is 2']}
