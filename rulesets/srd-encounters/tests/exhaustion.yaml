title: Six levels of exhaustion
cast:
  ann: {hero: yes, max_hp: 21, ac: 10}
events:
  - {event: condition, target: ann, condition: exhaustion}
  - event: roll_initiative
    rolls: {initiative: {faces: [19, 2]}}
    expect:
      - ann.initiative is 2
  - {event: fight_ends}
  - event: condition
    target: ann
    condition: exhaustion
    expect:
      - ann.speed is 15
  - {event: condition, target: ann, condition: exhaustion}
  - event: attack
    attacker: ann
    target: ann
    rolls: {to_hit: {faces: [19, 2]}}
    expect:
      - ann.hp is 21
  - {event: saving_throw, who: ann, ability: wisdom, dc: 10, rolls: {save: {faces: [19, 2]}}}
  - event: condition
    target: ann
    condition: exhaustion
    expect:
      - ann.max_hp is 10 and ann.hp is 10
  - event: long_rest
    who: ann
    expect:
      - ann.exhaustion is 3
      - ann.hp is 21
  - {event: damage, target: ann, amount: 21}
  - event: turn
    who: ann
    rolls: {death_save: {faces: [19, 2]}}
    expect:
      - ann.failed_saves is 1
  - {event: condition, target: ann, condition: exhaustion}
  - event: condition
    target: ann
    condition: exhaustion
    expect:
      - ann.speed is 0
  - event: condition
    target: ann
    condition: exhaustion
    expect:
      - ann.status is dead
