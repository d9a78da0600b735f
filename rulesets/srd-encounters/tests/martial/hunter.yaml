title: The Hunter's other choices
cast:
  gus: {from: ranger-15, spells: [], features: [giant killer, multiattack defense, whirlwind attack, stand against the tide], rank: front}
  ogre: {max_hp: 100, ac: 10, size: large, attacks: [club], count: 3}
events:
  - {event: turn, who: ogre1, expect: [colossus_slayer not in gus.features, evasion not in gus.features, volley not in gus.features]}
  # 15 + 2 hits AC 17. He strikes back with the shortsword, for 1d6 + 5.
  - event: attack
    attacker: ogre1
    target: gus
    rolls: {to_hit: [15, 2], damage: [1, {faces: [1]}]}
    expect: [ogre1.hp is 94, gus.hp is gus.max_hp - 1]
  - {event: attack, attacker: ogre1, target: gus, rolls: {to_hit: 18}, expect: [gus.hp is gus.max_hp - 1]}
  # Three stand around him, which is more than his two attacks.
  - event: auto_turn
    who: gus
    rolls: {to_hit: [2, 2, 2], damage: [6, 6, 6]}
    expect: [ogre1.hp is 88, ogre2.hp is 94, ogre3.hp is 94]
  - {event: attack, attacker: ogre2, target: gus, hit: no, answers: {strike_back: hold, turn_the_blow: hold}}
  - {event: attack, attacker: ogre2, target: gus, hit: no, answers: {strike_back: hold}, rolls: {to_hit: 8, damage: 4}, expect: [ogre1.hp is 84]}
  - {event: leave, id: gus}
  - {event: enter, id: hob, from: ranger-7, spells: [], features: [horde breaker, escape the horde]}
  - {event: use, who: hob, feature: horde breaker, target: ogre2, refused: has to attack first}
  - {event: auto_turn, who: hob, rolls: {to_hit: [2, 2, 2], damage: [5, 5, 12]}, expect: [ogre1.hp is 74, ogre2.hp is 82]}
  - {event: turn, who: hob}
  - {event: attack, attacker: hob, target: ogre1, hit: no}
  - {event: use, who: hob, feature: horde breaker, target: ogre1, refused: not another foe}
  - {event: attack, attacker: ogre3, target: hob, using: reaction, rolls: {to_hit: {faces: [20, 2]}}, expect: [hob.hp is hob.max_hp]}
