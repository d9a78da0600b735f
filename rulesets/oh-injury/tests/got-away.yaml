title: A hurt monster that flees and leaves still gets its lingering injury, once
seed: 1
cast: {ida: {from: fighter}, ogre: {from: ogre}}
events:
  - {event: damage, target: ogre, amount: 30, source: ida, answers: {you_can_hurt: morale}, rolls: {morale: 1}}
  - {event: leave, id: ogre, expect: [count(ogre.lingering) is 1]}
  - {event: fight_ends, expect: [count(ogre.lingering) is 1]}
