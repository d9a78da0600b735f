# SRD 5.1, Armor; Unarmored Movement; Fast Movement.
title: Armour class, speed and rank follow what is worn
events:
  # 10 + 4 + 2: only one shield counts.
  - {event: enter, id: ann, max_hp: 9, dexterity: 18, armour: [shield, shield], expect: [ann.ac is 16, not wears_armour(ann)]}
  - {event: enter, id: bo, max_hp: 9, dexterity: 8, armour: [plate], expect: [bo.ac is 18, wears_armour(bo)]}
  # 14 + 2 + 3, whatever the Dexterity.
  - {event: enter, id: cy, max_hp: 9, dexterity: 30, armour: [ring mail, +3 shield], expect: cy.ac is 19}
  # 11 + 10
  - {event: don, who: cy, armour: [leather], expect: [cy.ac is 21, "cy.armour[1].most_dexterity is 10"]}
  # 10 + 0 + 4, and a shield.
  - {event: enter, id: di, max_hp: 9, intelligence: 18, armour: [shield], features: [{name: wit, unarmoured_with: intelligence}], expect: di.ac is 16}
  - {event: enter, id: ed, max_hp: 9, charisma: 18, armour: [shield], features: [{name: poise, unarmoured_with: charisma}], expect: ed.ac is 16}
  - {event: enter, id: lin, classes: [monk-6], expect: [lin.speed is 45, evasion not in lin.features]}
  - {event: enter, id: grok, classes: [barbarian-5], armour: [half plate], expect: grok.speed is 40}
  - {event: don, who: grok, armour: [plate], expect: grok.speed is 30}
  # Two effects of one name do not stack.
  - {event: enter, id: hare, max_hp: 9, ac: 10, effects: [hasted, hasted], expect: hare.ac is 12}
