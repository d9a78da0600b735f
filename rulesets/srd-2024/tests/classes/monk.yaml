title: A Warrior of the Open Hand
cast:
  ann: {classes: [monk-10], dexterity: 16, wisdom: 14, max_hp: 100, hp: 50, ki: 1}
  orc: {max_hp: 500, ac: 10, resistances: [bludgeoning], attacks: [club]}
events:
  # Uncanny Metabolism heals a d8 and 10.
  - {event: roll_initiative, rolls: {healing: 18}, expect: [ann.ki is 10, ann.hp is 68]}
  - {event: turn, who: ann}
  # Three strikes of 1d8 + 3 force, with no attack first. Stunning Strike, DC 14, comes once.
  - {event: use, who: ann, feature: flurry of blows, target: orc, rolls: {to_hit: [10, 10, 10], damage: [11, 11, 11], save: 14}, answers: {open_hand_technique: [stagger, nothing, nothing]},
    expect: [orc.hp is 467, ann.ki is 8, orc.speed is 15, addled in orc.conditions]}
  - {event: condition, target: ann, condition: poisoned}
  - {event: turn, who: ann, expect: [poisoned not in ann.conditions, orc.speed is 30]}
  - {event: attack, attacker: ann, target: orc, hit: true, rolls: {save: 13}, expect: [stunned in orc.conditions]}
  - {event: turn, who: ann, expect: [stunned not in orc.conditions]}
  - {event: use, who: ann, feature: patient defense, rolls: {temp_hp: 16}, expect: [ann.temp_hp is 16]}
  - {event: turn, who: ann}
  - {event: use, who: ann, feature: wholeness of body, rolls: {healing: 10},
    expect: [ann.hp is 78, ann.actions_left is 1]}
  # 1d10 + 3 + 10 stops the club, and 2d8 + 3 goes back, halved by the orc's resistance.
  - {event: override, id: orc, hp: 400}
  - {event: attack, attacker: orc, target: ann, hit: true, rolls: {damage: [4, 19], deflect: 14, save: 13}, answers: {turn_it_back: true},
    expect: [ann.temp_hp is 16, orc.hp is 391]}
  - {event: turn, who: ann}
  - {event: attack, attacker: orc, target: ann, hit: true, rolls: {damage: 4}, answers: {deflect_attacks: take},
    expect: [ann.temp_hp is 12]}
