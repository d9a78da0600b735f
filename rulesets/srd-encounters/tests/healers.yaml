title: Healers raise the fallen, and the winners tend their own
cast:
  maeve: {from: cleric-5, channel_divinity: 0, spells: [healing word, mass healing word]}
  ann: {hero: yes, max_hp: 20, ac: 10}
  bob: {hero: yes, max_hp: 20, ac: 10}
  orc: {max_hp: 9, ac: 10}
events:
  - {event: damage, target: ann, amount: 20}
  - event: auto_turn
    who: maeve
    rolls: {healing: 8, to_hit: 1}
    expect:
      - ann.hp is 8
      - maeve.spell_slots is [3, 3, 2]
  - {event: damage, target: ann, amount: 8}
  - {event: damage, target: bob, amount: 20}
  # 1d4 + 4 + 5, for both.
  - event: auto_turn
    who: maeve
    rolls: {healing: 10, to_hit: 1}
    expect:
      - ann.hp is 10 and bob.hp is 10
      - maeve.spell_slots is [3, 3, 1]
  - {event: damage, target: ann, amount: 10}
  - {event: override, id: maeve, spending: never}
  - event: auto_turn
    who: maeve
    rolls: {to_hit: 15, damage: 8}
    expect:
      - ann.status is dying
  - {event: damage, target: orc, amount: 1}
  # Both fail at first aid, Ann fails a save, and then Maeve's 6 + 4 is enough.
  - event: fight_ends
    tend_the_fallen: yes
    rolls: {medicine: [5, 9, 6], death_save: 9}
    expect:
      - ann.status is stable
