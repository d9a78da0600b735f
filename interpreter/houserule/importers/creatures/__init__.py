"""Fifth-edition stat blocks as presets. What a preset cannot hold is listed.

`formats` reads a file into `StatBlock`s, `sentences` reads what their features say, and `presets`
writes the fields of one ruleset.
"""

from houserule.importers.creatures.importing import TARGETS, ImportedCreatures, import_creatures

__all__ = ["TARGETS", "ImportedCreatures", "import_creatures"]
