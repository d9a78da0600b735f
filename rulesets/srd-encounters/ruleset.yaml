name: srd-encounters
title: Whole fifth-edition fights
version: 1.0.0
language: 1
description: Initiative, tactics, spells, rests, the SRD's monsters and heroes of levels 1 to 20.
licence: CC-BY-4.0
credit: >-
  This work includes material taken from the System Reference Document 5.1 ("SRD 5.1") by Wizards
  of the Coast LLC and available at https://dnd.wizards.com/resources/systems-reference-document.
  The SRD 5.1 is licensed under the Creative Commons Attribution 4.0 International License
  available at https://creativecommons.org/licenses/by/4.0/legalcode.
familiar: true
# A whole fight is one event.
whole_fight: fight
steps: 10000000
stalemate: stalled
not_modelled: not_modelled
unjudged: the tactics do not know when to use it
goal: (fight_worth - 3 * total(spends_slot.level where who.hero)) / 10
goal_scale: a win is worth 100, and a hero's death costs 25
catalogue:
  - catalogue/monsters.yaml
  - catalogue/heroes/barbarian.yaml
  - catalogue/heroes/bard.yaml
  - catalogue/heroes/cleric.yaml
  - catalogue/heroes/druid.yaml
  - catalogue/heroes/fighter.yaml
  - catalogue/heroes/monk.yaml
  - catalogue/heroes/paladin.yaml
  - catalogue/heroes/ranger.yaml
  - catalogue/heroes/rogue.yaml
  - catalogue/heroes/sorcerer.yaml
  - catalogue/heroes/warlock.yaml
  - catalogue/heroes/wizard.yaml
rules:
  - core/kinds.house
  - core/characters.house
  - core/creatures.house
  - core/steps.house
  - core/turns.house
  - core/actions.house
  - core/conditions.house
  - core/saves.house
  - core/checks.house
  - core/effects.house
  - core/outcomes.house
  - core/uses.house
  - core/powers.house
  - core/casting.house
  - core/lasting-spells.house
  - core/rests.house
  - core/shapes.house
  - core/flight.house
  - core/chances.house
  - core/targets.house
  - core/worth.house
  - core/tactics.house
  - core/healing.house
  - core/plans.house
  - core/questions.house
  - core/table.house
  - conditions.house
  - combat-options.house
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
  - classes/fighting-styles.house
  - species.house
  - items/potions.house
  - items/wands.house
  - items/weapons.house
  - items/worn.house
  - catalogue/beasts.house
  - traits/attacks.house
  - traits/defences.house
  - spells/cantrips.house
  - spells/level-1.house
  - spells/level-2.house
  - spells/level-3.house
  - spells/level-4.house
  - spells/level-5.house
  - spells/level-6.house
  - spells/level-7.house
  - spells/level-8.house
  - spells/level-9.house
  - spells/shared.house
  - migrations.house
  - spells/peaceful.house
glue:
  - {with: giving-quarter, rules: [glue/quarter.house]}
  - {with: oh-injury, rules: [glue/injury.house]}
  - {with: quarter-and-injury, rules: [glue/both.house]}
  - {with: exhausting-falls, rules: [glue/exhausting-falls.house]}
odds:
  says:
    heroes_win: the chance that the heroes win
    hero_drops: the chance that a hero drops
    hero_dies: the chance that a hero dies
    all_heroes_die: the chance that all the heroes die
    rounds: the number of rounds
    foes_killed: the number of foes killed
    hp_lost: the heroes' loss of hit points
    slots_spent: the heroes' use of spell slots
    foes_spared: the number of foes taken alive
    hero_injuries: the number of injuries to heroes
    healing_owed: the healing owed to surviving foes (in hp)
    heroes_wounded: the number of lingering injuries to heroes
    foes_fled: the number of foes who flee
    hurts_dealt: the number of hurts that the heroes deal
  assumptions:
    foes go for the weakest: {foes_targeting: weakest}
    heroes pick targets at random: {heroes_targeting: random}
    heroes spend sparingly: {heroes_spending: sparingly}
    areas catch one fewer: {extra_in_area: -1}
    areas catch one more: {extra_in_area: 1}
  roster: {title: Dead at the end, field: status, is: dead}
  round: round_starts
  harm: {event: damage, by: source, with: [dealt_by]}
  uses:
    - {event: use, by: who, with: [feature, item, effect]}
    - {event: use_power, by: who, with: [power]}
