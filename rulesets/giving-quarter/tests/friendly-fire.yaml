title: One monster drops another twice, and one hero another
settings: {heroes_use_tables: yes}
cast:
  ann: {from: fighter}
  bob: {from: cleric}
  ogre: {from: ogre}
  thug: {from: bandit}
events:
  - {event: damage, target: bob, source: ann, amount: 10, rolls: {injury: 20, injury_days: 1}}
  # The unconscious lose their turn.
  - {event: auto_turn, who: bob, expect: ogre.hp is 59}
  - {event: damage, target: thug, source: ogre, amount: 11, rolls: {injury: 20, injury_days: 1}}
  - {event: heal, target: thug, amount: 0, expect: "thug.injuries[1].healing is 5"}
  - {event: heal, target: thug, amount: 1, expect: "thug.injuries[1].healing is 4"}
  - {event: damage, target: thug, source: ogre, amount: 1, rolls: {injury: 20, injury_days: 2}}
  - {event: leave, id: thug}
  - {event: aftermath, expect: count(on_record) is 4}
