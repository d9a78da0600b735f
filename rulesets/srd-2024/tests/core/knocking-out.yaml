title: One who is knocked out has 1 hit point
cast:
  ann: {from: fighter-1}
  orc: {max_hp: 5, ac: 10}
events:
  - {event: attack, attacker: ann, target: orc, hit: true, answers: {knock_out: spare},
    expect: [orc.hp is 1, unconscious in orc.conditions, fight_over]}
  - {event: stabilise, target: orc, healer: ann, rolls: {medicine: 8}, expect: [unconscious in orc.conditions]}
  - {event: stabilise, target: orc, healer: ann, rolls: {medicine: 9},
    expect: [unconscious not in orc.conditions, not fight_over]}
  - {event: attack, attacker: ann, target: orc, hit: true, answers: {knock_out: spare},
    expect: [unconscious in orc.conditions]}
  - {event: heal, target: orc, amount: 1, expect: [orc.hp is 2, unconscious not in orc.conditions]}
  - {event: attack, attacker: ann, target: orc, hit: true, answers: {knock_out: spare}}
  - {event: time_passes, minutes: 59, expect: [unconscious in orc.conditions]}
  - {event: time_passes, minutes: 1, expect: [unconscious not in orc.conditions]}
