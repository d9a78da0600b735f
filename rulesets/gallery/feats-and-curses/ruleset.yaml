name: feats-and-curses
title: Feats and curses
version: 1.0.0
language: 1
description: A power attack, a pool of manoeuvre dice and a curse that adds damage.
licence: CC-BY-4.0
credit: >-
  Common kinds of homebrew, in this project's words. Built on srd-encounters, which includes material
  from the System Reference Document 5.1 by Wizards of the Coast LLC (CC-BY-4.0).
rules:
  - feats-and-curses.house
