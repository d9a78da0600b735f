title: Who can be helped, who is in danger, and what healing is worth
cast:
  ann: {hero: yes, max_hp: 8, hp: 5, ac: 10}
  bo: {hero: yes, max_hp: 40, hp: 20, ac: 10}
  rat: {max_hp: 2, hp: 1, ac: 10}
  orc: {max_hp: 30, ac: 10}
events:
  # The bloodied come first. Two who are unarmed count as half a hit point a round.
  - event: turn
    who: ann
    expect:
      - patients_of(ann) is [bo, ann]
      - in_danger(rat) and not in_danger(bo)
      - relief_of(bo, 6) is 3 and relief(ann, 6, 1) is 0
      - benefit_of_healing(ann, 0, friend) is none and benefit_of_healing(ann, 6, self) is 0
      - healed_by(ann, heal, 6) is 70
      - thrift_of(ann, heal, 1, [bo]) is 100 * 20
  - event: damage
    target: ann
    amount: 5
    expect:
      - relief_of(ann, 6) is 16 and benefit_of_healing(bo, 6, friend) is 16
  - {event: override, id: ann, effects: [{name: rot, stops_healing: yes}], expect: [not can_be_helped(ann), "relief(bo, 6, 1) is 0"]}
  - {event: override, id: bo, beaten: yes, expect: not can_be_helped(bo)}
  - {event: override, id: orc, status: fled, expect: not can_be_helped(orc)}
