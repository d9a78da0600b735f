# SRD 5.1, Aura of Protection; Combining Magical Effects.
title: An aura gives at least 1, and two give only the better
cast:
  ann: {hero: yes, max_hp: 20, ac: 10, charisma: 8, features: [aura of protection]}
events:
  - {event: saving_throw, who: ann, ability: wisdom, dc: 11, rolls: {save: 10}}
  - {event: enter, id: bo, hero: yes, max_hp: 20, ac: 10, charisma: 16, features: [aura of protection]}
  - {event: saving_throw, who: ann, ability: wisdom, dc: 14, rolls: {save: 10}}
