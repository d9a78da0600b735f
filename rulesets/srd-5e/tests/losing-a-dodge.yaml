title: A dodge is lost on dropping, or with all speed
cast:
  ida: {hero: yes, max_hp: 9, ac: 12, conditions: [dodging]}
  spared: {max_hp: 1, ac: 12, conditions: [dodging]}
  slain: {max_hp: 1, ac: 12, conditions: [dodging]}
  snail: {max_hp: 30, ac: 12, speed: 10, conditions: [dodging]}
  mage: {from: wizard, spell_slots: [9]}
events:
  - {event: damage, target: ida, amount: 9, expect: "count(ida.conditions) is 0"}
  - {event: heal, target: ida, amount: 1}
  - {event: attack, attacker: mage, target: ida, rolls: {to_hit: {faces: [2]}}}
  - event: attack
    attacker: mage
    target: spared
    weapon: dagger
    hit: yes
    rolls: {damage: 3}
    answers: {knock_out: spare}
    expect: count(spared.conditions) is 0
  - {event: damage, target: slain, amount: 1, expect: "count(slain.conditions) is 0"}
  - {event: attack, attacker: mage, target: snail, hit: yes, rolls: {damage: 1}, expect: snail.speed is 0}
  - {event: attack, attacker: mage, target: snail, rolls: {to_hit: {faces: [2]}}}
  - {event: cast, caster: mage, spell: burning hands, targets: [snail], rolls: {damage: 4, save: {faces: [2]}}}
  - {event: turn, who: mage, expect: "snail.speed is 10 and count(snail.conditions) is 0"}
