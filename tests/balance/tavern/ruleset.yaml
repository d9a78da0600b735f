name: tavern
rules: [tavern.house]
whole_fight: brawl
balance:
  parties:
    - &regulars [&regular {regular: yes, size: "{2 * level}"}, *regular]
    - [*regular, *regular, *regular]
  budgets: [1, 2, 4]
  price: fame
  foes: [sot, docker, bouncer, ox]
  day: [2, breather, 1]
  lost: thrown_out
  toll: total(blow.force where not who.regular)
  bout:
    settings: {bell: 3}
    foes: [{max_grit: 9999}]
    worth: total(blow.force where who.regular)
    damage: total(blow.force where who.name is "holder")
    rounds: rounds_fought
    levels: [1, 3]
  members:
    - kind: trick
      among: tricks of rank {trick.rank}
      levels: [trick.rank]
      holders: [{regular: yes, size: "{level}", max_grit: 999}]
      friends: *regulars
      with: {tricks: ["{trick}"]}
  monsters:
    when: not who.regular
    grade: belt
    levels: [1, 3]
