# SRD 5.1, Bless; Hold Person; Sleep.
title: How many a spell reaches
cast:
  ann: {hero: yes, max_hp: 9, ac: 10, spell_slots: [1, 1, 1]}
  orc: {max_hp: 5, ac: 10, count: 5}
events:
  - {event: cast, caster: ann, spell: bless, slot: 2, targets: [ann, orc1, orc2, orc3, orc4], expect: [blessed in orc3.conditions, blessed not in orc4.conditions]}
  # There is no roll to add to.
  - {event: attack, attacker: ann, target: orc1, hit: no}
  - {event: cast, caster: ann, spell: hold person, slot: 3, targets: [orc1], rolls: {save: 1}, expect: "shots_of(ann, hold_person, 3) is 2"}
  - {event: turn, who: orc1}
  - {event: turn, who: ann, rolls: {save: 10}, expect: count(orc1.conditions) is 0}
  # Five hit points are just enough for one, and none go on one who sleeps already.
  - {event: condition, target: orc1, condition: unconscious}
  - {event: cast, caster: ann, spell: sleep, targets: [orc1, orc2, orc3], rolls: {sleep: 5}, expect: [unconscious(orc2), not unconscious(orc3), sleep.feet is 20]}
