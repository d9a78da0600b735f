title: In a whole encounter the potion uses up the bonus action
with: [srd-encounters]
seed: 1
cast: {zoe: {from: rogue-1, max_hp: 30, hp: 2, potions: 1}, ogre: {from: ogre}}
events:
  - {event: auto_turn, who: zoe, rolls: {healing: 7, to_hit: 1}, expect: [zoe.hp is 9, not zoe.bonus_action_left]}
