"""Fifth-edition creatures as presets for `srd-5e`. What a preset cannot hold is listed."""

from houserule.importers.creatures.presets import ImportedCreatures, import_creatures

__all__ = ["ImportedCreatures", "import_creatures"]
