"""A name, a path or a text to a ruleset. A ruleset that has not changed comes from the cache."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from houserule.errors import Invalid
from houserule.limits import DEFAULT_LIMITS, Limits
from houserule.linker.files import Files
from houserule.linker.layers import Layers

if TYPE_CHECKING:
    from houserule.game.ruleset import Ruleset

PathLike = str | os.PathLike[str]


def load(
    rules: PathLike,
    settings: Mapping[str, Any] | None = None,
    *,
    root: PathLike | None = None,
    limits: Limits = DEFAULT_LIMITS,
    presets: Iterable[PathLike] = (),
    addons: Iterable[PathLike] = (),
) -> "Ruleset":
    """A bundled ruleset by its name, a folder, or a `.house` file.

    `addons` are more of the same, in force beside it. With `root`, every file that they name must
    be inside that folder, links resolved. `presets` are more files of ready-made entities. Raises
    `CheckFailed`, `Unreadable`, or for a bad setting `Invalid`.
    """
    files = Files(limits, None if root is None else Path(root))
    loaded = _loaded(Layers(files, files.find(rules), files.find_all(addons)), settings)
    if sources := [files.read(files.at(path)) for path in presets]:
        from houserule.loader.presets import with_presets

        return with_presets(loaded, sources)
    return loaded


def load_text(
    source: str,
    settings: Mapping[str, Any] | None = None,
    *,
    limits: Limits = DEFAULT_LIMITS,
    name: str = "rules.house",
    addons: Iterable[PathLike] = (),
) -> "Ruleset":
    """Rules given as text, which can reach only the bundled rulesets. Messages call it `name`."""
    if not isinstance(source, str):
        raise Invalid(f"rules are given as text, not as {type(source).__name__}")
    files = Files(limits)
    read = Layers(files, files.given(source, name), files.find_all(addons))
    return _loaded(read, settings)


def _loaded(read: Layers, settings: Mapping[str, Any] | None) -> "Ruleset":
    # Checking, which is in this package too, needs none of the engine.
    from houserule.game.ruleset import Ruleset
    from houserule.loader.compiling import compiled

    return Ruleset(compiled(read), settings)
