"""What generated code calls: the world, rolls, prompts, the log and its outputs."""
