name: giving-quarter
title: Giving Quarter
version: 1.0.0
language: 1
description: Merciful and mortal blows. Mercy is harder to land, and far less likely to kill.
licence: CC-BY-4.0
credit: >-
  After the house rule "Giving Quarter". The wording and the rows of both injury tables are this
  project's own. Built on srd-5e, which includes material from the System Reference Document 5.1
  by Wizards of the Coast LLC (CC-BY-4.0).
rules:
  - quarter.house
  - tables.house
  - injuries.house
  - aftermath.house
  - handout.house
table:
  actions:
    - {event: name_injury, label: Name the injury, to: target, when: count(who.injuries) > 0, asks: [name]}
    - {event: aftermath, when: count(casualties) > 0}
