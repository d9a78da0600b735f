title: One power that heals, and is ready, raises a friend
rules: ../homebrew.house
cast:
  deva:
    max_hp: 9
    ac: 10
    powers: [{name: glow}, {name: touch, healing: 1, per_day: 1}, {name: kiss, healing: 2}, {name: hug, healing: 3}]
  elk: {max_hp: 9, hp: 0, status: stable, ac: 10}
events:
  - {event: raise_a_friend, who: deva, expect: elk.hp is 1}
  - {event: override, id: elk, hp: 0, status: stable}
  - {event: raise_a_friend, who: deva, expect: elk.hp is 2}
