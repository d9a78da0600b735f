title: The beaten stay out of the next fight
cast:
  ann: {hero: yes, max_hp: 10, ac: 10, attacks: [mace]}
  orc: {max_hp: 5, ac: 10, attacks: [mace]}
events:
  - event: fight
    rolls: {initiative: [5, 15], to_hit: [8, 7, 1, 8], damage: [4, 5]}
    answers: {knock_out: spare}
    expect:
      - winner is "heroes"
      - round is 2
      - ann.hp is 6
      - orc.beaten
  - event: time_passes
    hours: 4
    expect:
      - orc.status is fighting
  - {event: enter, id: ogre, max_hp: 50, ac: 10, strength: 20, attacks: [mace]}
  - event: next_turn
    rolls: {initiative: [5, 15]}
    expect:
      - order is [ogre, ann]
  # Ann's natural 20 comes too late to change the winner.
  - event: fight
    rolls: {to_hit: 10, damage: 6, death_save: 20}
    expect:
      - winner is "monsters"
      - ann.status is fighting and ann.beaten
  - event: long_rest
    expect:
      - not ann.beaten and orc.beaten