balance:
  # Between them, all twelve classes.
  parties:
    - ["fighter-{level}", "rogue-{level}", "cleric-{level}", "wizard-{level}"]
    - ["barbarian-{level}", "ranger-{level}", "bard-{level}", "sorcerer-{level}"]
    - ["paladin-{level}", "monk-{level}", "druid-{level}", "warlock-{level}"]
  # The usual XP for a deadly fight, and the usual multipliers for several foes.
  budgets: [100, 200, 400, 500, 1100, 1400, 1700, 2100, 2400, 2800,
    3600, 4500, 5100, 5700, 6400, 7200, 8800, 9500, 10900, 12700]
  crowding: [100, 150, 200, 200, 200, 200, 250]
  price: xp
  # The heroes have no magic weapons, so none of these resists the others.
  foes: [bandit, kobold, guard, goblin, wolf, skeleton, orc, hobgoblin, gnoll, bugbear, dire-wolf, brown-bear,
    ogre, bandit-captain, berserker, ankheg, owlbear, veteran, hell-hound, minotaur, ettin, elephant, chuul,
    hill-giant, gladiator, troll, mammoth, chimera, wyvern, giant-ape, stone-giant, young-black-dragon,
    frost-giant, tyrannosaurus-rex, hydra, fire-giant, treant, young-blue-dragon, young-red-dragon, behir, roc,
    remorhaz, storm-giant, adult-white-dragon, adult-black-dragon, purple-worm, adult-green-dragon,
    adult-blue-dragon, dragon-turtle, adult-red-dragon, ancient-white-dragon, ancient-black-dragon,
    ancient-green-dragon, ancient-blue-dragon]
  day: [4, short_rest, 2, short_rest, 1]
  lost: round > 0 and not heroes_win
  toll: hp_lost
  says:
    worth: the damage that one holder adds in four rounds, plus twice the hit points that it saves
    toll: in hit points
  bout:
    settings: {longest_fight: 4}
    # One can be worn down and killed, for what is set off by that.
    foes: [{}, {temp_hp: 999999}, {temp_hp: 999999}, {temp_hp: 999999}]
    # A blow that takes all that a foe has counts as its hit point maximum.
    worth: >-
      total(damage.amount where target.side is not "heroes" and amount < 500000)
      + total(damage.target.max_hp where amount >= 500000)
      + sum([c.hp for c in every creature where c.side is not "heroes" and c.beaten])
      + 2 * sum([c.hp + c.temp_hp for c in every creature where c.side is "heroes"])
    damage: >-
      total(damage.amount where source.name is "holder" and target.side is not "heroes" and amount < 500000)
      + total(damage.target.max_hp where source.name is "holder" and amount >= 500000)
    rounds: rounds
    levels: [1, 5, 11, 17, 20]
  members:
    - kind: spell
      when: spell.level is 0
      among: cantrips
      peers: not spell.peaceful
      levels: [1]
      holders:
        - {from: "wizard-{level}", spells: [], attacks: [], lacks: [spell mastery, signature spells]}
        - {from: "cleric-{level}", spells: []}
      friends: &friends ["fighter-{level}", "rogue-{level}"]
      with: {spells: ["{spell}"]}
    - kind: spell
      among: spells of level {spell.level}
      peers: not spell.peaceful
      levels: ["min(20, 2 * spell.level - 1)"]
      holders:
        - {from: "wizard-{level}", spells: [fire bolt], lacks: [spell mastery, signature spells]}
        - {from: "cleric-{level}", spells: [sacred flame]}
      friends: *friends
      with: {spells: ["{spell}"]}
    - kind: feature
      word: trait
      among: monster traits
      levels: [5]
      grows: no
      holders:
        - &veteran {from: veteran, side: heroes}
        - *veteran
        - *veteran
        - *veteran
      with: {traits: ["{feature}"]}
    - kind: feature
      when: feature.class is not none or feature.subclass.class is not none
      among: >-
        class features of levels {"1 to 4" if feature.level < 5 else "5 to 10" if feature.level < 11
        else "11 to 16" if feature.level < 17 else "17 to 20"}
      levels: ["4 if feature.level < 5 else 10 if feature.level < 11 else 16 if feature.level < 17 else 20"]
      holders:
        - from: '{feature.class.name otherwise feature.subclass.class.name otherwise ""}-{level}'
          subclass: ['{feature.subclass.name otherwise ""}']
      friends: &three ["fighter-{level}", "rogue-{level}", "ranger-{level}"]
      without: {lacks: ["{feature}"]}
    - kind: feature
      among: '{"feats and class options" if feature.species is none else "features of species"}'
      peers: feature.lends is none and feature.left_out is none
      levels: ["max(5, min(20, feature.level))"]
      holders: &anyone
        - barbarian-{level}
        - {from: "ranger-{level}", fighting_style: []}
        - {from: "paladin-{level}", fighting_style: []}
        - wizard-{level}
      with: {feats: ["{feature}"]}
    - kind: item
      among: items
      levels: ["max(5, min(20, item.level))"]
      holders: *anyone
      with: {items: ["{item}"]}
    - kind: subclass
      when: subclass.class is not none
      among: subclasses
      levels: [5, 11, 20]
      holders: ['{subclass.class.name otherwise ""}-{level}']
      friends: *three
      with: {subclass: ["{subclass}"]}
      # A name that no block has stands for a subclass that gives nothing.
      without: {subclass: [no subclass]}
    - kind: species
      among: species
      levels: [5]
      holders: *anyone
      with: {species: "{species}"}
  monsters:
    when: not who.hero
    grade: challenge
    levels: [1, 3, 6, 11, 17, 20]
