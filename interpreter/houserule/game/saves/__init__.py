"""A game as plain JSON data, and back again."""
