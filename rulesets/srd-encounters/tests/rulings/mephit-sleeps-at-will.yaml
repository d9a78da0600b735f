title: A mephit casts its spell once a day
cast:
  mephit: {from: dust-mephit}
  ann: {hero: true, max_hp: 100, ac: 10}
events:
- event: cast
  caster: mephit
  spell: sleep
  targets: [ann]
- event: cast
  caster: mephit
  spell: sleep
  targets: [ann]
  refused: slot
