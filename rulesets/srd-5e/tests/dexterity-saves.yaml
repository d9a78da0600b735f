title: Dexterity saves of the dodging and the restrained
cast:
  mage: {from: wizard, spell_slots: [9]}
  ida: {max_hp: 90, ac: 12}
  zombie: {from: zombie, hp: 1, conditions: [dodging]}
events:
  - {event: condition, target: ida, condition: dodging}
  - {event: cast, caster: mage, spell: burning hands, targets: [ida], rolls: {damage: 10, save: {faces: [2, 19]}}, expect: ida.hp is 85}
  # Whoever cannot move gains nothing from a dodge.
  - {event: condition, target: ida, condition: restrained}
  - {event: cast, caster: mage, spell: burning hands, targets: [ida], rolls: {damage: 10, save: {faces: [2, 19]}}, expect: ida.hp is 75}
  - {event: condition, target: ida, condition: restrained, ends: yes, expect: "count(ida.conditions) is 0"}
  - {event: cast, caster: mage, spell: burning hands, targets: [ida], rolls: {damage: 10, save: {faces: [19]}}, expect: ida.hp is 70}
  # Other saves are as ever.
  - {event: damage, target: zombie, amount: 1, rolls: {save: {faces: [19]}}, expect: zombie.hp is 1}
  - {event: condition, target: zombie, condition: restrained}
  - {event: damage, target: zombie, amount: 1, rolls: {save: {faces: [19]}}, expect: zombie.hp is 1}
