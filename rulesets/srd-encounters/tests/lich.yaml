title: A lich's cantrip, and a unicorn's healing
cast:
  ann: {hero: yes, max_hp: 99, ac: 10}
  unicorn: {from: unicorn, side: heroes, rank: back}
  lich: {from: lich, targeting: first}
events:
  # Ray of Frost is 4d8 for a caster of level 18.
  - event: use_power
    who: lich
    power: cantrip
    rolls: {to_hit: 2, damage: 32}
    expect:
      - ann.hp is 67
  - {event: damage, target: ann, amount: 67}
  # 2d8 + 2
  - {event: override, id: lich, legendary_uses: 0}
  - event: auto_turn
    who: unicorn
    rolls: {healing: 18}
    expect:
      - ann.hp is 18
  # An innate spell takes no slot, and this one comes once a day.
  - {event: cast, caster: unicorn, spell: entangle}
  - {event: cast, caster: unicorn, spell: entangle, refused: no spell slot}
