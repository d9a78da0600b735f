title: A web, and a cockatrice's bite
cast:
  ann: {hero: yes, max_hp: 40, ac: 10, strength: 14}
  ettercap: {from: ettercap}
  cockatrice:
    max_hp: 27
    ac: 11
    attacks:
      - name: bite
        to_hit: 3
        damage: 1d4+1
        on_hit: [{save: constitution, dc: 11, conditions: [restrained], worsens_to: petrified}]
events:
  - {event: escape, who: ann, refused: nothing to escape}
  - event: auto_turn
    who: ettercap
    rolls: {to_hit: 10}
    expect:
      - restrained in ann.conditions
  - {event: attack, attacker: ettercap, target: ann, weapon: web, refused: used up the web}
  # The DC is 11, and she adds 2 for Strength and 2 for proficiency.
  - event: auto_turn
    who: ann
    rolls: {escape: 6}
    expect:
      - restrained in ann.conditions
  - event: escape
    who: ann
    rolls: {escape: 7}
    expect:
      - restrained not in ann.conditions
  - event: attack
    attacker: cockatrice
    target: ann
    hit: yes
    rolls: {save: 1}
    expect:
      - ann.conditions is [restrained]
  - event: auto_turn
    who: ann
    rolls: {to_hit: 1, save: 1}
    expect:
      - ann.conditions is [petrified]
      - fight_over
