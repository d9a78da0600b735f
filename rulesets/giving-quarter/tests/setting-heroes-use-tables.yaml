title: The tables are for foes, so heroes fall as usual
cast:
  fighter: {from: fighter}
  wizard: {from: wizard}
events:
  - event: damage
    target: fighter
    amount: 23
    expect:
      - fighter.status is dying
      - count(fighter.injuries) is 0
  - event: damage
    target: wizard
    amount: 16
    expect:
      - wizard.status is dead
