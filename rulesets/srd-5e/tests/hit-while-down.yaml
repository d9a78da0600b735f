title: Damage at 0 hit points
cast:
  bandit: {from: bandit}
  weakling: {max_hp: 5, ac: 10, strength: 2}
  ann: {hero: yes, max_hp: 20, hp: 0, ac: 10, status: dying}
  bob: {hero: yes, max_hp: 20, hp: 0, ac: 10, status: stable}
  cat: {hero: yes, max_hp: 20, hp: 0, ac: 10, status: dying}
events:
  # A hit that comes to less than 0 neither heals nor costs a death save.
  - event: attack
    attacker: weakling
    target: ann
    weapon: flail
    rolls: {to_hit: 15, damage: {faces: [1, 1]}}
    expect:
      - ann.hp is 0
      - ann.failed_saves is 0
  - event: attack
    attacker: bandit
    target: ann
    weapon: light crossbow
    # The unconscious are also prone, so from afar the advantage is cancelled.
    rolls: {to_hit: {faces: [15]}, damage: {faces: [3]}}
    expect:
      - ann.failed_saves is 1
  # From within 5 feet a hit is critical, and costs two.
  - event: attack
    attacker: bandit
    target: ann
    rolls: {to_hit: 15, damage: {faces: [1, 1]}}
    expect:
      - ann.status is dead
  - event: damage
    target: bob
    amount: 1
    expect:
      - bob.status is dying
      - bob.failed_saves is 1
  - event: damage
    target: cat
    amount: 20
    expect:
      - cat.status is dead
