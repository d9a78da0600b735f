title: Magic weapons
cast:
  ann: {hero: yes, max_hp: 99, ac: 10, dexterity: 14, attacks: [longsword, longbow], items: [flame tongue]}
  kit: {classes: [fighter-5], attacks: [mace], magic_weapon: yes}
  wolf: {max_hp: 500, ac: 15, immunities: [slashing unless magical]}
  drake: {max_hp: 500, ac: 10, type: dragon}
  giant: {max_hp: 500, ac: 10, type: giant}
  ghoul: {max_hp: 500, ac: 10, type: undead}
events:
  - {event: attack, attacker: ann, target: wolf, hit: yes, rolls: {damage: 4, extra_damage: {faces: [1, 2]}}, expect: [wolf.hp is 493]}
  - {event: attack, attacker: ann, target: drake, weapon: longbow, hit: yes, rolls: {damage: 4}, expect: [drake.hp is 496]}
  - {event: override, id: ann, items: [frost brand]}
  - {event: attack, attacker: ann, target: wolf, hit: yes, rolls: {damage: 4, extra_damage: {faces: [3]}}, expect: [wolf.hp is 486]}
  - {event: override, id: ann, items: [dragon slayer]}
  - {event: attack, attacker: ann, target: drake, hit: yes, rolls: {damage: {faces: [1, 1, 1, 1]}}, expect: [drake.hp is 491]}
  - {event: override, id: ann, items: [giant slayer]}
  - event: attack
    attacker: ann
    target: giant
    hit: yes
    rolls: {damage: {faces: [1, 1, 1]}, save: 14}
    expect: [giant.hp is 496, prone in giant.conditions]
  # Two d8s, 2 for Dexterity and 2 for the blade.
  - {event: override, id: ann, items: [sun blade]}
  - {event: attack, attacker: ann, target: ghoul, rolls: {to_hit: 4, damage: {faces: [1, 1]}}, expect: [ghoul.hp is 494]}
  - {event: override, id: ann, items: [holy avenger]}
  - {event: attack, attacker: ann, target: ghoul, hit: yes, rolls: {damage: {faces: [1]}, extra_damage: {faces: [1, 1]}}, expect: [ghoul.hp is 488]}
  - {event: saving_throw, who: kit, ability: wisdom, dc: 10, magical: yes, rolls: {save: {faces: [2, 12]}}}
  - {event: override, id: ann, items: [vicious weapon]}
  - {event: attack, attacker: ann, target: drake, rolls: {to_hit: 20, vicious: 7, damage: {faces: [1, 1]}}, expect: [drake.hp is 482]}
  # At level 5 the usual weapon is +1: 11 + 3 + 1 against AC 15.
  - {event: attack, attacker: kit, target: wolf, rolls: {to_hit: 11, damage: {faces: [1]}}, expect: [wolf.hp is 484]}
  - {event: attack, attacker: kit, target: wolf, weapon: +3 longsword, rolls: {to_hit: 9, damage: {faces: [1]}}, expect: [wolf.hp is 480]}
