title: What healing is worth grows with the foes' hit points, up to a limit
cast:
  ann:
    hero: yes
    max_hp: 200
    ac: 10
    spells:
      - {name: balm, level: 4, healing: 200, plus_modifier: no}
      - {name: great balm, level: 5, healing: 200, plus_modifier: no}
  ogre: {max_hp: 800, ac: 10, attacks: [{name: club, to_hit: 30, damage: 200}]}
events:
  # Four to one counts as three to one: 100 hit points, times half of 200.
  - event: override
    id: ann
    hp: 100
    expect:
      - kept_for_healing(ann, 5) is 10000
      - kept_for_healing(ann, 4) is 0
      - kept_for_healing(ann, 6) is 0
      - relief(ann, 100, 1) is 150
  - {event: override, id: ogre, hp: 400, expect: ['kept_for_healing(ann, 5) is 5000']}
  - {event: override, id: ogre, hp: 2, expect: ['kept_for_healing(ann, 5) is 0']}
  - {event: override, id: ann, hp: 1, max_hp: 1, expect: ['kept_for_healing(ann, 5) is 5000']}
