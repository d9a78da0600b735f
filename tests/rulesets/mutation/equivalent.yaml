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
