title: Traits that give advantage, or take it away
cast:
  ann: {max_hp: 500, ac: 10, hero: true, attacks: [club], spell_slots: [1]}
  captain: {from: hobgoblin-captain, rank: back}
  berserker: {from: berserker, hp: 5}
  boar: {from: boar, hp: 5}
  mephit: {from: steam-mephit}
  owl: {from: owl}
  golem: {from: flesh-golem}
  water: {from: water-elemental}
  rakshasa: {from: rakshasa}
events:
  - {event: attack, attacker: captain, target: ann, rolls: {to_hit: {faces: [1, 1]}}}
  - {event: saving_throw, who: captain, ability: wisdom, dc: 10, rolls: {save: {faces: [1, 1]}}}
  - {event: attack, attacker: berserker, target: ann, rolls: {to_hit: {faces: [1, 1]}}}
  - {event: saving_throw, who: berserker, ability: wisdom, dc: 10, rolls: {save: {faces: [1, 1]}}}
  - {event: attack, attacker: boar, target: ann, rolls: {to_hit: {faces: [1, 1]}}}
  - {event: attack, attacker: ann, target: mephit, rolls: {to_hit: {faces: [1, 20]}},
    expect: [mephit.hp is mephit.max_hp]}
  - {event: attack, attacker: ann, target: owl, using: reaction, refused: provokes no opportunity attack}
  - {event: damage, target: golem, amount: 100, type: fire, expect: [rattled in golem.conditions]}
  - {event: auto_turn, who: golem, rolls: {berserk: 6}, expect: [golem.berserk]}
  - {event: damage, target: water, amount: 1, type: cold, expect: [water.speed is 10]}
  - {event: cast, caster: ann, spell: fire bolt, targets: [rakshasa], expect: [rakshasa.hp is rakshasa.max_hp]}
  - {event: cast, caster: ann, spell: burning hands, targets: [rakshasa], rolls: {damage: 10},
    expect: [rakshasa.hp is rakshasa.max_hp - 5]}
