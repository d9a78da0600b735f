title: In a crowd, a trance is worth as much against a hurt foe who still hits hard
cast:
  lyra: {from: bard-5}
  # Against DC 15 each fails 70% of the time. Its threat is 20 hit points a round.
  ogre: {max_hp: 200, ac: 10, count: 3, attacks: [{name: club, to_hit: 4, damage: 20}], attacks_per_action: 2}
events:
  # 25% of 200 hit points, times 70/50, for each.
  - {event: turn, who: lyra, expect: ['gain_of_spell(lyra, hypnotic_pattern, 3) is 21000']}
  # Six rounds of its threat, 120, stand in for its 30.
  - {event: override, id: ogre1, hp: 30, expect: ['gain_of_spell(lyra, hypnotic_pattern, 3) is 18200']}
  # Two are no crowd.
  - {event: leave, id: ogre3, expect: ['gain_of_spell(lyra, hypnotic_pattern, 3) is 8050']}
