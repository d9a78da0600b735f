title: One potion a turn, and the attack as well
seed: 1
cast: {ida: {from: fighter, max_hp: 30, hp: 2, potions: 3}, ogre: {from: ogre}}
events:
  - {event: auto_turn, who: ida, rolls: {to_hit: 2, healing: 4}, expect: [ida.hp is 6, ida.potions is 2]}
  - {event: drink_potion, who: ida, refused: has drunk one this turn}
  - {event: fight_ends}
  - {event: drink_potion, who: ida, rolls: {healing: 10}}
  - {event: drink_potion, who: ida, rolls: {healing: 10}, expect: [ida.hp is 26]}
  - {event: drink_potion, who: ida, refused: has no potion}
