title: Each takes the weapon that does most to these foes
cast:
  ann: {hero: yes, max_hp: 100, ac: 10}
  gnoll: {from: gnoll}
events:
  # The spear's 1d6 + 2, though the bite is listed first.
  - {event: auto_turn, who: gnoll, rolls: {to_hit: 15, damage: {faces: [6]}}, expect: [ann.hp is 92]}
  - {event: leave, id: gnoll}
  - {event: enter, id: wolf, from: werewolf-hybrid}
  - {event: enter, id: bo, from: fighter-1, attacks: [longsword, silvered dagger]}
  - {event: auto_turn, who: bo, rolls: {to_hit: 15, damage: {faces: [4]}}, expect: [wolf.hp is 49]}
  # Action Surge is kept, and one blow teaches that the sword is no use.
  - {event: enter, id: cy, from: fighter-3}
  - {event: auto_turn, who: cy, rolls: {to_hit: 15}, expect: [cy.action_surges is 1, dodging not in cy.conditions]}
  - {event: auto_turn, who: cy, expect: [cy.action_surges is 1, dodging in cy.conditions]}
  - {event: leave, id: wolf}
  # The mace's 1d6 + 5, doubled, beats the longsword's 1d8 + 5.
  - {event: enter, id: bones, from: skeleton, max_hp: 99}
  - {event: override, id: bo, attacks: [longsword, mace]}
  - {event: auto_turn, who: bo, rolls: {to_hit: 15, damage: {faces: [1]}}, expect: [bones.hp is 87]}
  # A hero keeps its first weapon where another is only a little better, but not where it is far better.
  - {event: override, id: bones, vulnerabilities: []}
  - {event: override, id: bo, attacks: [mace, longsword]}
  - {event: auto_turn, who: bo, rolls: {to_hit: 15, damage: 11}, expect: [bones.hp is 76]}
  - {event: override, id: bo, attacks: [dagger, greatsword]}
  - {event: auto_turn, who: bo, rolls: {to_hit: 15, damage: {faces: [6, 6]}}, expect: [bones.hp is 61]}
  # Dice that explode have an average too.
  - {event: override, id: bo, attacks: [dagger, {name: wild blade, damage: 1d10!}]}
  - {event: auto_turn, who: bo, rolls: {to_hit: 15, damage: {faces: [9]}}, expect: [bones.hp is 47]}
