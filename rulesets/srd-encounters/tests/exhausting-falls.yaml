title: A night's rest takes away one level, not two
with: [exhausting-falls]
cast:
  ann: {hero: yes, max_hp: 20, ac: 10, exhaustion: 2}
events:
  - event: long_rest
    expect:
      - ann.exhaustion is 1
