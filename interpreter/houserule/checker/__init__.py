"""A linked ruleset to the IR: names, types and tables."""
