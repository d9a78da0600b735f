title: Held, swallowed and spat out
cast:
  ann: {hero: yes, max_hp: 99, ac: 10}
  bob: {hero: yes, max_hp: 99, ac: 10}
  toad:
    max_hp: 60
    ac: 10
    targeting: first
    traits: [grappler]
    attacks:
      - name: bite
        to_hit: 4
        damage: 1d10
        on_hit: [{conditions: [grappled], escape_dc: 13}]
      - {name: squeeze, to_hit: 0, damage: 1d4, only_against: held_foe, sure_hit_on_held: yes}
    powers:
      - name: swallow
        only_against: held_foe
        attack: bite
        effects:
          - {conditions: [blinded], ongoing: 3d6, ongoing_type: acid, regurgitates_at: 10}
events:
  - event: auto_turn
    who: toad
    rolls: {to_hit: 6, damage: 10}
    expect:
      - grappled in ann.conditions
  - event: attack
    attacker: toad
    target: ann
    weapon: squeeze
    rolls: {damage: 4}
    expect:
      - ann.hp is 85
  - event: auto_turn
    who: toad
    rolls: {to_hit: {faces: [1, 6]}, damage: 5}
    expect:
      - ann.conditions is [blinded]
  - event: turn
    who: ann
    rolls: {ongoing: 18}
    expect:
      - ann.hp is 62
  - {event: damage, target: toad, source: ann, amount: 10}
  - event: turn
    who: bob
    rolls: {save: 9}
    expect:
      - ann.conditions is [prone]
  # With nothing to swallow with, it squeezes whoever it holds.
  - {event: override, id: toad, powers: []}
  - {event: attack, attacker: toad, target: bob, hit: yes, rolls: {damage: 1}}
  - event: auto_turn
    who: toad
    rolls: {damage: 4}
    expect:
      - bob.hp is 94
