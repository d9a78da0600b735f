title: A bard's wit, songs and last word
cast:
  lute: {classes: [bard-9], charisma: 16, dexterity: 14}
  harp: {classes: [bard-2]}
  ann: {hero: yes, max_hp: 40, hp: 20, ac: 12, hit_dice: 1}
  orc: {max_hp: 99, ac: 10, attacks: [greataxe], targeting: first}
events:
  # 14 + 2 against 12 needs a 5 on the d8. 18 + 2 is beyond it.
  - event: attack
    attacker: orc
    target: ann
    rolls: {to_hit: 14, cutting: 5}
    answers: {cutting_words: yes}
    expect:
      - ann.hp is 20 and lute.bardic_inspirations is 2
      - lute.initiative_bonus is 2 and harp.initiative_bonus is 1
  - {event: turn, who: lute}
  - {event: attack, attacker: orc, target: ann, rolls: {to_hit: 18, damage: 10}, offered: {cutting_words: []}}
  # Unasked, the bard keeps the die.
  - {event: attack, attacker: orc, target: ann, rolls: {to_hit: 10, damage: 1}, expect: [ann.hp is 9]}
  - event: attack
    attacker: orc
    target: ann
    rolls: {to_hit: 18, damage: 12, cutting: 4}
    answers: {cutting_words: yes}
    expect:
      - ann.hp is 1 and lute.bardic_inspirations is 1
  # A d8 hit die and one song, the better bard's d8.
  - event: short_rest
    rolls: {hit_die: 3, song: 8}
    expect:
      - ann.hp is 12 and lute.bardic_inspirations is 3
  # In a turn that is played for the orc, a hit that a 1 would turn is cut.
  - {event: turn, who: lute}
  - {event: override, id: harp, ac: 12, rank: front}
  - event: auto_turn
    who: orc
    rolls: {to_hit: 10, cutting: 1}
    expect: [lute.bardic_inspirations is 2]
  # Two frightened friends are worth a Countercharm, which lasts through the bard's next turn.
  - {event: condition, target: ann, condition: frightened, save: wisdom, dc: 15}
  - {event: condition, target: harp, condition: charmed, save: wisdom, dc: 15}
  - {event: override, id: lute, spending: never}
  - {event: auto_turn, who: lute}
  - {event: turn, who: ann}
  - {event: turn, who: lute, rolls: {save: {faces: [2, 15]}}, expect: [frightened not in ann.conditions]}
  - {event: turn, who: orc, expect: [count(lute.effects) is 0]}
  - {event: use, who: lute, feature: countercharm}
  - {event: condition, target: lute, condition: stunned, expect: [count(lute.effects) is 0]}
  - {event: enter, id: star, classes: [bard-20], bardic_inspirations: 0}
  - {event: roll_initiative, expect: [star.bardic_inspirations is 1]}
