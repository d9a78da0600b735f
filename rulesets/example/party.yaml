title: A party's fight
with: [srd-encounters]
cast:
  brannoc: {from: fighter-5, name: Brannoc}
  ilsa: {from: wizard-5, name: Ilsa}
  maeve: {from: cleric-5, name: Maeve}
  zoe: {from: rogue-5, name: Zoe}
  dragon: {from: young-green-dragon, name: Dragon}
events:
  - {event: fight}
