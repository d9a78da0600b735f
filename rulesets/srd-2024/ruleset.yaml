name: srd-2024
title: The 2024 rules
version: 1.0.0
language: 1
description: The revised fifth edition, as changes to srd-encounters, with its own monsters.
licence: CC-BY-4.0
credit: >-
  This work includes material from the System Reference Document 5.2.1 ("SRD 5.2.1") by Wizards of
  the Coast LLC, available at https://www.dndbeyond.com/srd. The SRD 5.2.1 is licensed under the
  Creative Commons Attribution 4.0 International License, available at
  https://creativecommons.org/licenses/by/4.0/legalcode.
familiar: true
catalogue:
  - catalogue/monsters.yaml
  - catalogue/heroes.yaml
rules:
  - core/combat.house
  - core/conditions.house
  - core/casting.house
  - core/rests.house
  - core/weapons.house
  - core/shapes.house
  - core/worth.house
  - classes/barbarian.house
  - classes/bard.house
  - classes/cleric.house
  - classes/druid.house
  - classes/fighter.house
  - classes/monk.house
  - classes/paladin.house
  - classes/ranger.house
  - classes/rogue.house
  - classes/sorcerer.house
  - classes/warlock.house
  - classes/wizard.house
  - species.house
  - feats.house
  - items.house
  - spells/cantrips.house
  - spells/levels-1-2.house
  - spells/levels-3-5.house
  - spells/levels-6-9.house
  - monsters/actions.house
  - monsters/effects.house
  - monsters/traits.house
  - catalogue/beasts.house
table:
  sheet:
    asks: [classes, strength, dexterity, constitution, intelligence, wisdom, charisma, species, subclass,
      fighting_style, feats, features, armour, attacks, masteries, magic_weapon, items, spells, rank]
balance:
  # A high difficulty, which takes no account of how many the foes are.
  budgets: [100, 200, 400, 500, 1100, 1400, 1700, 2100, 2600, 3100, 4100, 4700, 5400, 6200, 7800, 9800,
    11700, 14200, 17200, 22000]
  crowding: [100]
  # Both editions have these, so that each is played with its own.
  foes: [bandit, cultist, guard, boar, wolf, skeleton, ape, scout, worg, lion, dire-wolf, brown-bear,
    ogre, bandit-captain, berserker, ankheg, owlbear, knight, hell-hound, winter-wolf, ettin, elephant, chuul,
    hill-giant, gladiator, troll, mammoth, chimera, wyvern, giant-ape, stone-giant, young-black-dragon,
    frost-giant, tyrannosaurus-rex, hydra, fire-giant, treant, young-blue-dragon, young-red-dragon, behir, roc,
    remorhaz, storm-giant, adult-white-dragon, adult-black-dragon, purple-worm, adult-green-dragon,
    adult-blue-dragon, dragon-turtle, adult-red-dragon, ancient-white-dragon, ancient-black-dragon,
    ancient-green-dragon, ancient-blue-dragon]
