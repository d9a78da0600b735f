title: An effect knows the feature that brought it, and only while that is in use
rules: ../homebrew.house
cast:
  ann: {hero: yes, max_hp: 20, ac: 10, wisdom: 16, features: [itching powder]}
events:
  - {event: use, who: ann, feature: itching powder, refused: has no foe to use it on}
  - {event: enter, id: orc, max_hp: 20, ac: 10}
  # 8 + 2 + 3
  - {event: use, who: ann, feature: itching powder, expect: [first(orc.effects).dc is 13, first(orc.effects).source is ann, in_use is none]}
  - {event: use, who: ann, feature: itching powder, amount: 1}
  - {event: turn, who: ann, expect: in_use is none}
  - {event: befall, who: ann, what: turn_into_a_rat, expect: not can_cast(ann)}
