title: What a hit brings with it
cast:
  ann: {hero: yes, max_hp: 40, ac: 10}
  bo: {hero: yes, max_hp: 5, ac: 10}
  asp:
    max_hp: 20
    ac: 10
    attacks:
      - name: bite
        damage: 1
        to_hit: 0
        charge: [{damage: 9}]
        on_hit: [{damage: 1d4, type: fire}, {damage: 9, up_to_size: tiny}, {save: constitution, damage: 3, type: poison}]
      - {name: spear, damage: 1, to_hit: 0, range: 20, thrown_damage: 2}
      - {name: knife, damage: 1, range: 20, thrown_damage: 2}
    powers: [{name: venom, effects: [{damage: 1, at_zero: [poisoned]}]}]
events:
  # 1, and 2d4 for a critical hit. The poison follows apart.
  - {event: attack, attacker: asp, target: ann, critical: yes, rolls: {extra_damage: 8, save: 1}, expect: ann.hp is 28}
  - {event: attack, attacker: asp, target: ann, weapon: spear, hit: yes, expect: ann.hp is 27}
  - {event: attack, attacker: asp, target: ann, weapon: spear, critical: yes, distance: 15, expect: ann.hp is 25}
  # Only a stat block's line has a `thrown_damage`.
  - {event: attack, attacker: asp, target: ann, weapon: knife, hit: yes, distance: 15, expect: ann.hp is 24}
  # One whom the hit drops takes no more from it.
  - {event: attack, attacker: asp, target: bo, hit: yes, rolls: {extra_damage: 4}, expect: [bo.status is dying, bo.failed_saves is 0]}
  - {event: use_power, who: asp, power: venom, targets: [ann], expect: count(ann.conditions) is 0}
  - {event: override, id: ann, hp: 1}
  - {event: use_power, who: asp, power: venom, targets: [ann], expect: [ann.status is stable, poisoned in ann.conditions]}