table:
  order: turn_order
  round: round
  over: fight_over
  winner: (first_standing.side if fight_over else none) if under_way else winner
  out: who.status in [dead, fled] or who.beaten
  next: next_turn
  auto: auto_turn
  unsaid: {ask_position: yes}
  bonuses: {joins.initiative: "modifier(who, dexterity) + who.initiative_bonus"}
  newcomer: [max_hp, ac, strength, dexterity, attacks, attacks_per_action]
  sheet:
    asks: [classes, strength, dexterity, constitution, intelligence, wisdom, charisma, species, subclass,
      fighting_style, feats, features, armour, attacks, magic_weapon, items, spells, rank]
    follows: [max_hp, ac, speed, proficiency, attacks_per_action, saves, spell_slots]
    passing: [hp, temp_hp, status, conditions, effects, exhaustion, initiative, surprised, hidden]
    starts: {classes: [fighter-1]}
    hints:
      classes: The first class first, such as `paladin-6` and then `warlock-1`.
      subclass: With none, each class has the SRD's.
      fighting_style: Such as `archery` or `dueling`.
      armour: Such as `+1 plate` and `shield`.
      attacks: Weapons, the usual one first, such as `+1 longsword` or `silvered dagger`.
      items: Such as `potion of healing`, or a named weapon such as `flame tongue`.
      spell_slots: How many of each level, from the first.
  tactics: [targeting, spending]
  listed: [challenge, type, max_hp, ac]
  steps: [fight, short_rest, long_rest]
  hides: [level, caster_level, intelligence, wisdom, charisma, spellcasting, saves, proficiency,
    initiative, conditions, attacks, multiattack, attacks_per_action, traits, size, hit_dice,
    strength, dexterity, constitution, resistances, spells, rank, max_hp, features, max_spell_slots, classes,
    class, feats, fighting_style, armour, subclass, species, edition, masteries, max_hit_dice, type]
  shows:
    - {label: initiative, value: who.initiative, when: who in order}
    - {label: conditions, value: conditions_told(who)}
    - {label: uses left, value: uses_told(who)}
    - {label: attacks left, value: who.attacks_left, when: who.acting and who.attacks_left > 0}
  actions:
    - event: attack
      by: attacker
      to: target
      at: foes
      each: {weapon: weapons_at_hand(who)}
      when: can_act(who) and (not who.acting or has_action(who) or who.attacks_left > 0)
      asks: [advantage, disadvantage]
      more: [distance, thrown, two_handed]
    - {event: attack, label: Off hand, by: attacker, to: target, at: foes, with: {off_hand: yes},
      each: {weapon: off_hand_weapons(who)}, when: has_bonus_action(who), asks: [advantage, disadvantage]}
    - {event: cast, by: caster, to: targets, at: foes, least: 1, most: 1, asks: [slot],
      each: {spell: "spells_at_hand(who, foe, yes)"}, menu: {slot: "slots_at_hand(who, spell)"}}
    - {event: cast, by: caster, to: targets, at: foes, least: 1, asks: [slot],
      each: {spell: "spells_at_hand(who, foe, no)"}, menu: {slot: "slots_at_hand(who, spell)"}}
    - {event: cast, by: caster, to: targets, at: friends, least: 1, most: 1, asks: [slot],
      each: {spell: "spells_at_hand(who, friend, yes)"}, menu: {slot: "slots_at_hand(who, spell)"}}
    - {event: cast, by: caster, to: targets, at: friends, least: 1, asks: [slot],
      each: {spell: "spells_at_hand(who, friend, no)"}, menu: {slot: "slots_at_hand(who, spell)"}}
    - {event: cast, by: caster, asks: [slot],
      each: {spell: "spells_at_hand(who, self, yes)"}, menu: {slot: "slots_at_hand(who, spell)"}}
    - {event: use_power, by: who, to: targets, at: foes, each: {power: powers_at_hand(who)}}
    - {event: use, by: who, when: not feature.asks_amount and count(feature.shapes(who)) is 0,
      each: {feature: "features_at_hand(who, self)"}}
    - {event: use, by: who, when: feature.asks_amount, asks: [amount],
      each: {feature: "features_at_hand(who, self)"}}
    - {event: use, by: who, when: count(feature.shapes(who)) > 0, asks: [shape],
      each: {feature: "features_at_hand(who, self)"}}
    - {event: use, by: who, to: targets, at: foes, each: {feature: "features_at_hand(who, foe)"}}
    - {event: use, by: who, to: targets, at: friends, when: not feature.asks_amount,
      each: {feature: "features_at_hand(who, friend)"}}
    - {event: use, by: who, to: target, at: friends, when: feature.asks_amount, asks: [amount],
      each: {feature: "features_at_hand(who, friend)"}}
    - {event: use, by: who, each: {item: "items_at_hand(who, self)"}}
    - {event: use, by: who, to: targets, at: foes, each: {item: "items_at_hand(who, foe)"}}
    - {event: use, by: who, to: targets, at: friends, each: {item: "items_at_hand(who, friend)"}}
    - {event: use, by: who, each: {effect: "effects_at_hand(who, self)"}}
    - {event: use, by: who, to: target, at: foes, each: {effect: "effects_at_hand(who, foe)"}}
    - {event: use, by: who, to: target, at: friends, each: {effect: "effects_at_hand(who, friend)"}}
    - {event: shove, by: who, to: target, at: foes, when: has_attack(who)}
    - {event: grapple, by: who, to: target, at: foes, when: has_attack(who)}
    - {event: hide, by: who, when: hides_quickly(who) and has_bonus_action(who) and not who.hidden}
    - {event: escape, by: who, when: has_action(who) and count(bonds(who)) > 0}
    - {event: rouse, by: who, to: target, at: friends,
      when: "has_action(who) and any([count(slumbers_of(c)) > 0 for c in friends_with(who)])"}
    - {event: step_out, by: who, when: can_act(who) and count(zones_on(who)) > 0 and not held_fast(who)}
    - {event: stand_up, by: who, when: can_act(who) and prone in who.conditions}
    - {event: dodge, by: who, when: has_action(who)}
    - {event: stabilise, label: First aid, by: healer, to: target, when: has_action(who),
      only: who.status is dying, asks: [kit]}
    - {event: inflict, label: Hurt, to: targets, when: who.status is not dead,
      asks: [amount, type, source, save, dc, spell, slot], more: [half, magical]}
    - {event: heal, to: target, when: who.status is not dead, asks: [amount, magical]}
    - {event: condition, to: target, when: who.status is not dead, asks: [condition, rounds, ends]}
    - {event: level_up, to: who, when: count(who.classes) > 0 and not under_way, asks: [class, raises, subclass, feats, spells]}
    - {event: time_passes, when: not under_way, asks: [days, hours, minutes], more: [rounds]}
    - {event: short_rest, when: not under_way}
    - {event: long_rest, when: not under_way}
    - {event: override, label: Revive, when: who.status is dead,
      with: {hp: 1, status: fighting, beaten: no}}
