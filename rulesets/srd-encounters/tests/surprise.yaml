title: The surprised lose their first turn
cast:
  ann: {hero: yes, max_hp: 30, ac: 10, parry: 5, attacks: [mace]}
  thug: {max_hp: 30, ac: 10, attacks: [mace], surprise_attack: 2d6, traits: [ambusher]}
  killer: {max_hp: 30, ac: 10, attacks: [dagger], traits: [assassinate]}
events:
  - {event: roll_initiative, surprised: pirates, refused: Nobody is on the side pirates}
  - {event: roll_initiative, surprised: heroes, rolls: {initiative: [5, 20, 15]}}
  # Advantage, 1d6 + 2d6, and no parry.
  - event: auto_turn
    who: thug
    rolls: {to_hit: {faces: [2, 9]}, damage: 15}
    expect:
      - ann.hp is 15
  # Advantage, and any hit is critical: 2d4.
  - event: auto_turn
    who: killer
    rolls: {to_hit: {faces: [2, 9]}, damage: 8}
    expect:
      - ann.hp is 7
  - {event: attack, attacker: ann, target: thug, refused: is surprised}
  - event: auto_turn
    who: ann
    expect:
      - thug.hp is 30 and killer.hp is 30
      - not ann.surprised
