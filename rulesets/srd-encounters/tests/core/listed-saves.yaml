title: A stat block's own saves
cast:
  imp: {max_hp: 20, ac: 10, save_bonuses: [{ability: wisdom, bonus: 5}, {ability: charisma, bonus: 7}]}
events:
  - {event: saving_throw, who: imp, ability: wisdom, dc: 16, rolls: {save: 10}}
