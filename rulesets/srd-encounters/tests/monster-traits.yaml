title: Traits that change an attack
settings: {in_sunlight: yes, cover_to_hide_in: yes}
cast:
  ann: {hero: yes, max_hp: 200, ac: 10}
  wolf: {from: wolf}
events:
  - {event: attack, attacker: wolf, target: ann, rolls: {to_hit: {faces: [1]}}}
  - {event: enter, id: hobgoblin, from: hobgoblin}
  - {event: attack, attacker: wolf, target: ann, rolls: {to_hit: {faces: [1, 1]}}}
  # 1d8 + 1, and 2d6 for Martial Advantage.
  - event: attack
    attacker: hobgoblin
    target: ann
    hit: yes
    rolls: {damage: 21}
    expect:
      - ann.hp is 179
  # Pack Tactics and sunlight cancel.
  - {event: enter, id: kobold, from: kobold}
  - {event: attack, attacker: kobold, target: ann, rolls: {to_hit: {faces: [1]}}}
  - {event: enter, id: shark, from: hunter-shark}
  - {event: attack, attacker: shark, target: ann, rolls: {to_hit: {faces: [1, 1]}}}
  - {event: enter, id: rats, from: swarm-of-rats, hp: 12}
  - event: attack
    attacker: rats
    target: ann
    hit: yes
    rolls: {damage: {faces: [6]}}
    expect:
      - ann.hp is 173
  - event: heal
    target: rats
    amount: 5
    expect:
      - rats.hp is 12
  - event: enter
    id: brute
    max_hp: 9
    ac: 10
    attacks:
      - {name: spear, to_hit: 4, damage: 2d6, range: 30, thrown_damage: 1d6, critical_dice: 3}
      - {name: tentacles, to_hit: 4, damage: 1, on_hit_attack: spear}
    multiattack: [[tentacles]]
  - event: attack
    attacker: brute
    target: ann
    thrown: yes
    critical: yes
    rolls: {damage: {faces: [1, 1, 1]}}
    expect:
      - ann.hp is 170
  - event: auto_turn
    who: brute
    rolls: {to_hit: [10, 10], damage: [1, 9]}
    expect:
      - ann.hp is 160
  # Stealth + 6 against 10.
  - {event: enter, id: goblin, from: goblin, hides: 6}
  - event: auto_turn
    who: goblin
    rolls: {to_hit: 1, stealth: 4}
    expect:
      - goblin.hidden
  - event: attack
    attacker: ann
    target: goblin
    rolls: {to_hit: {faces: [20, 1]}}
    expect:
      - goblin.hp is 7
  - event: attack
    attacker: goblin
    target: ann
    rolls: {to_hit: {faces: [1, 1]}}
    expect:
      - not goblin.hidden
