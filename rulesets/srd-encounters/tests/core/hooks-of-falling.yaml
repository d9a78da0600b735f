title: One gives out however that comes about, but not for a further blow
rules: ../homebrew.house
cast:
  ann: {hero: yes, max_hp: 20, ac: 10, features: [telltale]}
events:
  - {event: befall, who: ann, what: slip}
  - {event: damage, target: ann, amount: 20}
  - {event: damage, target: ann, amount: 1, expect: ann.failed_saves is 1}
  - {event: befall, who: ann, what: settle}
  - {event: heal, target: ann, amount: 1}
  - {event: short_rest, who: ann}
  - {event: long_rest, who: ann}
  - {event: long_rest}
  # An effect does not end a condition that has gone already.
  - {event: condition, target: ann, condition: deafened, rounds: 1}
  - {event: override, id: ann, conditions: []}
  - {event: time_passes, rounds: 1, expect: count(ann.effects) is 0}
  - {event: befall, who: ann, what: die}
  - {event: enter, id: bo, hero: yes, max_hp: 20, hp: 0, status: dying, ac: 10, features: [hard to kill]}
  - {event: turn, who: bo, expect: bo.hp is 1}
  - {event: enter, id: cy, hero: yes, max_hp: 20, hp: 0, status: dying, ac: 10, features: [untouchable]}
  - {event: turn, who: cy, expect: cy.failed_saves is 1}
