title: The winners who can act tend the fallen, until nobody is dying
cast:
  bo: {hero: yes, max_hp: 9, ac: 10, conditions: [stunned]}
  ann: {hero: yes, max_hp: 9, ac: 10, spells: [{name: balm, healing: 1, plus_modifier: no}], spell_slots: [3]}
  cy: {hero: yes, max_hp: 9, hp: 0, status: stable, ac: 10}
  di: {hero: yes, max_hp: 9, hp: 0, status: stable, ac: 10}
events:
  - {event: fight_ends, expect: cy.hp is 0}
  - {event: override, id: cy, status: dying}
  - {event: fight_ends, tend_the_fallen: yes, expect: [cy.hp is 1, di.hp is 0]}
