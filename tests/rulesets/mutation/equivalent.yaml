# The mutants that no scenario can catch, since play is the same with them, and why.
srd-5e:
  "damage: internal overflow: number = [0 → 1]": "`lose_hp` sets it before anything reads it."
  "until_settled: define until_settled = [20 → 21]": Five saves always settle it.
  "sleep_it_off: who.wakes_in otherwise [0 → 1]": With none, the roll below takes its place.
  "save_at_turn_start: always who.status is dying": &only-the-dying >-
    The test saves work. `hangs_on` does nothing to one who is not dying.
  "settle_the_dying: always who.status is dying": *only-the-dying
  "dying_over_time: always who.status is dying": *only-the-dying
  "forget_the_turn: always who.acting": For everyone else it is no already.
  "mark_failures: who.passed_saves + who.failed_saves [> → >=] 0": With none, there is nothing to wipe.
  "judge_save: always natural is not none": The rule above has rolled it. The test is for the checker.
  "death_save: internal save_passed: flag = [no → yes]": It is set whenever `save_rolled` is.
  "roll_death_save: save_rolled is not [1 → 2]": Only a variant's bonus can make either of them pass.
oh-injury:
  "pick_up_speed: drop do pace(who)": In `srd-5e` a turn ends only as another starts, which does the same.
  "one_of: count(lines) [> → >=] 0": &two-lines >-
    These tables have two lines or more for every case. The test is for a variant's.
  "one_of: count(lines) > [0 → 1]": *two-lines
giving-quarter:
  "injury_result: healing: number = [0 → 1]": The rows that leave it out have no injury.
dying-value:
  "rank: [4 → 5] if die is": A number beyond the end of a table takes the nearest row.
soak-or-suffer:
  "soak: [0 → 1]": A quarter of either is 0.
strength-and-scars:
  "harm: internal spill: number = [0 → 1]": "`lose_hp_then_strength` sets it before anything reads it."
harm-slots:
  "levels: row 4 [1 → 2]": One fatal harm is death, so no second can come.
  "mark_harm: repeat [3 → 4] times while taken(who,": Three moves reach the fatal level, which has room.
wild-die:
  "trait_roll: total: number = [0 → 1]": "`roll_the_trait` sets it before anything reads it."
quick-potions:
  "drink_it_down: add [1 → 2] to who.potions_this_turn until": Only whether it is 0 is read.
  "drink_when_hurt: who.potions [> → >=] 0": With none, the attempt is refused and leaves no trace.
