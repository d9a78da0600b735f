title: A hero goes without some of what its class and its species give
cast:
  ann: {classes: [fighter-2], species: hill dwarf, lacks: [second wind, dwarven toughness]}
events:
  - event: use
    who: ann
    feature: second wind
    refused: no second wind left
    # 10 and 6, with none for toughness.
    expect: [ann.max_hp is 16, ann.second_winds is 0, ann.action_surges is 1]
  - {event: level_up, who: ann, expect: [ann.max_hp is 22, second_wind not in ann.features]}
