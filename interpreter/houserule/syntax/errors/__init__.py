"""Recovery from syntax mistakes, and what to say of each."""
