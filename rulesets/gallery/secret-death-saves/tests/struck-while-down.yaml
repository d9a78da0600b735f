title: Blows to the fallen are counted in secret, and so are the hours that they sleep
cast:
  mara: {from: fighter, name: Mara, hp: 0, status: dying}
  tam: {from: fighter, name: Tam, hp: 0, status: dying}
  wren: {from: ranger, name: Wren, hp: 0, status: stable}
events:
  - {event: damage, target: mara, amount: 1, expect: mara.failed_saves is 1}
  - {event: damage, target: mara, amount: 1, critical: yes, expect: mara.status is dead}
  - {event: damage, target: tam, amount: 12, expect: tam.status is dead}
  - {event: time_passes, hours: 1, rolls: {hours_out: 2}, expect: wren.status is stable}
  - {event: time_passes, hours: 1, expect: wren.status is fighting}
