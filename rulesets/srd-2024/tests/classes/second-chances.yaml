title: Tactical Mind, Use Magic Device, and a smite with no pact slot
cast:
  ann: {classes: [fighter-2], effects: [{name: grasp, escape_dc: 15}]}
  zoe: {classes: [rogue-13], items: [wand of magic missiles]}
  kit: {classes: [paladin-1], attacks: [longsword], features: [eldritch smite]}
  orc: {max_hp: 500, ac: 10}
events:
  # With proficiency, each check has +2.
  - {event: escape, who: ann, rolls: {escape: 2}, offered: {tactical_mind: []}}
  - {event: escape, who: ann, rolls: {escape: 8, tactical_mind: 4}, expect: count(ann.effects) is 1 and ann.second_winds is 2}
  - {event: escape, who: ann, rolls: {escape: 8}, answers: {tactical_mind: accept}, expect: count(ann.effects) is 1}
  - {event: escape, who: ann, rolls: {escape: 8, tactical_mind: 5}, expect: count(ann.effects) is 0 and ann.second_winds is 1}
  - {event: hide, who: ann, rolls: {stealth: 10, tactical_mind: 5}, expect: ann.hidden and ann.second_winds is 0}
  - event: use
    who: zoe
    item: wand of magic missiles
    target: orc
    amount: 2
    rolls: {magic_device: 5}
    expect: item_uses_left(zoe, wand_of_magic_missiles) is 5
  - event: use
    who: zoe
    item: wand of magic missiles
    target: orc
    amount: 2
    rolls: {magic_device: 6}
    expect: item_uses_left(zoe, wand_of_magic_missiles) is 5
  - {event: attack, attacker: kit, target: orc, hit: true, answers: {eldritch_smite: true}, expect: 'kit.spell_slots is [1]'}
  - event: enter
    id: bo
    classes: [fighter-1]
    attacks: [greatsword, rapier, maul]
    masteries: [greatsword, rapeir, topple]
    expect:
      - '"mastery of rapeir, which is no weapon that has one (did you mean rapier, which it carries?)" in bo.not_modelled'
      - '"mastery of topple, which is no weapon that has one (did you mean maul, which it carries?)" in bo.not_modelled'
