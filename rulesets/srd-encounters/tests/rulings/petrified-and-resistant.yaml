# SRD 5.1, Damage Resistance and Vulnerability; Petrified.
title: Two resistances halve once
cast: {imp: {max_hp: 100, ac: 10, resistances: [fire]}}
events:
  - {event: condition, target: imp, condition: petrified}
  - {event: damage, target: imp, amount: 20, type: fire, expect: [imp.hp is 90]}
