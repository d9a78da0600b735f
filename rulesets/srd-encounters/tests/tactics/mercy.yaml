title: Mercy takes the gentlest weapon, and can wait for the last blow
with: [giving-quarter]
cast:
  ann: {from: fighter-1, stance: merciful, attacks: [longsword, club]}
  bo: {from: ranger-1, stance: merciful_finish}
  ilsa: {from: wizard-1, stance: merciful_finish, spells: [magic missile], attacks: []}
  orc: {from: orc, max_hp: 40}
events:
  - {event: auto_turn, who: ann, rolls: {to_hit: {faces: [15]}, damage: {faces: [4]}}, expect: [orc.hp is 33]}
  - {event: auto_turn, who: bo, rolls: {to_hit: {faces: [15]}, damage: {faces: [8]}}, expect: [orc.hp is 22]}
  - {event: auto_turn, who: ilsa, rolls: {damage: [5, 5, 5]}, expect: [orc.hp is 7]}
  # Now either might drop it.
  - {event: auto_turn, who: ilsa, rolls: {to_hit: 1}, expect: ['ilsa.spell_slots is [1]']}
  - {event: override, id: orc, hp: 1}
  - {event: auto_turn, who: bo, rolls: {to_hit: 19, injury: 5}, expect: [orc.status is stable]}
  # The undead are destroyed whatever the blow, so they get the bow.
  - {event: enter, id: bones, from: skeleton, hp: 9}
  - {event: auto_turn, who: bo, rolls: {to_hit: 19, damage: {faces: [8]}}, expect: [bones.status is dead]}
  # One who is merciful throughout puts the bow away from the start.
  - {event: enter, id: ogre, from: ogre}
  - {event: override, id: bo, stance: merciful}
  - {event: auto_turn, who: bo, rolls: {to_hit: 19, damage: {faces: [4]}}, expect: [ogre.hp >= 52]}
  - {event: override, id: bo, stance: merciful_finish}
  - {event: leave, id: ogre}
  # One in the air is out of mercy's reach.
  - {event: enter, id: sprite, from: sprite}
  - {event: override, id: ann, attacks: [javelin]}
  - {event: auto_turn, who: ann, expect: [sprite.hp is 2]}
  - {event: auto_turn, who: bo, rolls: {to_hit: 19, injury: 5}, expect: [sprite.status is dead]}
