# SRD 5.1, the Barbarian and Fighter tables.
title: Rages and surges at each level where they change
cast:
  bo: {max_hp: 9, ac: 10, level: 2}
events:
  - event: turn
    who: bo
    expect:
      - rage.uses(bo) is 2
      - action_surge.level is 2 and stunning_strike.level is 5 and aura_of_protection.level is 6
      - evasion.level is 7 and first(evasion.also).level is 7
  - {event: override, id: bo, level: 3, expect: rage.uses(bo) is 3}
  - {event: override, id: bo, level: 6, expect: rage.uses(bo) is 4}
  - {event: override, id: bo, level: 12, expect: rage.uses(bo) is 5}
  - {event: override, id: bo, level: 17, expect: [rage.uses(bo) is 6, action_surge.uses(bo) is 2]}
