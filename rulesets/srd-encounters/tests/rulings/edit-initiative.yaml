title: The game master corrects an initiative
cast: {bo: {from: fighter-5}, orc: {from: orc}, gob: {from: goblin}}
events:
  - {event: roll_initiative, rolls: {initiative: [20, 10, 2]}}
  - {event: next_turn}
  - {event: override, id: gob, initiative: 15}
  - {event: next_turn, expect: [gob.acting]}
