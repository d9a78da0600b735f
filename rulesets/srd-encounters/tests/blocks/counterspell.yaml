# SRD 5.1, Counterspell.
title: A counterspell is not offered against a cantrip, and leaves nothing of a spell
cast:
  ilsa: {hero: yes, max_hp: 99, ac: 10, spells: [counterspell], spell_slots: [0, 0, 1]}
  mage: {max_hp: 99, ac: 10, spell_slots: [1]}
events:
  - {event: cast, caster: mage, spell: {name: wink, level: 0}, offered: {counterspell: []}}
  - {event: cast, caster: mage, spell: magic missile, targets: [ilsa], answers: {counterspell: yes}, expect: [ilsa.hp is 99, in_use is none]}
