"""A stat block and the meanings of its sentences, as a preset for one ruleset or another."""
