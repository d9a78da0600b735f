"""Whether a variant is too strong: it and its base are played over standard encounters."""
