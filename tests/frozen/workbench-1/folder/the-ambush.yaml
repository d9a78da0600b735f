title: The ambush
with: [srd-encounters]
cast:
  ada: {from: fighter-1, name: Ada}
  gob: {from: goblin, name: Gob}
events:
  - {event: fight}
