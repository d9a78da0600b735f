# SRD 5.1, Initiative: turns go from highest to lowest; it has no rule on latecomers, so this is a ruling.
title: A latecomer whose count has passed waits for the next round
cast: {bo: {from: fighter-5, dexterity: 10}, orc: {from: orc, dexterity: 10}, gob: {from: goblin, dexterity: 10}}
events:
  - {event: roll_initiative, rolls: {initiative: [15, 10, 2]}}
  - {times: 2, repeat: [{event: next_turn}]}
  - {event: enter, id: wolf, from: wolf, rolls: {initiative: 20}}
  - {event: next_turn, expect: [gob.acting]}
