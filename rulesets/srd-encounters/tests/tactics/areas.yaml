title: An area is aimed at the foe who matters, and catches more or fewer
cast:
  ilsa: {hero: yes, max_hp: 30, ac: 10, spell_dc: 30, spells: [fireball], spell_slots: [0, 0, 9]}
  imp: {max_hp: 300, ac: 10, immunities: [fire], count: 2}
  rat: {max_hp: 2, ac: 10, count: 8}
  chief: {max_hp: 300, ac: 10, rank: back}
events:
  - event: auto_turn
    who: ilsa
    rolls: {caught: 3, damage: 30}
    expect: [chief.hp is 270, 'count([c for c in every creature where c.status is dead]) is 2']
  - event: auto_turn
    who: ilsa
    rolls: {caught: 5, damage: 30}
    expect: [chief.hp is 240, 'count([c for c in every creature where c.status is dead]) is 6']
