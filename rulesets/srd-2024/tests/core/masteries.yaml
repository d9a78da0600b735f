title: The eight weapon masteries
cast:
  ann: {classes: [fighter-1], strength: 16, max_hp: 100, attacks: [greatsword], masteries: [greatsword, greataxe, longsword, javelin, maul, rapier, pike]}
  zoe: {classes: [rogue-1], dexterity: 16, attacks: [shortsword, dagger], rank: back}
  bo: {classes: [fighter-1], strength: 12, attacks: [greatsword], masteries: [], rank: back}
  orc: {max_hp: 500, ac: 10, attacks: [club]}
  rat: {max_hp: 500, ac: 10}
events:
  # Graze deals the modifier of 3. Bo has no mastery, and too little Strength for a heavy weapon.
  - {event: attack, attacker: ann, target: orc, rolls: {to_hit: 2}, expect: [orc.hp is 497]}
  - {event: attack, attacker: bo, target: orc, rolls: {to_hit: {faces: [2, 19]}}, expect: [orc.hp is 497]}
  - {event: attack, attacker: ann, target: orc, mastery: sap, refused: cannot use sap}
  # Cleave deals the d12 alone, once in a turn.
  - {event: turn, who: ann}
  - {event: attack, attacker: ann, target: orc, weapon: greataxe, rolls: {to_hit: [10, 10], damage: [10, 12]},
    expect: [orc.hp is 487, rat.hp is 488]}
  - {event: attack, attacker: ann, target: orc, weapon: greataxe, hit: true, offered: {cleave: []}}
  - {event: turn, who: orc}
  - {event: attack, attacker: ann, target: orc, weapon: greataxe, hit: true, answers: {cleave: hold},
    expect: [rat.hp is 488]}
  # Sap spoils one attack.
  - {event: attack, attacker: ann, target: orc, weapon: longsword, hit: true, expect: [sapped in orc.conditions]}
  - {event: attack, attacker: orc, target: ann, rolls: {to_hit: {faces: [2, 19]}},
    expect: [ann.hp is 100, sapped not in orc.conditions]}
  # Slow does not add up.
  - {event: attack, attacker: ann, target: orc, weapon: javelin, hit: true}
  - {event: attack, attacker: ann, target: orc, weapon: javelin, hit: true, expect: [orc.speed is 20]}
  - {event: turn, who: ann, expect: [orc.speed is 30]}
  # Vex gives advantage once, and only on that foe.
  - {event: attack, attacker: ann, target: orc, weapon: rapier, hit: true}
  - {event: attack, attacker: ann, target: rat, weapon: club, rolls: {to_hit: {faces: [2]}}}
  - {event: attack, attacker: ann, target: orc, weapon: club, rolls: {to_hit: {faces: [2, 3]}}}
  - {event: attack, attacker: ann, target: orc, weapon: club, rolls: {to_hit: {faces: [2]}}}
  # Push breaks a hold.
  - {event: condition, target: ann, condition: grappled, source: orc}
  - {event: attack, attacker: ann, target: orc, weapon: pike, hit: true, expect: [grappled not in ann.conditions]}
  # Topple has DC 8 + 2 + 3.
  - {event: attack, attacker: ann, target: orc, weapon: maul, hit: true, rolls: {save: 13},
    expect: [prone not in orc.conditions]}
  - {event: attack, attacker: ann, target: orc, weapon: maul, hit: true, rolls: {save: 12},
    expect: [prone in orc.conditions]}
  # A rogue masters its first two weapons. Nick leaves the bonus action, but gives no third attack.
  - {event: turn, who: zoe, expect: ['zoe.masteries is ["shortsword", "dagger"]']}
  - {event: attack, attacker: zoe, target: rat, rolls: {to_hit: 1}}
  - {event: attack, attacker: zoe, target: rat, weapon: dagger, off_hand: true, rolls: {to_hit: 1},
    expect: [zoe.bonus_action_left]}
  - {event: attack, attacker: zoe, target: rat, weapon: dagger, off_hand: true, refused: extra attack of a light weapon already}
  - {event: turn, who: orc}
  - {event: override, id: zoe, targeting: strongest}
  - {event: override, id: orc, hp: 1}
  - {event: auto_turn, who: zoe, rolls: {to_hit: [1, 1]}, expect: [zoe.bonus_action_left]}
  - {event: fight_ends}
