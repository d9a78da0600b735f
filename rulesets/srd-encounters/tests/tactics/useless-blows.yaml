title: A hit that does nothing is the last
cast:
  ann: {from: fighter-11, attacks: [longsword]}
  wolf: {from: werewolf-hybrid}
events:
  - {event: auto_turn, who: ann, rolls: {to_hit: 15}, expect: [ann.attacks_left is 2]}
  - {event: auto_turn, who: ann, expect: [dodging in ann.conditions]}
