name: oh-injury
title: Oh, Injury!
version: 1.0.0
language: 1
description: Losing hit points is being outmaneuvered; players choose when to hurt and when to kill.
licence: CC-BY-4.0
credit: >-
  After the house rule "Oh, Injury!" (Idiomdrottning, 2019). The wording, the lingering injuries and
  the maneuver tables are this project's own. Built on srd-5e, which includes material from the
  System Reference Document 5.1 by Wizards of the Coast LLC (CC-BY-4.0).
rules:
  - windows.house
  - hurts.house
  - lingering.house
  - colour.house
  - handout.house
table:
  shows:
    - {label: injured, value: injuries_told(who)}
