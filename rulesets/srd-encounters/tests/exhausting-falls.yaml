title: A fall costs a level with all its effects, and a night's rest takes away just one
with: [exhausting-falls]
cast:
  ann: {hero: yes, max_hp: 20, ac: 10, exhaustion: 3}
events:
  - event: damage
    target: ann
    amount: 20
    expect:
      - ann.exhaustion is 4 and ann.max_hp is 10
  - {event: heal, target: ann, amount: 1}
  - event: long_rest
    expect:
      - ann.exhaustion is 3 and ann.hp is 20
  - event: long_rest
    who: ann
    expect:
      - ann.exhaustion is 2
