# SRD 5.1, Conditions.
title: Blindness and invisibility against those who do not need to see
cast:
  ann: {hero: yes, max_hp: 20, ac: 30, conditions: [invisible]}
  bat: {max_hp: 20, ac: 30, traits: [blindsight], conditions: [blinded]}
  imp: {max_hp: 20, ac: 30, traits: [truesight]}
  monk: {max_hp: 20, ac: 30, features: [{name: keen ears, fights_blind: yes}], conditions: [blinded]}
events:
  # One die each time.
  - {event: attack, attacker: bat, target: ann, rolls: {to_hit: {faces: [2]}}}
  - {event: attack, attacker: ann, target: bat, rolls: {to_hit: {faces: [2]}}}
  - {event: attack, attacker: imp, target: ann, rolls: {to_hit: {faces: [2]}}}
  - {event: attack, attacker: ann, target: imp, rolls: {to_hit: {faces: [2]}}}
  - {event: attack, attacker: monk, target: ann, rolls: {to_hit: {faces: [2]}}}
