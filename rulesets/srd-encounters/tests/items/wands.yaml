title: Wands and a pearl
cast:
  ann:
    hero: yes
    max_hp: 20
    ac: 10
    spells: [fire bolt]
    spell_slots: [1, 1]
    items: [+2 wand of the war mage, wand of fireballs, wand of lightning bolts, wand of magic missiles, pearl of power]
  orc: {max_hp: 200, ac: 14}
  elk: {max_hp: 200, ac: 14}
events:
  - {event: cast, caster: ann, spell: fire bolt, targets: [orc], rolls: {to_hit: 10, damage: 5}, expect: [orc.hp is 195]}
  - {event: use, who: ann, item: wand of fireballs, amount: 2, rolls: {damage: 54, save: 14}, expect: [orc.hp is 141, elk.hp is 146]}
  - {event: use, who: ann, item: wand of fireballs, amount: 6, refused: no use}
  - {event: use, who: ann, item: wand of lightning bolts, rolls: {damage: 48, save: 15}, expect: [orc.hp is 117, elk.hp is 122]}
  - {event: use, who: ann, item: wand of magic missiles, targets: [orc, elk], rolls: {damage: [2, 2, 2]}, expect: [orc.hp is 113, elk.hp is 120]}
  - {event: use, who: ann, item: pearl of power, refused: has spent no slot}
  - {event: override, id: ann, spell_slots: [0, 0]}
  - {event: short_rest, who: ann, expect: ["ann.spell_slots is [0, 1]"]}
  # A wand does not displace a better spell.
  - {event: enter, id: ilsa, from: wizard-7, spells: [fireball], items: [wand of magic missiles]}
  - {event: auto_turn, who: ilsa, expect: ["ilsa.spell_slots[4] is 0", "item_uses_left(ilsa, wand_of_magic_missiles) is 7"]}
