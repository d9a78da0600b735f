"""Why the odds are what they are, read from fights of the sample that are played in full."""
