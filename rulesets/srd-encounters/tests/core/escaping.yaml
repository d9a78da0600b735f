title: An escape takes an action and a check
cast:
  orc: {max_hp: 20, ac: 10, strength: 8, dexterity: 8}
  lute: {hero: yes, max_hp: 20, ac: 10, features: [jack of all trades]}
events:
  - {event: turn, who: orc, expect: slips_with(orc) is athletics}
  - {event: condition, target: orc, condition: restrained, escape_dc: 0}
  - {event: escape, who: orc, expect: [count(orc.conditions) is 0, not has_action(orc)]}
  - {event: condition, target: orc, condition: restrained, escape_dc: 1}
  - {event: escape, who: orc, rolls: {escape: 1}, expect: restrained in orc.conditions}
  - {event: escape, who: orc, rolls: {escape: 2}, expect: count(orc.conditions) is 0}
  # A hero adds proficiency, and so not Jack of All Trades.
  - {event: condition, target: lute, condition: restrained, escape_dc: 13}
  - {event: escape, who: lute, rolls: {escape: 10}, expect: restrained in lute.conditions}
