title: Both house rules in one fight
settings: {heroes_use_tables: yes}
cast:
  mara: {from: fighter, name: Mara, hp: 5}
  wren: {from: ranger, name: Wren}
  cobb: {from: bandit, name: Cobb, faction: Dock Rats}
events:
  - event: attack
    attacker: mara
    target: cobb
    blow: merciful
    rolls: {to_hit: {faces: [12, 15]}, damage: 7}
    answers: {you_can_hurt: slow, hurt_where: legs}
    expect:
      - cobb.speed is 15
  # A hero at 0 gets no window, and rolls on the table.
  - event: attack
    attacker: cobb
    target: mara
    rolls: {to_hit: 15, damage: 5, injury: 19, injury_days: 6}
    offered: {you_can_kill: []}
    expect:
      - mara.status is stable
  - event: attack
    attacker: wren
    target: cobb
    weapon: longbow
    blow: merciful
    refused: cannot be merciful
  - event: attack
    attacker: wren
    target: cobb
    weapon: shortsword
    blow: merciful
    rolls: {to_hit: {faces: [9, 18]}, damage: 5, injury: 16}
    answers: {you_can_kill: capture}
    expect:
      - cobb.status is captured
  - event: fight_ends
    answers: {lingering_injury: twisted ankle}
    expect:
      - cobb.lingering[1] is "twisted ankle"
