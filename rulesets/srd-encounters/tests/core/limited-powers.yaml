title: What recharges, and what is had so many times a day
cast:
  ann: {hero: yes, max_hp: 99, ac: 10}
  imp:
    max_hp: 20
    ac: 10
    attacks: [{name: web, damage: 1, to_hit: 0, recharge: 5}, {name: spike, damage: 1, to_hit: 0, per_day: 2}]
    powers: [{name: puff, recharge: 6, effects: [{damage: 1}]}]
events:
  - {event: attack, attacker: imp, target: ann, weapon: web, hit: no}
  - {event: attack, attacker: imp, target: ann, weapon: web, refused: has used up the web}
  - {event: turn, who: imp, rolls: {recharge: 4}}
  - {event: turn, who: imp, rolls: {recharge: 5}}
  - {event: use_power, who: imp, power: puff, targets: [ann], expect: not has_action(imp)}
  - {event: use_power, who: imp, power: puff, targets: [ann], refused: has used up the puff}
  - {event: attack, attacker: imp, target: ann, weapon: web, hit: no}
  - {times: 2, repeat: [{event: attack, attacker: imp, target: ann, weapon: spike, hit: no}]}
  - {event: attack, attacker: imp, target: ann, weapon: spike, refused: has used up the spike}
  # Nothing recharges while it is down.
  - {event: override, id: imp, status: stable}
  - {event: turn, who: imp}
  - {event: short_rest, who: imp, expect: count(imp.recharging) is 0}
