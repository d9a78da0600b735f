title: Powers that go off by themselves
cast:
  ann: {hero: yes, max_hp: 99, ac: 10, initiative: 20, attacks: [mace, pike, shortbow]}
  imp: &imp
    max_hp: 30
    ac: 10
    initiative: 10
    auras: [{name: heat, effects: [{damage: 1}]}]
    when_struck: [{name: spines, effects: [{damage: 2}]}]
    on_death: [{name: burst, effects: [{damage: 4}]}]
  kin: *imp
events:
  - {event: attack, attacker: ann, target: imp, hit: yes, rolls: {damage: 1}, expect: ann.hp is 97}
  - {event: attack, attacker: ann, target: imp, hit: no, expect: ann.hp is 97}
  - {event: attack, attacker: ann, target: imp, weapon: pike, distance: 10, hit: yes, rolls: {damage: 1}, expect: ann.hp is 97}
  - {event: attack, attacker: ann, target: imp, weapon: shortbow, distance: 5, hit: yes, rolls: {damage: 1}, expect: ann.hp is 97}
  # Outside a fight, nobody is near enough for a burst.
  - {event: damage, target: kin, amount: 30, expect: ann.hp is 97}
  - {event: turn, who: kin, expect: ann.hp is 97}
  - {event: roll_initiative}
  - {event: damage, target: imp, amount: 30, expect: ann.hp is 93}
