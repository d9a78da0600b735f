# Warlock: The Fiend, with Agonizing Blast and Armor of Shadows from level 2.
warlock-1:
  classes: [warlock-1]
  ac: 13
  strength: 8
  dexterity: 14
  constitution: 14
  wisdom: 12
  charisma: 16
  rank: back
  attacks: [light crossbow, dagger]
  spells: [eldritch blast, burning hands]
  not_modelled: [Hellish Rebuke]
warlock-2: {from: warlock-1, classes: [warlock-2], ac: 15, features: [agonizing blast]}
warlock-3:
  from: warlock-2
  classes: [warlock-3]
  spells: [eldritch blast, burning hands, scorching ray, shatter]
warlock-4:
  from: warlock-3
  classes: [warlock-4]
  charisma: 18
  spells: [eldritch blast, burning hands, scorching ray, shatter, hold person]
warlock-5:
  from: warlock-4
  classes: [warlock-5]
  spells: [eldritch blast, burning hands, scorching ray, shatter, hold person, fireball]
warlock-6:
  from: warlock-5
  classes: [warlock-6]
  spells: [eldritch blast, burning hands, scorching ray, shatter, hold person, fireball,
    hypnotic pattern]
  not_modelled: [Hellish Rebuke, Dark One's Own Luck]
warlock-7:
  from: warlock-6
  classes: [warlock-7]
  spells: [eldritch blast, burning hands, scorching ray, shatter, hold person, fireball,
    hypnotic pattern, blight]
warlock-8: {from: warlock-7, classes: [warlock-8], charisma: 20}
warlock-9:
  from: warlock-8
  classes: [warlock-9]
  spells: [eldritch blast, burning hands, scorching ray, shatter, hold person, fireball,
    hypnotic pattern, blight, hold monster]
warlock-10:
  from: warlock-9
  classes: [warlock-10]
  not_modelled: [Hellish Rebuke, Dark One's Own Luck, Fiendish Resilience]
