title: A spell is weighed by what it would do to these foes
cast:
  fern: {from: druid-5}
  ogre: {max_hp: 100, ac: 15}
events:
  # Worth is in hundredths of a hit point. Against DC 15 the ogre fails 70% of the time.
  # Faerie Fire is 5% of 100 hit points, times 70/50. Mockery is 1% likewise, and 70% of 2d4.
  - event: turn
    who: fern
    expect: ['gain_of_spell(fern, faerie_fire, 1) is 700', 'gain_of_spell(fern, vicious_mockery, 0) is 490']
  # Wolves are worth 75 where they hit 55% of the time, and no more against a softer foe.
  - {event: override, id: ogre, max_hp: 400, hp: 400, expect: ['gain_of_spell(fern, conjure_animals, 3) is 7500']}
  - {event: override, id: ogre, ac: 10, expect: ['gain_of_spell(fern, conjure_animals, 3) is 7500']}
  # At 30%, their bites do 54% as much: 75 * 154 / 200.
  - {event: override, id: ogre, ac: 20, expect: ['gain_of_spell(fern, conjure_animals, 3) is 5700']}
  # With resistance too, 27%: 75 * 127 / 200.
  - event: override
    id: ogre
    resistances: [piercing unless magical]
    expect: ['gain_of_spell(fern, conjure_animals, 3) is 4700']
  # A foe in the air cannot be bitten, which leaves half.
  - event: override
    id: ogre
    flies: yes
    attacks: [longbow]
    expect: ['gain_of_spell(fern, conjure_animals, 3) is 3700']
