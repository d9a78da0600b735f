title: A gnoll rampages, and a priest casts as a bonus action
cast:
  ann: {max_hp: 500, hp: 200, ac: 10, hero: true}
  gnoll: {from: gnoll-warrior, attacks: [{name: rend, to_hit: 4, damage: 5}]}
  priest: {from: priest}
events:
  - {event: auto_turn, who: gnoll, rolls: {to_hit: [10, 10]}, expect: [ann.hp is 190]}
  - {event: auto_turn, who: gnoll, rolls: {to_hit: 10}, expect: [ann.hp is 185]}
  # Divine Aid makes Bless a bonus action.
  - {event: turn, who: priest}
  - {event: cast, caster: priest, spell: bless, expect: [priest.actions_left is 1, not priest.bonus_action_left]}
