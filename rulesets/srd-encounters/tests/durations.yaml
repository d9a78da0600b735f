title: Conditions that run out, and saves that end them
cast:
  ann: {max_hp: 20, ac: 10, constitution: 14}
  orc: {max_hp: 20, ac: 10}
events:
  - {event: condition, target: ann, condition: poisoned, rounds: 2}
  - {event: condition, target: ann, condition: poisoned, rounds: 1}
  - {event: condition, target: ann, condition: blinded, save: constitution, refused: needs both}
  - {event: condition, target: ann, condition: blinded, save: constitution, dc: 12}
  - {event: turn, who: ann}
  - event: turn
    who: orc
    rolls: {save: 9}
    expect:
      - ann.conditions is [poisoned, blinded]
  - {event: turn, who: ann}
  - event: turn
    who: orc
    rolls: {save: 10}
    expect:
      - count(ann.conditions) is 0
  # Given in the orc's turn, it lasts through the end of its next one.
  - event: condition
    target: ann
    condition: stunned
    rounds: 1
    source: orc
    ends_at: source_turn_ends
  - {event: turn, who: ann}
  - event: turn
    who: orc
    expect:
      - stunned in ann.conditions
  - event: turn
    who: ann
    expect:
      - stunned not in ann.conditions
  # Given for good, it no longer runs out.
  - {event: condition, target: orc, condition: deafened, rounds: 1}
  - {event: condition, target: orc, condition: deafened}
  - {event: condition, target: orc, condition: frightened, rounds: 10}
  - {event: condition, target: orc, condition: poisoned, rounds: 600}
  - event: fight_ends
    expect:
      - orc.conditions is [deafened, poisoned]
  # A minute has passed as the fight ended.
  - event: time_passes
    minutes: 58
    expect:
      - poisoned in orc.conditions
  - event: time_passes
    minutes: 1
    expect:
      - orc.conditions is [deafened]
