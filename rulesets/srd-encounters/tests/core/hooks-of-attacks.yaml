title: Each step of an attack or a save runs only when it applies
rules: ../homebrew.house
cast:
  ann: {hero: yes, max_hp: 20, ac: 10, attacks: [mace], features: [telltale], spell_slots: [2]}
  orc: {max_hp: 99, ac: 10}
events:
  - {event: attack, attacker: ann, target: orc, rolls: {to_hit: 8, damage: 1}, expect: orc.hp is 98}
  - {event: attack, attacker: ann, target: orc, rolls: {to_hit: 7}}
  - {event: attack, attacker: ann, target: orc, hit: no}
  - {event: saving_throw, who: ann, ability: wisdom, dc: 10, rolls: {save: 10}}
  - {event: saving_throw, who: ann, ability: wisdom, dc: 10, rolls: {save: 9}}
  # Too little hangs on a cantrip.
  - {event: cast, caster: orc, spell: sacred flame, targets: [ann], rolls: {save: 1, damage: 1}}
  - {event: cast, caster: ann, spell: {name: dart, kind: darts, damage: 1}, targets: [orc]}
  - {event: cast, caster: ann, spell: {name: balm, healing: 1d4, plus_modifier: no}, targets: [ann], rolls: {healing: 1}}
  # With its action spent, it has none to choose.
  - {event: turn, who: ann}
  - {event: dodge, who: ann}
  - {event: auto_turn, who: ann}
  # What turns a miss into a hit comes ahead of all that a hit allows.
  - {event: enter, id: vex, hero: yes, max_hp: 9, ac: 10, attacks: [mace], features: [stroke of luck]}
  - {event: enter, id: imp, max_hp: 99, ac: 30, conditions: [paralyzed]}
  - {event: attack, attacker: vex, target: imp, answers: {stroke_of_luck: use}, rolls: {to_hit: {faces: [2, 2]}, damage: {faces: [1, 1]}}}
