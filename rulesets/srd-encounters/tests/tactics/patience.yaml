title: A hurt monk dodges, unless that would only turn the blows on a friend
cast:
  kai: {from: monk-4, hp: 2}
  ogre: {max_hp: 200, ac: 10}
events:
  # Alone, he spends 1 of his 4 ki to dodge.
  - {event: auto_turn, who: kai, rolls: {to_hit: 1}, expect: [dodging in kai.conditions, kai.ki is 3]}
  # Beside a friend, it goes on a flurry.
  - {event: enter, id: ann, hero: yes, max_hp: 20, ac: 10}
  - {event: auto_turn, who: kai, rolls: {to_hit: [1, 1, 1]}, expect: [dodging not in kai.conditions, kai.ki is 2]}
  # A foe who cannot think goes on attacking one who dodges.
  - {event: override, id: ogre, intelligence: 3}
  - {event: auto_turn, who: kai, rolls: {to_hit: 1}, expect: [dodging in kai.conditions, kai.ki is 1]}
