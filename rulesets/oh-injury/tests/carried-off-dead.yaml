title: A hurt monster that has died picks up no lingering injury as it leaves
seed: 1
cast: {ida: {from: fighter}, ogre: {from: ogre}}
events:
  - {event: damage, target: ogre, amount: 30, source: ida}
  - {event: damage, target: ogre, amount: 30, source: ida, answers: {you_can_kill: kill}}
  - {event: leave, id: ogre, expect: [count(ogre.lingering) is 0]}
