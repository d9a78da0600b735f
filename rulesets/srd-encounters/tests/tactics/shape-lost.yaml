title: A Multiattack ends with the shape that had it
cast:
  fern: {from: druid-8, spending: never}
  azer: {from: azer}
events:
  - {event: wild_shape, who: fern}
  - {event: override, id: fern, beast_hp: 1}
  # The bite lands, and the azer's heat burns the bear away before its claws can.
  - {event: auto_turn, who: fern, rolls: {to_hit: [19]}, expect: [fern.beast is none]}
