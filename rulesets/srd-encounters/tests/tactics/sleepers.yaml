title: Friends wake the entranced, and foes let them be
cast:
  ilsa: {from: wizard-5, max_hp: 99}
  wyrm: {from: red-dragon-wyrmling, side: heroes}
  dragon: {from: young-green-dragon}
  goblin: {from: goblin, max_hp: 99}
  zombie: {from: zombie, max_hp: 120}
events:
  - {event: rouse, who: goblin, target: dragon, refused: in no sleep or trance}
  - {event: cast, caster: ilsa, spell: hypnotic pattern, targets: [dragon], rolls: {save: 1}}
  - {event: auto_turn, who: wyrm, rolls: {damage: 20}, expect: [goblin.hp < 99, dragon.hp is 136]}
  - {event: auto_turn, who: ilsa, expect: [incapacitated in dragon.conditions]}
  # A zombie has not the wit.
  - {event: auto_turn, who: zombie, rolls: {to_hit: 1}, expect: [incapacitated in dragon.conditions]}
  - {event: auto_turn, who: goblin, expect: [incapacitated not in dragon.conditions]}
  # A goblin is not worth a dragon's turn.
  - {event: override, id: ilsa, spell_slots: [0, 0, 2]}
  - {event: cast, caster: ilsa, spell: hypnotic pattern, targets: [goblin], rolls: {save: 1}}
  - {event: auto_turn, who: dragon, rolls: {damage: 12, save: [20, 20, 20]}, expect: [incapacitated in goblin.conditions]}
  # Where all are entranced, they are taken one at a time.
  - {event: cast, caster: ilsa, spell: hypnotic pattern, targets: [dragon, goblin, zombie], rolls: {save: [1, 1, 1]}}
  - event: auto_turn
    who: wyrm
    rolls: {recharge: 6}
    expect: [incapacitated in dragon.conditions, incapacitated in zombie.conditions]
