title: What a new level brings, and what stays spent
cast:
  ann: {classes: [fighter-1], hp: 1, second_winds: 0, lacks: [defense, improved critical]}
  orc: {max_hp: 9, ac: 10}
events:
  - {event: level_up, who: orc, class: fighter, refused: has no class}
  # 6 hit points a level.
  - {event: level_up, who: ann, expect: [ann.hp is 7, ann.second_winds is 0, ann.action_surges is 1]}
  - {event: override, id: ann, hp: 0, status: stable, second_winds: 1, action_surges: 0}
  - {event: level_up, who: ann, expect: [ann.hp is 0, ann.second_winds is 1, ann.action_surges is 0, improved_critical not in ann.features]}
  - {event: level_up, who: ann, class: wizard, expect: ann.spellcasting is intelligence}
  - {event: enter, id: grok, classes: [barbarian-4], rages: 1, features: [danger sense]}
  - {event: level_up, who: grok, feats: [danger sense], expect: [grok.speed is 40, grok.rages is 1, "count([f for f in grok.features where f is danger_sense]) is 1"]}
  # Slippery Mind.
  - {event: enter, id: vex, classes: [rogue-14]}
  - {event: level_up, who: vex, expect: wisdom in vex.saves}
  # A level gives at least 1: 2 for the larger first die, and 1 each.
  - {event: enter, id: wisp, classes: [wizard-2], constitution: 1, expect: wisp.max_hp is 4}
