# SRD 5.1, Relentless Endurance; Regeneration.
title: A blow that just drops a half-orc, and the least regeneration
cast:
  grok: {hero: yes, max_hp: 9, ac: 10, features: [relentless endurance]}
  imp: {max_hp: 2, hp: 1, ac: 10, regeneration: 1}
events:
  - {event: damage, target: grok, amount: 9, expect: grok.hp is 1}
  - {times: 2, repeat: [{event: turn, who: imp, expect: imp.hp is 2}]}
  - {event: override, id: imp, hp: 0}
  - {event: turn, who: imp, expect: imp.hp is 0}
  - {event: override, id: imp, hp: 1, status: fled}
  - {event: turn, who: imp, expect: imp.hp is 1}
