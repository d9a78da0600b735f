"""Player characters as presets for `srd-encounters` or `srd-2024`.

`foundry` and `beyond` read a file into `Character`s, with the figures that the tool would show.
`presets` says what the player knows, and then any figure that the rules work out differently.
"""

from houserule.importers.characters.importing import has_characters, import_characters

__all__ = ["has_characters", "import_characters"]
