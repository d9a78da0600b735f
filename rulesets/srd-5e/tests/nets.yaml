title: What a net cannot hold, and that it is no ammunition
cast:
  ranger: {from: ranger, ammo: 0}
  jelly: {max_hp: 45, ac: 8, type: ooze}
  corpse: {max_hp: 4, hp: 0, ac: 10, status: dead}
  ogre: {from: ogre}
events:
  - {event: attack, attacker: ranger, target: jelly, weapon: net, hit: yes, expect: jelly.speed is 30}
  - {event: attack, attacker: ranger, target: corpse, weapon: net, hit: yes, expect: "count(corpse.conditions) is 0"}
  - {event: attack, attacker: ranger, target: ogre, weapon: net, hit: yes, expect: ogre.speed is 0}
