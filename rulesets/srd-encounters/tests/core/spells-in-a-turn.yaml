# SRD 5.1, Bonus Action, under Casting Time.
title: Which spells go together in a turn
cast:
  ann: {hero: yes, max_hp: 20, ac: 10, spell_slots: [9]}
events:
  - {event: turn, who: ann}
  - {event: cast, caster: ann, spell: {name: wink, level: 0}}
  - {event: cast, caster: ann, spell: &nod {name: nod, takes: bonus_action}}
  - {event: cast, caster: ann, spell: {name: wave}, using: free}
  - {event: turn, who: ann}
  - {event: cast, caster: ann, spell: &drum {name: drum, again: action}, again: yes, refused: is not keeping up drum}
  - {event: cast, caster: ann, spell: *drum}
  - {event: cast, caster: ann, spell: *nod, refused: no other but a cantrip}
  # To work a spell again is not to cast one.
  - {event: turn, who: ann}
  - {event: cast, caster: ann, spell: *drum}
  - {event: cast, caster: ann, spell: *nod, expect: "ann.spell_slots is [5]"}
  - {event: override, id: ann, conditions: [deafened], effects: [{name: glow}, {name: gagged, stops_spells: yes}]}
  - {event: cast, caster: ann, spell: *nod, refused: while gagged}
