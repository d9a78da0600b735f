name: secret-death-saves
title: Secret death saves
version: 1.0.0
language: 1
description: Only the game master sees death saves, and failures last until a long rest.
licence: CC-BY-4.0
credit: >-
  Two common house rules, in this project's words. Built on srd-5e, which includes material from
  the System Reference Document 5.1 by Wizards of the Coast LLC (CC-BY-4.0).
rules:
  - secret-death-saves.house
glue:
  - {with: srd-encounters, rules: [glue/encounters.house]}
