"""What the solver and the sampler share: a scenario, and the slice of the rules it needs."""
