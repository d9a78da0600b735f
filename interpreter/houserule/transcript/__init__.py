"""A game's outputs as lines of text."""
