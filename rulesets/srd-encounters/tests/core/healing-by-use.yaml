title: A feature or an item heals by its `healing`
cast:
  ann:
    hero: yes
    max_hp: 30
    hp: 5
    ac: 10
    features:
      - &grit {name: grit, takes: free, healing: 1d4 - 2}
      - &vigour {name: vigour, takes: free, healing: 1}
    items:
      - &tonic {name: tonic, takes: free, healing: 2d6}
      - &rope {name: rope, takes: free}
events:
  - {event: use, who: ann, item: *tonic, rolls: {healing: 7}, expect: [ann.hp is 12]}
  - {event: use, who: ann, feature: *grit, rolls: {healing: -1}, expect: [ann.hp is 12]}
  - {event: use, who: ann, feature: *vigour, expect: [ann.hp is 13]}
  - {event: use, who: ann, item: *rope, expect: [ann.hp is 13]}
