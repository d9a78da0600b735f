# SRD 5.1, Chill Touch and Troll: it cannot regain hit points, and dies starting its turn at 0.
title: A troll dropped by Chill Touch does not get up
cast: {ann: {from: wizard-5}, troll: {from: troll, hp: 3}, orc: {from: orc}}
events:
  - {event: roll_initiative, rolls: {initiative: [20, 10, 1]}}
  - {event: next_turn}
  - {event: cast, caster: ann, spell: chill touch, targets: [troll], rolls: {to_hit: 18, damage: 9}}
  - {event: next_turn, expect: [troll.hp is 0, troll.status is dead]}
