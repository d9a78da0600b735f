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
whole_fight: fight
steps: 10000000
stalemate: stalled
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
  - table.house
glue:
  - {with: giving-quarter, rules: [glue/quarter.house]}
  - {with: oh-injury, rules: [glue/injury.house]}
  - {with: quarter-and-injury, rules: [glue/both.house]}
  - {with: exhausting-falls, rules: [glue/exhausting-falls.house]}
table:
  order: order
  round: round
  over: fight_over
  winner: (first_standing.side if fight_over else none) if under_way else winner
  out: who.status in [dead, fled] or who.beaten
  next: next_turn
  auto: auto_turn
  newcomer: [max_hp, ac, strength, dexterity, attacks, attacks_per_action]
  tactics: [targeting, spending]
  listed: [challenge, type, max_hp, ac]
  steps: [fight, short_rest, long_rest]
  hides: [initiative, conditions, attacks, multiattack, attacks_per_action, traits, size, hit_dice,
    strength, dexterity, constitution, resistances, spells, rank, max_hp]
  shows:
    - {label: initiative, value: who.initiative, when: who in order}
    - {label: conditions, value: conditions_told(who)}
    - {label: attacks left, value: who.attacks_left, when: who.acting and who.attacks_left > 0}
  actions:
    - event: attack
      by: attacker
      to: target
      at: foes
      each: {weapon: weapons_at_hand(who)}
      when: can_act(who) and (not who.acting or has_action(who) or who.attacks_left > 0)
      asks: [advantage, disadvantage]
    - {event: cast, by: caster, to: targets, at: foes, most: 1, asks: [slot],
      each: {spell: "spells_at_hand(who, no, yes)"}}
    - {event: cast, by: caster, to: targets, at: foes, asks: [slot],
      each: {spell: "spells_at_hand(who, no, no)"}}
    - {event: cast, by: caster, to: targets, at: friends, most: 1, asks: [slot],
      each: {spell: "spells_at_hand(who, yes, yes)"}}
    - {event: cast, by: caster, to: targets, at: friends, asks: [slot],
      each: {spell: "spells_at_hand(who, yes, no)"}}
    - {event: use_power, by: who, to: targets, at: foes, each: {power: powers_at_hand(who)}}
    - {event: second_wind, by: who, when: has_bonus_action(who) and who.second_winds > 0}
    - {event: action_surge, by: who, when: can_act(who) and who.action_surges > 0}
    - {event: rage, by: who, when: has_bonus_action(who) and who.rages > 0 and raging not in who.conditions}
    - {event: flurry_of_blows, by: who, to: target, at: foes, when: has_bonus_action(who) and who.ki > 0}
    - {event: lay_on_hands, by: who, to: target, at: friends, asks: [amount],
      when: has_action(who) and who.lay_on_hands > 0}
    - {event: bardic_inspiration, by: who, to: target, at: friends,
      when: has_bonus_action(who) and who.bardic_inspirations > 0}
    - {event: preserve_life, by: who, when: has_action(who) and who.channel_divinity > 0}
    - {event: turn_undead, by: who,
      when: has_action(who) and who.channel_divinity > 0 and count(undead_foes(who)) > 0}
    - {event: wild_shape, by: who, when: has_action(who) and who.wild_shapes > 0 and who.own_shape is none}
    - {event: end_wild_shape, by: who, when: who.own_shape is not none}
    - {event: spiritual_strike, by: who, to: target, at: foes,
      when: has_bonus_action(who) and who.spiritual_weapon is not none}
    - {event: move_mark, by: who, to: target, at: foes,
      when: has_bonus_action(who) and hunting in who.conditions and not has_quarry(who)}
    - {event: escape, by: who, when: has_action(who) and count(bonds(who)) > 0}
    - {event: stand_up, by: who, when: can_act(who) and prone in who.conditions}
    - {event: dodge, by: who, when: has_action(who)}
    - {event: damage, label: Hurt, to: target, when: who.status is not dead, asks: [amount, type, source]}
    - {event: heal, to: target, when: who.status is not dead, asks: [amount, magical]}
    - {event: condition, to: target, when: who.status is not dead, asks: [condition, rounds, ends]}
    - {event: override, label: Revive, when: who.status is dead,
      with: {hp: 1, status: fighting, beaten: no}}
