"""Finds plans that do better by a goal. It knows no game: only choices, situations and a number."""
