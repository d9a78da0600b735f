title: A boon goes to the friend who hits hardest, and no spell is cast at nobody
cast:
  maeve: {from: cleric-3, spells: [sacred flame, shield of faith], attacks: []}
  squire: {hero: yes, max_hp: 20, ac: 10, attacks: [dagger]}
  ann: {from: fighter-5}
  giant: {from: hill-giant}
events:
  - {event: auto_turn, who: maeve, rolls: {save: 20}, expect: [warded in ann.conditions]}
  - {event: condition, target: maeve, condition: charmed, source: giant}
  - {event: auto_turn, who: maeve, expect: [giant.hp is 105]}
