title: Sorcery points, and a dragon's blood
cast:
  ash: {classes: [sorcerer-6, fighter-1], subclass: draconic bloodline, ancestry: white, charisma: 18, dexterity: 14}
  ember: {classes: [sorcerer-20], charisma: 20, spell_slots: [], sorcery_points: 6}
  orc: {max_hp: 99, ac: 10, count: 3}
events:
  # 6 + 5 × 4 + 6, and 1 for each level as a sorcerer. The ray deals 2d8 + 4.
  - event: cast
    caster: ash
    spell: ray of frost
    targets: [orc1]
    resist_element: yes
    rolls: {to_hit: 10, damage: {faces: [1, 1]}}
    expect:
      - ash.max_hp is 38 and ash.ac is 15
      - orc1.hp is 93 and ash.sorcery_points is 5
  - {event: damage, target: ash, amount: 8, type: cold, expect: [ash.hp is 34]}
  - {event: cast, caster: ash, spell: fire bolt, targets: [orc1], rolls: {to_hit: 10, damage: 2}, expect: [orc1.hp is 91]}
  - {event: use, who: ash, feature: create spell slot, amount: 6, refused: levels 1 to 5}
  - {event: use, who: ash, feature: create spell slot, expect: ["ash.spell_slots is [4, 3, 4]", ash.sorcery_points is 0]}
  - {event: use, who: ash, feature: convert spell slot, amount: 3, expect: [ash.sorcery_points is 3]}
  - {event: use, who: ash, feature: convert spell slot, expect: [ash.sorcery_points is 4]}
  - {event: use, who: ash, feature: convert spell slot, amount: 3, expect: [ash.sorcery_points is 6]}
  - {event: use, who: ash, feature: convert spell slot, refused: no more sorcery points}
  - {event: use, who: ash, feature: create spell slot, amount: 2, expect: ["ash.spell_slots is [3, 4, 2]", ash.sorcery_points is 3]}
  - {event: long_rest, who: ash, expect: ["ash.spell_slots is [4, 3, 3]", ash.sorcery_points is 6]}
  # Out of slots, Ember makes one of level 4 with her 6 points.
  - {event: auto_turn, who: ember, rolls: {to_hit: 1}, expect: ["ember.spell_slots is [0, 0, 0, 1]", ember.sorcery_points is 0]}
  - {event: short_rest, expect: [ember.sorcery_points is 4, count(ash.effects) is 0]}
  - {event: override, id: ember, spell_slots: [1], sorcery_points: 5}
  # Draconic Presence, with DC 8 + 6 + 5.
  - {event: auto_turn, who: ember, expect: [ember.sorcery_points is 0]}
  - {event: turn, who: orc1, rolls: {save: 18}, expect: [frightened in orc1.conditions]}
  - {event: turn, who: orc2, rolls: {save: 19}}
  - {event: turn, who: orc2, expect: [frightened not in orc2.conditions]}
  - {event: time_passes, minutes: 1, expect: [frightened not in orc1.conditions]}
