title: In a turn that is played for the caster, darts go on to another foe
rules: ../homebrew.house
cast:
  ann: {hero: yes, max_hp: 20, ac: 10, spell_slots: [2]}
  rat: {max_hp: 3, ac: 10}
  orc: {max_hp: 4, ac: 10}
events:
  - {event: befall, who: ann, what: take_over}
  # Two drop the rat, one drops the orc, and nobody is left for the fourth.
  - {event: override, id: ann, spell_slots: [0, 1]}
  - {event: cast, caster: ann, spell: magic missile, slot: 2, targets: [rat], rolls: {damage: [2, 2, 4]}, expect: orc.status is dead}
