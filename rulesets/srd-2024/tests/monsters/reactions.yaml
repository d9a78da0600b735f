title: Traits that answer a blow
cast:
  ann: {max_hp: 500, ac: 10, hero: true, attacks: [sling], spell_slots: [1]}
  bar: {classes: [barbarian-10], attacks: [club], masteries: [], max_hp: 100}
  giant: {from: stone-giant, rank: back}
  boss: {from: goblin-boss}
  minion: {from: goblin-minion}
  sphinx: {from: sphinx-of-wonder, size: large}
  barbed: {from: barbed-devil, size: large}
  owl: {from: owl, size: tiny, max_hp: 50}
events:
  - {event: attack, attacker: ann, target: giant, hit: true, rolls: {damage: [4, 16], deflect: 7, save: 1},
    expect: [giant.hp is giant.max_hp, ann.hp is 484]}
  - {event: attack, attacker: ann, target: boss, hit: true, rolls: {damage: 4},
    expect: [boss.hp is boss.max_hp, minion.hp is 3]}
  # 8 + 2 makes the save.
  - {event: saving_throw, who: owl, ability: charisma, dc: 8, rolls: {save: 8},
    expect: ['uses_left(sphinx, burst_of_ingenuity) is 1']}
  - {event: condition, target: ann, condition: grappled, source: barbed}
  - {event: turn, who: barbed, rolls: {barbs: 10}, expect: [ann.hp is 474]}
  # Retaliation is no opportunity attack, so Flyby does not stop it.
  - {event: attack, attacker: owl, target: bar, hit: true, rolls: {to_hit: 15, damage: [1, 4]},
    expect: [owl.hp is 46]}
  - {event: enter, id: chain, from: chain-devil}
  - {event: turn, who: bar, rolls: {save: 1}, expect: [frightened in bar.conditions]}
  - {event: turn, who: giant, expect: [frightened not in bar.conditions]}
