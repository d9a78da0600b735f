title: A paladin turns fiends only where one can be expected to fail
cast:
  aldo: {from: paladin-10, spells: []}
  imp: {count: 2, max_hp: 40, ac: 10, type: fiend, traits: [magic resistance]}
events:
  # Against DC 15 each fails 70% of the time, or 49% with advantage. Two make 98%, and three 147%.
  - {event: auto_turn, who: aldo, rolls: {to_hit: [1, 1]}, expect: ['can_use(aldo, turn_the_unholy)']}
  - {event: enter, id: quasit, max_hp: 40, ac: 10, type: fiend, traits: [magic resistance]}
  - {event: auto_turn, who: aldo, rolls: {save: [14, 15, 15]}, expect: [turned in imp1.conditions, turned not in imp2.conditions]}
