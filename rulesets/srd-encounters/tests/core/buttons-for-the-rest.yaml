title: The features, items, effects and powers that have a button, and what a card tells
cast:
  ann:
    hero: yes
    max_hp: 20
    ac: 10
    second_winds: 1
    features: [rage, lay on hands, sneak attack, evasion, arcane recovery, relentless, breath weapon]
    items: [potion of healing, wand of fireballs, sun blade, {name: charm, uses: 2}, {name: horn, takes: action}]
    effects: [spiritual weapon, hasted]
    powers: [{name: puff, recharge: 6}]
events:
  - event: turn
    who: ann
    expect:
      - '[f.name for f in features_at_hand(ann, self)] is ["rage", "second wind"]'
      - '[f.name for f in features_at_hand(ann, friend)] is ["lay on hands"]'
      - '[i.name for i in items_at_hand(ann, self)] is ["charm", "horn"]'
      - '[e.name for e in effects_at_hand(ann, foe)] is ["spiritual weapon"]'
      - count(effects_at_hand(ann, self)) is 0 and count(powers_at_hand(ann)) is 1
      - uses_told(ann) is ["arcane recovery 1", "relentless 1", "breath weapon 1", "potion of healing 1", "wand of fireballs 7", "charm 2"]
  - {event: use_power, who: ann, power: puff, expect: [count(powers_at_hand(ann)) is 0, "count(items_at_hand(ann, friend)) is 0"]}
  - {event: second_wind, who: ann, expect: ["count(features_at_hand(ann, self)) is 0", "count(effects_at_hand(ann, foe)) is 0"]}
  - {event: override, id: ann, effects: [{name: itch, conditions: [poisoned], save_ends: wisdom}], conditions: [prone, poisoned]}
  - {event: condition, target: ann, condition: grappled, escape_dc: 1}
  - event: condition
    target: ann
    condition: restrained
    escape_dc: 0
    expect:
      - conditions_told(ann) is ["prone", "poisoned, DC 10 save ends", "grappled, escape DC 1", "restrained"]
