name: maximum-criticals
title: Maximum criticals
version: 1.0.0
language: 1
description: A critical hit's extra dice all show their highest face.
licence: CC-BY-4.0
credit: >-
  A common house rule, in this project's words. Built on srd-5e, which includes material from the
  System Reference Document 5.1 by Wizards of the Coast LLC (CC-BY-4.0).
rules:
  - maximum-criticals.house
