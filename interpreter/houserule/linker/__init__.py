"""Manifests, `extends`, `replace` and `amend`: many files to one flat ruleset."""
