title: Only one who has nothing better to do struggles out of a web
settings: {room_to_fly: no}
cast:
  ilsa: {from: wizard-3, max_hp: 200, spending: never}
  dragon: {from: young-green-dragon}
  ogre: {from: ogre}
events:
  - {event: cast, caster: ilsa, spell: web, targets: [dragon, ogre], rolls: {save: [1, 1]}}
  - {event: auto_turn, who: ogre, rolls: {escape: 20}, expect: [restrained not in ogre.conditions]}
  - {event: auto_turn, who: dragon, rolls: {damage: 12, save: [1, 20]}, expect: [ilsa.hp is 188]}
  - {event: attack, attacker: dragon, target: ilsa, using: free, hit: no}
  - {event: auto_turn, who: dragon, rolls: {recharge: 1, to_hit: [1, 1, 1]}, expect: [restrained in dragon.conditions]}
  # From what keeps hurting it, even a dragon does.
  - {event: override, id: ilsa, spell_slots: [0, 0, 0, 1]}
  - {event: cast, caster: ilsa, spell: black tentacles, targets: [dragon], rolls: {save: 1}}
  - {event: auto_turn, who: dragon, rolls: {recharge: 6, ongoing: 3, escape: 20}, expect: [restrained not in dragon.conditions]}
