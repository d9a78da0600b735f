title: A warlock of the Fiend
cast:
  ann: {classes: [warlock-14], charisma: 16, attacks: [club], rank: front, max_hp: 100, hp: 40, features: [pact of the blade, lifedrinker, devouring blade, eldritch smite, eldritch mind, fiendish vigor, gift of the protectors]}
  bo: {max_hp: 20, ac: 10, hero: true}
  orc: {max_hp: 500, ac: 10, resistances: [bludgeoning]}
  rat: {max_hp: 1, ac: 10}
events:
  # Charisma gives 1d4 + 3, as psychic damage. Lifedrinker adds 1d6 and heals a hit die. The smite is 6d8.
  - {event: attack, attacker: ann, target: orc, rolls: {to_hit: 2, damage: 7, extra_damage: [6, 48], hit_die: 8}, answers: {eldritch_smite: true},
    expect: [orc.hp is 439, ann.hp is 48, prone in orc.conditions, ann.attacks_per_action is 3]}
  - {event: attack, attacker: ann, target: orc, weapon: sling, hit: true, answers: {hurl_through_hell: true}, rolls: {damage: [2, 80], save: 16},
    expect: [orc.hp is 438]}
  - {event: attack, attacker: ann, target: orc, weapon: sling, hit: true, answers: {hurl_through_hell: true}, rolls: {damage: [2, 80], save: 15},
    expect: [orc.hp is 357, is_absent(orc), 'ann.spell_slots[5] is 1']}
  - {event: cast, caster: ann, spell: bless}
  - {event: damage, target: ann, amount: 10, type: slashing, magical: true, rolls: {save: {faces: [1, 20]}},
    expect: [ann.hp is 43, 'ann.spell_slots[5] is 0']}
  - {event: use, who: ann, feature: magical cunning, expect: ['ann.spell_slots[5] is 2']}
  - {event: damage, target: bo, amount: 25, expect: [bo.hp is 1]}
  - {event: roll_initiative, expect: [ann.temp_hp is 12]}
  - {event: damage, target: rat, amount: 1, source: bo, expect: [ann.temp_hp is 17]}
  - {event: leave, id: orc}
  - {event: long_rest}
  - {event: override, id: ann, spell_slots: [0, 0, 0, 0, 0]}
  - {event: fight, expect: ['ann.spell_slots[5] is 2']}
