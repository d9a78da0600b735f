title: A setting lets a merciful blow carry Sneak Attack
with: [giving-quarter]
settings: {merciful_extras: yes}
cast:
  zoe: {from: rogue-5}
  ann: {hero: yes, max_hp: 20, ac: 10}
  orc: {max_hp: 50, ac: 10}
events:
  # 1d4 + 4 + 3d6
  - event: attack
    attacker: zoe
    target: orc
    blow: merciful
    advantage: yes
    hit: yes
    rolls: {damage: 26}
    expect:
      - orc.hp is 24
