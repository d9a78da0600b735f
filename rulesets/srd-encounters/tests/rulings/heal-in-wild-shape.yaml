# SRD 5.1, Wild Shape: the druid has the beast's hit points. The bear goes 34, 4, 24, 14.
title: Healing reaches a druid's beast shape
cast: {fay: {from: druid-8, max_hp: 50}}
events:
  - {event: wild_shape, who: fay}
  - {event: damage, target: fay, amount: 30}
  - {event: heal, target: fay, amount: 20}
  - {event: damage, target: fay, amount: 10, expect: [fay.hp is 50, fay.ac is 11]}
