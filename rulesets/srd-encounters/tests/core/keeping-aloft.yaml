title: A flyer keeps to the air while it has something to shoot
cast:
  imp: {max_hp: 9, ac: 10, flies: yes, attacks: [shortbow], ammo: 2}
  ann: {hero: yes, max_hp: 9, ac: 10}
events:
  - {event: attack, attacker: imp, target: ann, hit: no, expect: aloft(imp)}
  - {event: attack, attacker: imp, target: ann, hit: no, expect: not aloft(imp)}
