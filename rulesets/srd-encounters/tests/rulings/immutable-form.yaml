title: Polymorph does nothing to a golem
cast:
  ann: {from: wizard-7}
  golem: {from: stone-golem}
events:
  - {event: cast, caster: ann, spell: polymorph, targets: [golem], expect: [golem.ac is 17, golem.beast_hp is 0]}
