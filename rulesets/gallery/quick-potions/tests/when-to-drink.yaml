title: The last potion is drunk at half hit points and no sooner, and never while down
seed: 1
cast: {ida: {from: fighter, max_hp: 30, hp: 16, potions: 1}, ogre: {from: ogre}}
events:
  - {event: auto_turn, who: ida, rolls: {to_hit: 2}, expect: [ida.potions is 1]}
  - {event: auto_turn, who: ogre, rolls: {to_hit: 2}, expect: [ogre.potions is 0]}
  - {event: damage, target: ida, amount: 1}
  - {event: auto_turn, who: ida, rolls: {to_hit: 2, healing: 4}, expect: [ida.hp is 19]}
  - {event: damage, target: ida, amount: 19}
  - {event: drink_potion, who: ida, refused: cannot drink while dying}
