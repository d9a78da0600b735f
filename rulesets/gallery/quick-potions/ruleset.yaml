name: quick-potions
title: Quick potions
version: 1.0.0
language: 1
description: Drinking a potion of healing is a bonus action.
licence: CC-BY-4.0
credit: >-
  A common house rule, in this project's words. Built on srd-5e, which includes material from the
  System Reference Document 5.1 by Wizards of the Coast LLC (CC-BY-4.0).
rules:
  - quick-potions.house
glue:
  - {with: srd-encounters, rules: [glue/encounters.house]}
