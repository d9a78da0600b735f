"""A name, a path or a text to a ruleset. A ruleset that has not changed comes from the cache."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from houserule import cache
from houserule.errors import Invalid
from houserule.game.ruleset import Ruleset
from houserule.limits import DEFAULT_LIMITS, Limits
from houserule.linker.files import Files

PathLike = str | os.PathLike[str]


def load(
    rules: PathLike,
    settings: Mapping[str, Any] | None = None,
    *,
    root: PathLike | None = None,
    limits: Limits = DEFAULT_LIMITS,
    presets: Iterable[PathLike] = (),
) -> Ruleset:
    """A bundled ruleset by its name, a folder, or a `.house` file.

    With `root`, every file that it names must be inside that folder, links resolved. `presets`
    are more files of ready-made entities. Raises `CheckFailed`, `Unreadable`, or for a bad
    setting `Invalid`.
    """
    if not isinstance(rules, str | os.PathLike):
        raise Invalid(f"rules are given by a name or a path, not by {type(rules).__name__}")
    files = Files(limits, None if root is None else Path(root))
    place = files.find(rules)
    key = ("ruleset", place, files.root, limits)
    if (cached := cache.fetch(*key)) and cached[0].is_current(limits):
        compiled = cached[1]
    else:
        from houserule.loader.building import build, read_rules

        compiled = build(read_rules(files, place), limits)
        cache.store((files.footprint, compiled), *key)
    loaded = Ruleset(compiled, settings)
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
) -> Ruleset:
    """Rules given as text, which can reach only the bundled rulesets. Messages call it `name`."""
    from houserule.loader.building import build, read_text

    if not isinstance(source, str):
        raise Invalid(f"rules are given as text, not as {type(source).__name__}")
    return Ruleset(build(read_text(Files(limits), source, name), limits), settings)
