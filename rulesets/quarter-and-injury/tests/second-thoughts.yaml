title: The one who spares a foe answers for it, and the dead are not wounded
settings: {massive_damage_kills: yes, heroes_use_tables: yes}
cast:
  ann: {from: fighter}
  bob: {from: cleric}
  rat: {max_hp: 1, ac: 10}
events:
  - {event: damage, target: rat, source: ann, amount: 9, answers: {you_can_kill: decline}}
  # Damage left over does not count against one who is being spared.
  - event: damage
    target: rat
    source: bob
    amount: 9
    answers: {you_can_kill: subdue}
    rolls: {injury: 14, injury_days: 3}
    expect:
      - rat.status is dying
      - rat.dropped_by is bob
  - event: damage
    target: ann
    amount: 12
    rolls: {injury: 1}
    expect:
      - ann.status is dead
      - not ann.inspiration
