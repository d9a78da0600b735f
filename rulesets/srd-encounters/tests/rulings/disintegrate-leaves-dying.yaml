title: One whom Disintegrate drops is dust
cast:
  lich: {from: lich}
  ann: {hero: true, max_hp: 60, ac: 10}
events:
- event: cast
  caster: lich
  spell: disintegrate
  slot: 6
  targets: [ann]
  rolls: {save: 1, damage: 70}
  expect: [ann.status is dead]
