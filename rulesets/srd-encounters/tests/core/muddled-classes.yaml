title: A class that is named twice counts once, and a subclass needs its class
events:
  - event: enter
    id: ann
    classes: [fighter-1, wizard-1, fighter-4, wizard-2]
    expect:
      - ann.level is 8 and ann.attacks_per_action is 2 and ann.spell_slots is [4, 2]
      # 10, and 6 for each later fighter's level, and 4 for each wizard's.
      - ann.max_hp is 46
  - event: enter
    id: bo
    classes: [cleric-3]
    subclass: [champion]
    expect: 'bo.not_modelled is ["champion, which is for a fighter"]'
