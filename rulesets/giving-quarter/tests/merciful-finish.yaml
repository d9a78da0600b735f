title: Mercy for the last blow only
cast:
  ann: {hero: yes, max_hp: 9, ac: 12, attacks: [greatsword, club], stance: merciful_finish}
  thug: {max_hp: 23, ac: 10}
  bones: {max_hp: 2, ac: 10, type: undead}
events:
  # The greatsword deals 7 on average, so she holds back from 10 down.
  - {event: auto_turn, who: ann, rolls: {to_hit: 15, damage: 12}, expect: [thug.hp is 11]}
  - {event: heal, target: thug, amount: 1}
  - {event: auto_turn, who: ann, rolls: {to_hit: 15, damage: {faces: [1, 1]}}, expect: [thug.hp is 10]}
  - {event: auto_turn, who: ann, rolls: {to_hit: {faces: [15]}, damage: {faces: [4]}}, expect: [thug.hp is 6]}
  # In one hand the longsword deals 4 on average, so 7 is safe.
  - {event: heal, target: thug, amount: 1}
  - {event: override, id: ann, attacks: [longsword]}
  - {event: auto_turn, who: ann, rolls: {to_hit: {faces: [15]}, damage: 1}, expect: [thug.hp is 6]}
  - {event: override, id: ann, attacks: [greatsword]}
  # The undead are destroyed whatever the blow.
  - {event: leave, id: thug}
  - {event: auto_turn, who: ann, rolls: {to_hit: 15, damage: {faces: [1, 1]}}, expect: [bones.status is dead]}
