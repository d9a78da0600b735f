title: A surrender, and death saves that are corrected
cast:
  ann: {hero: yes, max_hp: 10, hp: 0, ac: 10, status: dying}
  bandit: {from: bandit}
events:
  - {event: surrender, who: bandit, expect: [bandit.status is captured]}
  - {event: surrender, who: ann, refused: cannot surrender while dying}
  - {event: mark_saves, who: bandit, passed: 1, refused: is not dying}
  - {event: mark_saves, who: ann, passed: 2, failed: 2}
  - {event: mark_saves, who: ann, passed: 0}
  - {event: turn, who: ann, rolls: {death_save: 12}}
  - {event: mark_saves, who: ann, failed: 0}
  - {event: turn, who: ann, rolls: {death_save: 5}}
  - {event: mark_saves, who: ann, passed: 1, failed: 1}
  - {event: turn, who: ann, rolls: {death_save: 12}}
  - {event: turn, who: ann, rolls: {death_save: 5}, expect: [ann.status is dying]}
  - {event: mark_saves, who: ann, passed: 0, failed: 0}
  - {event: turn, who: ann, rolls: {death_save: 12}}
  - {event: turn, who: ann, rolls: {death_save: 5}}
