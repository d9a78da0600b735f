title: Mercy at the toll bridge
with: [srd-encounters]
cast:
  brannoc: {from: fighter-3, name: Brannoc, stance: merciful_finish}
  ilsa: {from: wizard-3, name: Ilsa, stance: merciful_finish}
  maeve: {from: cleric-3, name: Maeve, stance: merciful_finish}
  zoe: {from: rogue-3, name: Zoe, stance: merciful_finish}
  holt: {from: bandit-captain, name: Captain Holt}
  bandit: {from: bandit, name: Bandit, count: 6}
events:
  - {event: fight}
