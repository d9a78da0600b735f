name: minions
title: Minions
version: 1.0.0
language: 1
description: A minion has one hit point, and never scores a critical hit.
licence: CC-BY-4.0
credit: >-
  A common house rule, in this project's words. Built on srd-5e, which includes material from the
  System Reference Document 5.1 by Wizards of the Coast LLC (CC-BY-4.0).
rules:
  - minions.house
