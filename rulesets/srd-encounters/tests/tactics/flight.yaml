title: A flyer keeps to the air until it closes in
cast:
  ann: {from: fighter-1, max_hp: 200}
  bo: {hero: yes, max_hp: 200, ac: 10, attacks: [mace]}
  ilsa: {from: wizard-3, max_hp: 150, spells: [web], attacks: []}
  dragon: {from: young-green-dragon, targeting: weakest}
events:
  - {event: auto_turn, who: dragon, rolls: {caught: 3}, expect: [aloft(dragon)]}
  # Ann throws a javelin, for 1d6 + 3. Bo and the web cannot reach.
  - {event: auto_turn, who: ann, rolls: {to_hit: 15, damage: {faces: [6]}}, expect: [dragon.hp is 127]}
  - {event: auto_turn, who: bo, expect: [dodging in bo.conditions]}
  - {event: auto_turn, who: ilsa, expect: ['ilsa.spell_slots is [4, 2]']}
  # It flies over the front rank, and is then within reach.
  - {event: override, id: ilsa, hp: 100}
  - {event: condition, target: ilsa, condition: dodging, ends: yes}
  - event: auto_turn
    who: dragon
    rolls: {recharge: 1, to_hit: [1, 1, 19], damage: 10}
    expect: [ilsa.hp is 90, not aloft(dragon)]
  - {event: auto_turn, who: bo, rolls: {to_hit: 19, damage: 6}, expect: [dragon.hp is 121]}
  - {event: fight_ends, expect: [aloft(dragon)]}
  # Burning Hands falls short. To beat its wings at anyone, a dragon has to come down.
  - {event: override, id: ilsa, spells: [burning hands]}
  - {event: auto_turn, who: ilsa, expect: ['ilsa.spell_slots is [4, 2]']}
  - {event: enter, id: elder, from: adult-red-dragon, expect: [aloft(elder)]}
  - {event: use_power, who: elder, power: wing attack, targets: [ann], expect: [not aloft(elder)]}
  - {event: leave, id: elder}
  # One with nothing but claws has to come down to use them.
  - {event: enter, id: eagle, from: giant-eagle, expect: [can_fly(eagle), not aloft(eagle)]}
  # A Multiattack that cannot reach gives way to a crossbow.
  - {event: leave, id: eagle}
  - {event: enter, id: veteran, from: veteran, side: heroes}
  - {event: auto_turn, who: veteran, rolls: {to_hit: 19, damage: {faces: [10]}}, expect: [dragon.hp is 110]}
