title: A monk's defences, and the Open Hand
cast:
  lin: {classes: [monk-7], dexterity: 18, wisdom: 16, attacks: [dagger]}
  tin: {classes: [monk-2], armour: [leather], dexterity: 18}
  orc: {max_hp: 200, ac: 10, attacks: [longbow]}
events:
  - {event: use, who: tin, feature: martial arts, target: orc, refused: with armour}
  - {event: use, who: tin, feature: empty body, refused: does not have}
  - {event: leave, id: tin, expect: [lin.ac is 17, lin.speed is 45]}
  # Her dagger and her fist are both 1d6 + 4.
  - {event: attack, attacker: lin, target: orc, hit: yes, rolls: {damage: {faces: [6]}}, answers: {stunning_strike: keep}, expect: [orc.hp is 190]}
  - {event: use, who: lin, feature: martial arts, target: orc, rolls: {to_hit: 3, damage: {faces: [6]}}, answers: {stunning_strike: keep}, expect: [orc.hp is 180]}
  # The DC is 8 + 3 + 3.
  - event: flurry_of_blows
    who: lin
    target: orc
    rolls: {to_hit: [3, 3], damage: [5, 5], save: 14}
    answers: {stunning_strike: [keep, keep], open_hand_technique: [topple, stagger]}
    expect: [prone not in orc.conditions, off_balance in orc.conditions, lin.ki is 6]
  - event: flurry_of_blows
    who: lin
    target: orc
    rolls: {to_hit: [3, {faces: [1, 3]}], damage: [5, 5], save: 13}
    answers: {stunning_strike: [keep, keep]}
    offered: {open_hand_technique: [nothing]}
    expect: [prone in orc.conditions, orc.hp is 160]
  # Deflect Missiles takes off 1d10 + 4 + 7.
  - {event: attack, attacker: orc, target: lin, hit: yes, rolls: {damage: 8}, answers: {deflect_missiles: take}, expect: [lin.hp is 30]}
  - {event: attack, attacker: orc, target: lin, critical: yes, rolls: {damage: 16, deflect: {faces: [1]}}, expect: [lin.hp is 26]}
  - {event: turn, who: lin}
  - {event: attack, attacker: orc, target: lin, hit: yes, rolls: {damage: 8, deflect: {faces: [1]}}, expect: [lin.hp is 26, lin.ki is 5]}
  - {event: turn, who: lin}
  - event: attack
    attacker: orc
    target: lin
    hit: yes
    rolls: {damage: [8, {faces: [6]}], deflect: {faces: [1]}, to_hit: {faces: [3, 3]}}
    answers: {throw_it_back: yes}
    expect: [lin.ki is 4, orc.hp is 150]
  - {event: turn, who: orc}
  - {event: use, who: lin, feature: stillness of mind, refused: neither charmed nor frightened}
  - {event: condition, target: lin, condition: frightened}
  - {event: override, id: lin, hp: 3}
  - {event: auto_turn, who: lin, expect: [frightened not in lin.conditions, dodging in lin.conditions, lin.ki is 3]}
  - {event: auto_turn, who: lin, expect: [lin.hp is 24]}
  # Her dagger is no use against this, but her fists are magical.
  - {event: leave, id: orc}
  - {event: enter, id: wolf, max_hp: 100, ac: 10, immunities: [piercing unless magical, bludgeoning unless magical]}
  - {event: override, id: lin, spending: never}
  - {event: auto_turn, who: lin, rolls: {to_hit: [3, 3, 3], damage: [10, 10, 10]}, expect: [wolf.hp is 70]}
  - {event: level_up, who: lin, expect: [lin.speed is 45]}
