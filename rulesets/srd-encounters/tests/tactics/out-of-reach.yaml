title: With the only waking foe in the air, nobody wakes a sleeper or stays a bear
cast:
  ilsa: {from: wizard-5}
  fern: {from: druid-4, spells: [produce flame]}
  kell: {from: barbarian-3}
  manticore: {from: manticore}
  ogre: {from: ogre}
plans:
  kell: [{use: frenzied}]
events:
  - {event: use, who: fern, feature: wild shape}
  - {event: use, who: kell, feature: frenzy}
  - {event: cast, caster: ilsa, spell: hypnotic pattern, targets: [ogre], rolls: {save: 1}}
  - {event: auto_turn, who: fern, rolls: {to_hit: 1}, expect: [transformed not in fern.effects]}
  # The frenzy's blow finds nobody, and the javelin is thrown.
  - {event: auto_turn, who: kell, rolls: {to_hit: 19, damage: 5}, expect: [ogre.hp is 59, manticore.hp is 63]}
