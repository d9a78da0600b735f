title: A name that no block has is listed, and has plain figures
events:
  - event: enter
    id: ann
    classes: [artificer-1]
    subclass: [champoin]
    species: tortle
    items: [zzyzx, sun blade]
    spells: [fierball, fire bolt]
    expect:
      - ann.hit_die is 8 and ann.speed is 30 and not ann.subclass[1].usual
      - '"champoin (did you mean champion?)" in ann.not_modelled'
      - '"fierball (did you mean fireball?)" in ann.not_modelled'
      - '"zzyzx" in ann.not_modelled'
      - count(ann.not_modelled) is 5
  - {event: enter, id: bo, classes: [fighter-3], subclass: [champion], expect: count(bo.not_modelled) is 0}
