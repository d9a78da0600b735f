title: What a stat block's own lines have where they say nothing
events:
  - event: enter
    id: imp
    max_hp: 9
    ac: 10
    attacks: [{name: jab, damage: 1}]
    powers: [{name: puff, effects: [{dc: 12}]}]
    spells: [{name: zap}]
    features: [{name: knack}]
    items: [{name: trinket}]
    effects: [{name: glow}]
    wild_shape: {name: blob}
    conditions: [poisoned]
    expect:
      - imp.xp is 0 and imp.proficiency is 2 and legendary_left(imp) is 3
      - has_action(imp) and has_bonus_action(imp) and can_react(imp) and imp.actions_left is 1 and imp.attacks_left is 0
      - not (imp.had_turn or imp.mid_attack or imp.focused or imp.cast_quickly or imp.cast_slowly)
      - not (is_absent(imp) or is_slow(imp) or hides_quickly(imp) or fights_blind(imp))
      - not any([w.sure_hit_on_held or w.busy_while_holding for w in imp.attacks])
      - all([p.cost is 1 and p.feet is 5 and p.targets is 1 for p in imp.powers])
      - not any([p.bonus_action or p.magical or p.once or p.cantrip for p in imp.powers])
      - all([not o.half and not o.damage_ends and o.least_intelligence is 0 for o in imp.powers[1].effects])
      - all([s.level is 1 and s.feet is 5 and s.least_intelligence is 0 and not s.escape and not s.beguiles for s in imp.spells])
      - not any([f.asks_amount or f.has_tactics or count(f.shapes(imp)) > 0 for f in imp.features])
      - all([i.level is 1 and not i.has_tactics for i in imp.items])
      - not any([e.magical or e.once or e.out_of_reach for e in imp.effects])
      - all([[s.hp, s.ac, s.strength, s.dexterity, s.constitution] is [1, 10, 10, 10, 10] for s in [imp.wild_shape]])
      - 'not any([c.magical or c.cantrip or c.concentration or highest(c.potency) > 0 for c in [cause(name: "luck")]])'
      - not any([f.resists_magic or f.typical_healing(imp) > 0 or f.adds_damage(imp) > 0 for f in imp.features])
      - not any([i.is_weapon or i.typical_healing(imp) > 0 for i in imp.items])
      - not any([e.enchants for e in imp.effects] + [s.on_the_ground for s in imp.spells])
      - longest_fight is 100 and not cover_to_hide_in
      - rounds_fought is 0 and heroes_hp_lost is 0 and not stalled
      - imp.rages is 0 and imp.second_winds is 0 and imp.action_surges is 0 and imp.lay_on_hands is 0
  - {event: enter, id: sage, max_hp: 9, ac: 10, level: 9, expect: [sage.proficiency is 2, "level_in(sage, wizard) is 9"]}
