title: The surprised roll initiative with disadvantage, and keep their turn
cast:
  ann: {max_hp: 20, ac: 10, hero: true}
  orc: {max_hp: 20, ac: 10, attacks: [club]}
  shade: {max_hp: 20, ac: 10, hero: true, conditions: [invisible]}
  dozer: {max_hp: 20, ac: 10, hero: true, conditions: [incapacitated]}
events:
  # The orc keeps the lower die, the invisible the higher, and the incapacitated the lower.
  - {event: roll_initiative, surprised: monsters, rolls: {initiative: [5, {faces: [18, 20]}, {faces: [1, 4]}, {faces: [2, 17]}]},
    expect: [orc.initiative is 18, shade.initiative is 4, dozer.initiative is 2]}
  - {event: next_turn, expect: [orc.acting, not orc.surprised]}
  - {event: attack, attacker: orc, target: ann, rolls: {to_hit: 15, damage: 3}, expect: [ann.hp is 17]}
