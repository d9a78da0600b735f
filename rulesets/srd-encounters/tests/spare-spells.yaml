title: A spare bonus action, and a boon for the front rank
cast:
  priest: {max_hp: 20, ac: 10, side: x, spell_slots: [7], spells: [shield of faith, sanctuary]}
  ogre: {max_hp: 200, ac: 10}
events:
  - event: auto_turn
    who: priest
    rolls: {to_hit: 1}
    expect:
      - priest.ac is 12
  - {event: override, id: priest, hp: 10}
  - event: auto_turn
    who: priest
    rolls: {to_hit: 1}
    expect:
      - sheltered in priest.conditions
  - {event: enter, id: guard, max_hp: 50, ac: 10, side: x, count: 3}
  - {event: concentration_ends, who: priest}
  - {event: override, id: priest, spells: [bless]}
  - event: auto_turn
    who: priest
    expect:
      - all([blessed in c.conditions for c in [guard1, guard2, guard3]])
