title: An Evoker
cast:
  ann: {classes: [wizard-3], intelligence: 16}
  old: {classes: [wizard-18], spells: [shield, magic missile, misty step, shatter]}
  orc: {max_hp: 500, ac: 10}
events:
  - {event: cast, caster: ann, spell: fire bolt, targets: [orc], rolls: {to_hit: 1, damage: 9},
    expect: [orc.hp is 496, sculpt_spells not in ann.features]}
  - {event: turn, who: old,
    expect: ['innately(old, magic_missile)', 'innately(old, shatter)', 'not innately(old, shield)']}
