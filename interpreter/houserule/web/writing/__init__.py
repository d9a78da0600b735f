"""Help with writing rules: completion, hover, a list of what is in force, and the manual."""
