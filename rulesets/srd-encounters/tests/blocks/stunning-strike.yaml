# SRD 5.1, Stunning Strike.
title: A stunning strike lasts until the end of the monk's next turn
cast:
  lin: {hero: yes, max_hp: 9, ac: 10, ki: 3, features: [stunning strike]}
  orc: {max_hp: 9, ac: 10}
  rat: {max_hp: 1, ac: 10}
events:
  - {event: turn, who: lin}
  - {event: attack, attacker: lin, target: rat, hit: yes, offered: {stunning_strike: []}}
  - {event: attack, attacker: lin, target: orc, hit: yes, rolls: {save: 9}, expect: [lin.ki is 2, stunned in orc.conditions]}
  - {event: attack, attacker: lin, target: orc, hit: yes, offered: {stunning_strike: []}}
  - {event: turn, who: lin, expect: stunned in orc.conditions}
  - {event: turn, who: lin, expect: stunned not in orc.conditions}
