title: Whether there is time to use something, in and out of one's turn
cast:
  ann:
    hero: yes
    max_hp: 20
    ac: 10
    features:
      - {name: swing, takes: action}
      - {name: duck, takes: reaction}
      - {name: shout, takes: free}
      - {name: luck}
    items: [potion of healing]
events:
  - {event: use, who: ann, feature: {name: swing, takes: action}, expect: [ann.actions_left is 1, "can_use_item(ann, potion_of_healing)"]}
  - {event: use, who: ann, feature: {name: duck, takes: reaction}, expect: "[can_use(ann, f) for f in ann.features] is [yes, no, yes, yes]"}
  - {event: turn, who: ann, expect: "all([can_use(ann, f) for f in ann.features])"}
  - {event: dodge, who: ann, expect: ["[can_use(ann, f) for f in ann.features] is [no, yes, yes, yes]", "not can_use_item(ann, potion_of_healing)"]}
  - {event: attack, attacker: ann, target: ann, hit: no, using: reaction, expect: "[can_use(ann, f) for f in ann.features] is [no, no, yes, yes]"}
  - {event: enter, id: orc, max_hp: 9, ac: 10}
  - {event: turn, who: orc, expect: "[can_use(ann, f) for f in ann.features] is [yes, no, yes, yes]"}
  - {event: use, who: ann, item: potion of healing, expect: "not can_use_item(ann, potion_of_healing)"}
  - {event: condition, target: ann, condition: stunned, expect: "[can_use(ann, f) for f in ann.features] is [no, no, no, yes]"}
