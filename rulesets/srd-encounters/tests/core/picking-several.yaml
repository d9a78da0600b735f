title: Those on whom there is enough to gain, and how many an area catches
rules: ../homebrew.house
cast:
  ann: {hero: yes, max_hp: 9, ac: 10, targeting: first, powers: [{name: jolt, effects: [{damage: 10}]}]}
  rat: {max_hp: 2, ac: 10}
  orc: {max_hp: 30, ac: 10}
events:
  # The rat each time: any gain will do, and for the choosy four fifths of the best.
  - {event: pick_several, who: ann, wanted: 1, gains: [1, 5]}
  - {event: pick_several, who: ann, wanted: 1, gains: [8, 10], choosy: yes}
  # A centre that is no candidate is not caught.
  - event: pick_several
    who: ann
    wanted: 1
    area: cube
    centre: ann
    rolls: {caught: 1}
    expect:
      - caught_by(cone, 11, 1) is 2 and caught_by(line, 31, 1) is 2
      - caught_by(sphere, 6, 1) is 2 and caught_by(sphere, 5, 1) is 1
      # 25 at the least, against 5 hit points at the least.
      - urgency(ann, rat, none) is 25 * 10000 / 5
  - {event: use_power, who: ann, power: jolt, expect: rat.status is dead}
  - {event: cast, caster: orc, spell: {name: hum, level: 0, concentration: yes}, expect: "urgency(ann, orc, none) is 2 * 25 * 10000 / 30"}
