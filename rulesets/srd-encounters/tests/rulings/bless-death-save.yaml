# SRD 5.1, Bless and Death Saving Throws: a 9 and any d4 reach 10.
title: Bless helps a death save
cast: {ann: {from: cleric-5}, bo: {from: fighter-5, max_hp: 20}}
events:
  - {event: cast, caster: ann, spell: bless, targets: [ann, bo]}
  - {event: damage, target: bo, amount: 20}
  - {event: turn, who: bo, rolls: {death_save: 9}, expect: [bo.passed_saves is 1]}
