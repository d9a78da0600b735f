title: An area that is set to catch more can still catch only two
rules: ../homebrew.house
settings: {extra_in_area: 1}
cast:
  ann: {hero: yes, max_hp: 9, ac: 10}
  rat: {max_hp: 2, ac: 10, count: 3}
events:
  - {event: pick_several, who: ann, wanted: 2, area: cube, rolls: {caught: 1}}
