"""A game at the table, with its journal. It knows nothing of terminals or browsers."""
