"""The embedding API: rulesets, and the games that run them."""
