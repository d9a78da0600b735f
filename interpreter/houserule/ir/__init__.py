"""The intermediate representation: the whole meaning of a ruleset, and pure analyses of it."""
