title: Whom a creature goes for
rules: ../homebrew.house
cast:
  ann: {hero: yes, max_hp: 9, ac: 10, rank: back, targeting: weakest, features: [telltale]}
  bo: {hero: yes, max_hp: 9, hp: 0, status: dying, ac: 10, targeting: random}
events:
  - {event: pick, who: bo}
  - {event: pick, who: ann}
  - {event: enter, id: imp, max_hp: 20, ac: 10, rank: back, immunities: [bludgeoning]}
  - {event: enter, id: orc, max_hp: 30, ac: 10, conditions: [stunned]}
  - {event: enter, id: rat, max_hp: 9, hp: 0, status: dying, ac: 10}
  # The orc, whom a mace can hurt. With a dagger the imp, since the stunned hold nobody off.
  - {event: pick, who: ann, weapon: mace}
  - {event: pick, who: ann, weapon: dagger}
  - {event: pick, who: ann, target: orc}
  # Even one who is immune comes before a sleeper.
  - {event: override, id: orc, hp: 1, effects: [{name: doze, damage_ends: yes}]}
  - {event: pick, who: ann, weapon: mace}
  # The ruthless go for a fallen foe, with a weapon only.
  - {event: override, id: ann, targeting: ruthless}
  - {event: pick, who: ann, weapon: dagger}
  - {event: pick, who: ann}
  - {event: override, id: ann, targeting: back_rank}
  - {event: enter, id: elk, max_hp: 9, ac: 10, count: 5}
  - {times: 3, repeat: [{event: pick, who: ann}]}
