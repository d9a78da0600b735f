title: A warlock blasts in order to hurl, and the other beams go to another foe
cast:
  vex: {from: warlock-14, spells: [eldritch blast, finger of death]}
  giant: {max_hp: 200, ac: 10, attacks: [{name: club, to_hit: 9, damage: 40}]}
  ogre: {max_hp: 200, ac: 10}
events:
  - event: auto_turn
    who: vex
    rolls: {to_hit: [10, 10, 10], damage: [10, 10, 10]}
    expect: [giant.hp is 190, in_hell in giant.conditions, ogre.hp is 180]
