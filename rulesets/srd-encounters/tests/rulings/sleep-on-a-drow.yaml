# SRD 5.1, Drow, Fey Ancestry.
title: Sleep passes over a drow
cast: {ann: {from: wizard-1}, drow: {from: drow}}
events:
  - {event: cast, caster: ann, spell: sleep, targets: [drow], rolls: {sleep: 25}, expect: [unconscious not in drow.conditions]}
