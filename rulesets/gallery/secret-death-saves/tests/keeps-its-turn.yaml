title: The fallen keep their turns, but for a foe that was seen to die
with: [srd-encounters]
cast:
  mara: {from: fighter-1, name: Mara}
  tam: {from: fighter-1, name: Tam}
  bo: {from: fighter-1, name: Bo}
  orc: {from: orc, count: 4}
events:
  - {event: roll_initiative, rolls: {initiative: [20, 18, 16, 10, 8, 6, 4]}}
  - {event: override, id: mara, hp: 0, status: dead}
  - {event: override, id: tam, hp: 0, status: stable}
  - {event: override, id: orc1, hp: 0, status: dying}
  - {event: damage, target: orc1, amount: 1, critical: yes}
  - {event: damage, target: orc1, amount: 15, expect: orc1.status is dead}
  - {event: override, id: orc2, hp: 0, status: dying}
  - {event: damage, target: orc2, amount: 1, critical: yes}
  - {event: damage, target: orc2, amount: 1, expect: orc2.status is dead}
  - {event: override, id: orc3, status: fled}
  - {event: next_turn, expect: mara.acting}
  - {event: next_turn, expect: tam.acting}
  - {event: next_turn, expect: bo.acting}
  - {event: next_turn, expect: orc2.acting}
  - {event: next_turn, expect: orc4.acting}
