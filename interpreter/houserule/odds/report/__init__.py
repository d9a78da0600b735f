"""Odds as people read them: side by side, and as plots."""
