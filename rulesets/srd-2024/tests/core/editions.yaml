title: A creature of the other edition says so
cast:
  old: {from: goblin}
  new: {from: goblin-warrior}
events:
  - {event: turn, who: old,
    expect: ['old.not_modelled is ["written for the rules of 2014, and played by those of 2024"]', count(new.not_modelled) is 0]}
