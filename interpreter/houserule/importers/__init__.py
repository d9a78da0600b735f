"""`houserule import`: other tools' files as rule text and presets."""
