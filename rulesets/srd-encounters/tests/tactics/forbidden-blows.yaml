title: A plan that rules out the fist does not turn a flurry into blows of the staff
cast:
  lin: {from: monk-2}
  ogre: {from: ogre}
plans:
  lin: [{never: unarmed strike}]
events:
  - {event: auto_turn, who: lin, rolls: {to_hit: 19, damage: 5}, expect: [ogre.hp is 54]}
