title: A vampire spawn feeds, and one who is drained dry dies
cast:
  ann: {hero: yes, max_hp: 10, ac: 10, temp_hp: 20}
  spawn:
    max_hp: 50
    hp: 20
    ac: 10
    attacks: [{name: bite, to_hit: 5, damage: 2d6, on_hit: [{drains: yes, feeds: yes}]}]
events:
  - event: attack
    attacker: spawn
    target: ann
    hit: yes
    rolls: {damage: 6}
    expect:
      - ann.max_hp is 4
      - spawn.hp is 26
  - event: attack
    attacker: spawn
    target: ann
    hit: yes
    rolls: {damage: 4}
    expect:
      - ann.status is dead
