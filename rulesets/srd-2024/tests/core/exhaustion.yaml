title: Each level of exhaustion takes 2 off a d20 and 5 feet off speed
cast:
  ann: {max_hp: 40, ac: 10, hero: true, exhaustion: 3, attacks: [club]}
  orc: {max_hp: 500, ac: 10}
events:
  - {event: condition, target: ann, condition: exhaustion, expect: [ann.speed is 10, ann.max_hp is 40]}
  # 15 + 2 - 8 misses AC 10, and 16 hits. There is no disadvantage.
  - {event: attack, attacker: ann, target: orc, rolls: {to_hit: {faces: [15]}}, expect: [orc.hp is 500]}
  - {event: attack, attacker: ann, target: orc, rolls: {to_hit: 16, damage: 2}, expect: [orc.hp is 498]}
  # Hiding takes 15, and 20 - 8 falls short.
  - {event: hide, who: ann, rolls: {stealth: {faces: [20]}}, expect: [not ann.hidden]}
  - {event: roll_initiative, rolls: {initiative: [{faces: [10]}, 1]}, expect: [ann.initiative is 2]}
  - {event: damage, target: ann, amount: 40}
  # A death save of 17 is 9.
  - {event: turn, who: ann, rolls: {death_save: 17}, expect: [ann.failed_saves is 1]}
  - {event: condition, target: ann, condition: exhaustion}
  - {event: condition, target: ann, condition: exhaustion, expect: [ann.status is dead]}
