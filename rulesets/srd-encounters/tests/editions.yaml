title: A creature of the 2024 rules says so
cast:
  old: {from: goblin}
  new: {max_hp: 10, ac: 10, edition: 2024, masteries: [club], powers: [{name: glare, recharge: 1}]}
  ann: {from: fighter-1, masteries: [longsword]}
events:
  - event: use_power
    who: new
    power: glare
    expect:
      - count(old.not_modelled) is 0
      - new.not_modelled is ["written for the rules of 2024, and played by those of 2014"]
      - ann.not_modelled is ["weapon masteries, which are of the rules of 2024"]
      - '"glare" in new.recharging'
  # What recharges on a 1 comes back with no roll.
  - {event: turn, who: new, expect: ['"glare" not in new.recharging']}
  - {event: override, id: new, powers: [{name: glare, recharge: 2}]}
  - {event: use_power, who: new, power: glare, using: free}
  - {event: turn, who: new, rolls: {recharge: 1}, expect: ['"glare" in new.recharging']}
