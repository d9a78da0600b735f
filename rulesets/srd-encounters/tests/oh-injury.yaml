title: Heroes spend their inspiration, and whoever has fled is out
with: [oh-injury]
cast:
  ann: {hero: yes, max_hp: 20, ac: 10, attacks: [mace], inspiration: yes}
  bob: {hero: yes, max_hp: 20, ac: 10, wound_threshold: 0, inspiration: yes}
  orc: {max_hp: 10, ac: 10}
events:
  - {event: damage, target: bob, amount: 20}
  - event: turn
    who: bob
    rolls: {death_save: {faces: [1, 20]}}
    expect:
      - bob.hp is 1 and not bob.inspiration
  - {event: attack, attacker: bob, target: orc, inspired: yes, refused: no inspiration}
  - event: fight
    rolls: {initiative: [20, 1, 1], to_hit: {faces: [1, 10]}, damage: 5, morale: 9}
    answers: {you_can_hurt: morale}
    expect:
      - not ann.inspiration
      - orc.status is fled
      - winner is "heroes"
