title: A rule can add to a check that has fallen short
rules: ../homebrew.house
cast:
  ann: {hero: yes, max_hp: 40, ac: 10, strength: 14, features: [wiry]}
  one: {from: ettercap}
  other: {from: ettercap}
events:
  # The DC is 11, and she adds 2 for Strength and 2 for proficiency.
  - {event: attack, attacker: one, target: ann, weapon: web, hit: yes}
  - {event: escape, who: ann, rolls: {escape: 5}, expect: [restrained in ann.conditions]}
  - {event: escape, who: ann, rolls: {escape: 6}, expect: [restrained not in ann.conditions]}
  - {event: attack, attacker: other, target: ann, weapon: web, hit: yes}
  - {event: escape, who: ann, rolls: {escape: 7}, expect: [restrained not in ann.conditions]}
