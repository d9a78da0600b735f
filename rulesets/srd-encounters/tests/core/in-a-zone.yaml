title: A zone is magical, and one who is held cannot leave it
cast:
  imp: {max_hp: 20, ac: 10, traits: [magic resistance], effects: [{name: fumes, zone: {at: target_turn_starts, save: constitution, type: poison}, dice: 4}]}
events:
  - {event: turn, who: imp, rolls: {save: {faces: [1, 10]}}, expect: imp.hp is 18}
  - {event: override, id: imp, conditions: [grappled]}
  - {event: step_out, who: imp, refused: is held fast}
  - {event: override, id: imp, conditions: [stunned]}
  - {event: step_out, who: imp, refused: is incapacitated}
