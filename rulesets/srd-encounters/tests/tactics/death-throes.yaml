title: A foe whose death throes would hurt is knocked out
cast:
  ann: {from: fighter-20, spending: never}
  balor: {from: balor, hp: 1, flies: no}
events:
  - {event: auto_turn, who: ann, rolls: {to_hit: 19}, expect: [balor.status is stable]}
  # A mephit's are not worth the trouble.
  - {event: enter, id: mephit, from: steam-mephit, hp: 1, flies: no}
  - {event: auto_turn, who: ann, rolls: {to_hit: 19}, expect: [mephit.status is dead]}
  - {event: enter, id: other, from: balor, hp: 1, flies: no}
  - {event: auto_turn, who: ann, rolls: {to_hit: 19}, answers: {avoid_the_blast: no}, expect: [other.status is dead]}
