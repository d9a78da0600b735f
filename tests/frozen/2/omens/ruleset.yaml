name: omens
rules: [omens.house]
glue:
  - {with: variant, rules: [wards.house]}
table:
  shows:
    - {label: omens, value: who.omens, of: 3}
  actions:
    - {event: foresee, by: who}
