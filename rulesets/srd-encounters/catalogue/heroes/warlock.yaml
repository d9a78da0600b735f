# Warlock: The Fiend. Its other invocations are of no use in a fight.
warlock-1:
  classes: [warlock-1]
  armour: [leather]
  strength: 8
  dexterity: 14
  constitution: 14
  wisdom: 12
  charisma: 16
  rank: back
  attacks: [light crossbow, dagger]
  spells: [eldritch blast, burning hands, hellish rebuke]
warlock-2:
  from: warlock-1
  classes: [warlock-2]
  armour: []
  features: [agonizing blast, armor of shadows]
warlock-3:
  from: warlock-2
  classes: [warlock-3]
  spells: [eldritch blast, burning hands, hellish rebuke, scorching ray, shatter]
warlock-4:
  from: warlock-3
  classes: [warlock-4]
  charisma: 18
  spells: [eldritch blast, burning hands, hellish rebuke, scorching ray, shatter, hold person]
warlock-5:
  from: warlock-4
  classes: [warlock-5]
  spells: [eldritch blast, burning hands, hellish rebuke, scorching ray, shatter, hold person,
    fireball]
warlock-6:
  from: warlock-5
  classes: [warlock-6]
  spells: [eldritch blast, burning hands, hellish rebuke, scorching ray, shatter, hold person,
    fireball, hypnotic pattern]
warlock-7:
  from: warlock-6
  classes: [warlock-7]
  spells: [eldritch blast, burning hands, hellish rebuke, scorching ray, shatter, hold person,
    fireball, hypnotic pattern, blight]
warlock-8: {from: warlock-7, classes: [warlock-8], charisma: 20}
warlock-9:
  from: warlock-8
  classes: [warlock-9]
  spells: [eldritch blast, burning hands, hellish rebuke, scorching ray, shatter, hold person,
    fireball, hypnotic pattern, blight, hold monster]
warlock-10: {from: warlock-9, classes: [warlock-10]}
warlock-11:
  from: warlock-10
  classes: [warlock-11]
  spells: [eldritch blast, burning hands, hellish rebuke, scorching ray, shatter, hold person,
    fireball, hypnotic pattern, blight, hold monster, flame strike, circle of death]
warlock-12:
  from: warlock-11
  classes: [warlock-12]
  dexterity: 16
  features: [agonizing blast, armor of shadows, fiendish vigor]
warlock-13:
  from: warlock-12
  classes: [warlock-13]
  spells: [eldritch blast, burning hands, hellish rebuke, scorching ray, shatter, hold person,
    fireball, hypnotic pattern, blight, hold monster, flame strike, circle of death,
    finger of death]
warlock-14: {from: warlock-13, classes: [warlock-14]}
warlock-15:
  from: warlock-14
  classes: [warlock-15]
  spells: [eldritch blast, burning hands, hellish rebuke, scorching ray, shatter, hold person,
    fireball, hypnotic pattern, blight, hold monster, flame strike, circle of death,
    finger of death, power word stun]
warlock-16: {from: warlock-15, classes: [warlock-16], constitution: 16}
warlock-17:
  from: warlock-16
  classes: [warlock-17]
  spells: [eldritch blast, burning hands, hellish rebuke, scorching ray, shatter, hold person,
    fireball, hypnotic pattern, blight, hold monster, flame strike, circle of death,
    finger of death, power word stun, power word kill]
warlock-18: {from: warlock-17, classes: [warlock-18]}
warlock-19: {from: warlock-18, classes: [warlock-19], dexterity: 18}
warlock-20: {from: warlock-19, classes: [warlock-20]}