srd-encounters:
  "gained: [1 → 2]": No bundled species gains a feature at level 2.
  "take_the_usual_option: count(choice.options) > [0 → 1]": No bundled choice has only one option.
  "pact_slots_at: [1, 2, 3, 4, [5 → 6]]": Either is the highest level, and gets the slots.
  "gain_a_level: f.kept_in(who) otherwise [0 → 1]": &not-none It is never none there. The `otherwise` is for the checker.
  "gain_a_level: f.uses(who) otherwise [0 → 1]": &has-uses Every bundled feature that keeps a count has `uses`.
  "gain_a_level: pool.uses(who) otherwise [0 → 1]": *has-uses
  "gain_a_level: always pool.kept_in(who) is not none": Setting it does nothing for one that keeps no count.
  "rolled: always natural is not none (2)": A save that gets this far has been rolled.
  "play_it_out: is_sorted: [yes → no]": With initiative forgotten, sorting again moves nobody.
  "out_of_hiding: always attacker.hidden or target.hidden": &saves-work The test saves work. Without it, the rule does nothing more.
  "time_the_condition: rounds otherwise [1 → 2]": &enough Either number passes the test.
  "stat_block_save: always count(who.save_bonuses) > 0": *saves-work
  "stat_block_save: count(who.save_bonuses) [> → >=] 0": *saves-work
  "save_against_death: save.natural otherwise [2 → 3]": Either is a plain failure.
  "dc_in_use: track dc_in_use: number = [0 → 1]": &set-first A rule sets it before anything reads it.
  "take_hold: drop set lasting to effect.conditions": They are the same. The branch is there to skip the others.
  "struggle: bond.escape_dc otherwise [0 → 1]": *not-none
  "affects: dealt: number = [0 → 1]": What drains or feeds comes by `inflicts`, which gives it.
  "spare_the_soaked: always soaked > 0": *saves-work
  "spare_the_soaked: soaked [> → >=] 0": *saves-work
  "count_the_soaked: always soaked > 0": *saves-work
  "count_the_soaked: soaked [> → >=] 0": *saves-work
  "drain: dealt [> → >=] 0": *saves-work
  "has_riders: count(attack.weapon.on_hit) [> → >=] 0": *saves-work
  "part_of_the_hit: always has_riders(this)": *saves-work
  "can_use: uses_left(who, feature) otherwise [1 → 2]": *enough
  "can_use_item: item_uses_left(who, item) otherwise [1 → 2]": *enough
  "name_one: always not is_paid": A use that is paid for names one spell.
  "use_is_over: always not is_paid": A use that is paid for has left `in_use` as it was.
  "get_uses_back: pool.kept_in(who) otherwise [0 → 1]": *not-none
  "recover_with_any_turn: always owed(other, any_turn)": *saves-work
  "recover_with_own_turn: always owed(who, own_turn)": *saves-work
  "recover_in_a_lull: always owed(who, any_turn) or owed(who, own_turn)": *saves-work
  "recover_with_rest: pool.kept_in(who) [< → <=] (pool.uses(who) otherwise 0)": It would be set to what it is.
  "recover_with_rest: pool.uses(who) otherwise [0 → 1]": *has-uses
  "recover_with_rest: pool.uses(who) otherwise [0 → 1] (2)": *has-uses
  "limited_attack: always limited(weapon)": *saves-work
  "recharge: count(who.recharging) [> → >=] 0": *saves-work
  "spread_aura: count(who.auras) [> → >=] 0": *saves-work
  "hurts_to_touch: count(target.when_struck) [> → >=] 0": *saves-work
  "death_throes: count(who.on_death) [> → >=] 0": *saves-work
  "regain_legendary_actions: always who.legendary_spent > 0": *saves-work
  "regain_legendary_actions: who.legendary_spent [> → >=] 0": *saves-work
  "offer_legendary_action: count(legend.legendary_actions) [> → >=] 0": *saves-work
  "cast: internal potency: dice = [0 → 1]": *set-first
  "cast: internal shots: number = [1 → 2]": *set-first
  "potency_of: slot [> → >=] spell.level": &adds-nothing It would add 0 to the dice.
  "know_the_spell: in_use.potency otherwise [0 → 1]": *not-none
  "spell_damage: first_bonus [> → >=] 0": *adds-nothing
  "loose_shots: first_bonus [> → >=] 0": *adds-nothing
  "cure: always count(spell.cures) > 0": *saves-work
  "cure: count(spell.cures) [> → >=] 0": *saves-work
  "end_the_spell: always who.focused": *saves-work
  "lose_concentration: always who.focused": *saves-work
  "start_in_a_zone: always count(who.effects) > 0": *saves-work
  "start_in_a_zone: count(who.effects) [> → >=] 0": *saves-work
  "end_in_a_zone: always count(who.effects) > 0": *saves-work
  "end_in_a_zone: count(who.effects) [> → >=] 0": *saves-work
  "look_for_a_way_out: count(who.effects) [> → >=] 0": *saves-work
  "shapes_on_offer: count(f.shapes(who)) > [0 → 1]": No bundled feature offers only one shape.
  "ending_told: effect.escape_dc otherwise [0 → 1]": *not-none
  "uses_told: uses_left(who, feature) otherwise [0 → 1]": *not-none
  "uses_told: item_uses_left(who, item) otherwise [0 → 1]": *not-none
  "exhaustion: who.exhaustion > [0 → 1]": The first level works by a modifier, and by no hook.
  "second_wind: who.second_winds [> → >=] 0": &own-test With none, its hooks do nothing.
  "action_surge: who.action_surges [> → >=] 0": *own-test
  "lay_on_hands: who.lay_on_hands [> → >=] 0": *own-test
  "legendary_resistance: who.legendary_resistances [> → >=] 0": *own-test
  "parry: who.parry [> → >=] 0": *own-test
  "divine_smite: [4 → 5] if choice is": Either gives 5d8, which is the most.
  "divine_smite: lowest_slot(who, 4) otherwise [4 → 5]": *not-none
  "divine_smite: lowest_slot(who, 4) otherwise [4 → 5] (2)": *not-none
  "aura_of_protection: better [> → >=] 0": It would add 0.
  "swallowed: field spit_dc: number = [10 → 11]": *set-first
  "swallowed: dealt + [1 → 2]": Either is more than was dealt.
  "sanctuary: dares: flag = [no → yes]": *set-first
  "shield: natural otherwise [0 → 1]": *not-none
  "shield: slot_for(who, shield) otherwise [1 → 2]": *not-none
  "counterspell: slot_for(who, counterspell) otherwise [3 → 4]": *not-none
  "take_wing: always who.landed": *saves-work
  "waste_no_blows: always any([poor_target(who, c, weapon) for c in candidates])": *saves-work
  "front_rank_first: c.rank [is → is not] back": It matters only where both ranks have candidates.
  "keep_those_who_matter: count(gains) [> → >=] 1": A lone candidate is always kept.
  "pick_one_by_one: always count(candidates) > 0": &nobody-chosen With none left, nobody is chosen, and that stops it.
  "pick_one_by_one: count(candidates) [> → >=] 0": *nobody-chosen
  "patients_of: 0 if bloodied(c) else [1 → 2]": Either sorts after 0.
  "played_out: track played_out: flag = [no → yes]": Until a fight has ended, there are no winners to heal.
  "patch_up_the_winners: always bloodied(patient)": *saves-work
  "cast_the_thriftiest: slot_for(who, s) otherwise [0 → 1]": *not-none
