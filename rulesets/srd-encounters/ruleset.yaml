name: srd-encounters
title: Whole fifth-edition fights
version: 1.0.0
language: 1
description: Initiative, tactics, spells, rests, the SRD's monsters and heroes of levels 1 to 10.
licence: CC-BY-4.0
credit: >-
  This work includes material taken from the System Reference Document 5.1 ("SRD 5.1") by Wizards
  of the Coast LLC and available at https://dnd.wizards.com/resources/systems-reference-document.
  The SRD 5.1 is licensed under the Creative Commons Attribution 4.0 International License
  available at https://creativecommons.org/licenses/by/4.0/legalcode.
familiar: true
# A whole fight is one event.
steps: 10000000
not_modelled: not_modelled
catalogue:
  - catalogue/monsters.yaml
  - catalogue/heroes.yaml
rules:
  - creatures.house
  - turns.house
  - actions.house
  - conditions.house
  - afflictions.house
  - effects.house
  - powers.house
  - traits.house
  - spellbook.house
  - casting.house
  - spells.house
  - classes.house
  - rests.house
  - targets.house
  - worth.house
  - tactics.house
  - questions.house
glue:
  - {with: giving-quarter, rules: [glue/quarter.house]}
  - {with: oh-injury, rules: [glue/injury.house]}
  - {with: quarter-and-injury, rules: [glue/both.house]}
  - {with: exhausting-falls, rules: [glue/exhausting-falls.house]}
