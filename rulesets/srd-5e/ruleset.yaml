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
goal: >-
  (100 if any([c.hero and c.status is fighting and first_foe(c) is none for c in every creature]) else 0)
  - 25 * count([c for c in every creature where c.hero and c.status is dead])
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
  - migrations.house
presets:
  - presets/heroes.yaml
  - presets/monsters.yaml
odds:
  health: hp
  side: side
  end: fight_ends
  harm: {event: damage, by: source}
  uses:
    - {event: attack, by: attacker, with: [weapon]}
    - {event: cast, by: caster, with: [spell]}
  fates:
    drops: {event: downed, to: target}
    dies: {field: status, is: dead}
table:
  suggests: srd-encounters
  editions: {The 2014 rules: srd-encounters, The 2024 rules: srd-2024}
  acting: who.acting
  down: who.status is not fighting
  out: who.status in [dead, fled]
  gone: who.status is dead
  end: fight_ends
  side: side
  player: hero
  others: monsters
  private: [max_hp, hp, temp_hp, ac]
  tells: [damage]
  dice: {2d20kh1: d20 with advantage, 2d20kl1: d20 with disadvantage}
  clock: {ticks: [turn_starts, turn_ends], units: {minute: 10, hour: 600, day: 14400}}
  newcomer: [max_hp, ac, strength, dexterity, attacks]
  listed: [max_hp, ac]
  hides: [hero, side, speed, attacks]
  shows:
    - {label: saves passed, value: who.passed_saves, of: 3, when: who.status is dying}
    - {label: saves failed, value: who.failed_saves, of: 3, when: who.status is dying}
    - {label: speed, value: who.speed, when: who.speed_lost > 0}
  actor: [source, healer]
  bonuses:
    attack.to_hit: bonus
    saving_throw.save: bonus
    stabilise.medicine: 0 if healer is none else modifier(healer, wisdom)
  corrections:
    - {of: [max_hp], when: who.max_hp < 1, refuse: The hit point maximum is at least 1.}
    - {of: [hp], when: who.hp < 0 or who.hp > who.max_hp, refuse: Hit points run from 0 to the maximum.}
    - {of: [temp_hp], when: who.temp_hp < 0, refuse: Temporary hit points cannot be under 0.}
    - {of: [max_hp], when: who.hp > who.max_hp, set: {hp: who.max_hp}}
    - {of: [hp], when: "who.hp > 0 and who.status in [dying, stable, dead]", set: {status: fighting}}
    - {of: [hp], when: who.hp is 0 and who.status is fighting, set: {status: dying if who.hero else dead}}
    - {of: [status], when: who.hp is 0 and who.status is fighting, set: {hp: 1}}
    - {of: [status], when: "who.status in [dying, stable, dead]", set: {hp: 0}}
  actions:
    - event: attack
      by: attacker
      to: target
      at: foes
      each: {weapon: "ready_attacks(who) if count(ready_attacks(who)) > 0 else [bare_hand]"}
      when: who.status is fighting
      asks: [advantage, disadvantage]
      more: [distance, thrown, two_handed]
    - event: cast
      label: Cast a spell
      by: caster
      to: targets
      at: foes
      when: who.status is fighting and sum(who.spell_slots) > 0
      asks: [spell]
      more: [slot]
      least: 1
    - event: stabilise
      label: First aid
      by: healer
      to: target
      when: who.status is fighting
      only: who.status is dying
      asks: [kit]
    - {event: inflict, label: Hurt, to: targets, when: who.status is not dead,
      asks: [amount, type, source, save, dc, spell, slot], more: [half, magical]}
    - {event: heal, to: target, when: who.status is not dead, asks: [amount, magical]}
    - {event: condition, to: target, when: who.status is not dead, asks: [condition, ends]}
    - {event: mark_saves, label: Death saves, to: who, when: who.status is dying, asks: [passed, failed]}
    - {event: surrender, to: who, when: who.status is fighting}
    - {event: time_passes, asks: [days, hours, minutes], more: [rounds]}
    - {event: turn, label: Its turn, to: who, when: not who.acting and who.status is not dead}
    - {event: override, label: Revive, when: who.status is dead, with: {hp: 1, status: fighting}}
