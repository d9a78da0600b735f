title: What lasts until the turn of one who has died ends as its count comes round
cast:
  rat: {max_hp: 1, ac: 10, initiative: 30}
  ann: {hero: yes, max_hp: 9, ac: 10, initiative: 20}
  bat: {max_hp: 1, ac: 10, initiative: 15}
  orc: {max_hp: 9, ac: 10, initiative: 10}
  elk: {max_hp: 9, ac: 10, initiative: 5}
events:
  - {event: next_turn}
  - {event: condition, target: ann, condition: blinded, source: rat, rounds: 2, ends_at: source_turn_starts}
  - {event: condition, target: ann, condition: deafened, source: bat, rounds: 2, ends_at: source_turn_starts}
  - {event: damage, target: rat, amount: 1}
  - {event: damage, target: bat, amount: 1}
  - {times: 4, repeat: [{event: next_turn, expect: count(ann.conditions) is 2}]}
  - {times: 2, repeat: [{event: next_turn, expect: "ann.conditions is [blinded]"}]}
  - {event: next_turn, expect: [in_turn is ann, count(ann.conditions) is 0]}
