title: Armour, saves and resistance decide between spells
cast:
  ilsa: {hero: yes, max_hp: 30, ac: 10, spell_dc: 13, spell_attack: 5, spells: [produce flame, sacred flame]}
  foe: {max_hp: 500, ac: 20}
events:
  # Both deal 1d8. The flame hits 30% of the time, and the save fails 60%.
  - {event: auto_turn, who: ilsa, rolls: {save: 1, damage: 8}, expect: [foe.hp is 492]}
  - {event: override, id: foe, ac: 16, save_bonuses: [{ability: dexterity, bonus: 3}]}
  - {event: auto_turn, who: ilsa, rolls: {to_hit: 11, damage: 8}, expect: [foe.hp is 484]}
  # 50% to hit beats 60% to fail, once that is squared.
  - {event: override, id: foe, save_bonuses: [], traits: [magic resistance]}
  - {event: auto_turn, who: ilsa, rolls: {to_hit: 11, damage: 8}, expect: [foe.hp is 476]}
  # The same 8d6, unhalved.
  - {event: override, id: foe, traits: [], resistances: [fire]}
  - {event: override, id: ilsa, spells: [fire bolt, fireball, lightning bolt], spell_slots: [0, 0, 3]}
  - {event: auto_turn, who: ilsa, rolls: {save: 1, damage: 30}, expect: [foe.hp is 446]}
  - {event: override, id: foe, resistances: [], vulnerabilities: [lightning]}
  - {event: auto_turn, who: ilsa, rolls: {save: 1, damage: 30}, expect: [foe.hp is 386]}
  # No slot goes on one whom it cannot hurt.
  - {event: override, id: foe, immunities: [fire, lightning]}
  - {event: auto_turn, who: ilsa, expect: ['ilsa.spell_slots is [0, 0, 1]']}
