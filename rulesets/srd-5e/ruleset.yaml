name: srd-5e
title: Fifth-edition combat
version: 1.0.0
language: 1
description: Attacks, damage, dying and healing from SRD 5.1, as a base for house rules.
licence: CC-BY-4.0
credit: >-
  This work includes material taken from the System Reference Document 5.1 ("SRD 5.1") by Wizards
  of the Coast LLC and available at https://dnd.wizards.com/resources/systems-reference-document.
  The SRD 5.1 is licensed under the Creative Commons Attribution 4.0 International License
  available at https://creativecommons.org/licenses/by/4.0/legalcode.
familiar: true
rules:
  - creatures.house
  - weapons.house
  - defences.house
  - attacks.house
  - damage.house
  - dying.house
  - conditions.house
  - spells.house
  - turns.house
  - handout.house
presets:
  - presets/heroes.yaml
  - presets/monsters.yaml
