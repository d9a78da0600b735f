"""Finds a journal's rules, also once its folder has been copied, moved or renamed."""

import os
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath

from houserule import bundled
from houserule.linker.files import MANIFEST
from houserule.session.history import Terms

# A journal may lie in a folder of its own, such as `campaign/nights/spring`.
_FOLDERS_UP = 2


def source_of(rules: str | os.PathLike[str]) -> str:
    """RULES, as a journal keeps it."""
    return str(rules) if rules in bundled.rulesets() else os.path.abspath(rules)


def find_rules(terms: Terms, journal: Path) -> str:
    """RULES: those that lie with the journal if any do, and otherwise those that it began with."""
    source = terms.source or terms.name
    if source in bundled.rulesets():
        return source
    found = next(filter(_holds_rules, _places(terms, source, journal.resolve().parent)), None)
    return source if found is None else os.path.normpath(found)


def _places(terms: Terms, source: str, folder: Path) -> Iterator[Path]:
    if terms.relative:
        yield folder / terms.relative
        yield Path(source)
    # It reads either system's paths, since a folder may have come from another machine.
    path = PureWindowsPath(source)
    names = path.parts[bool(path.anchor) :]
    for home in folder, *folder.parents[:_FOLDERS_UP]:
        yield from (home.joinpath(*names[start:]) for start in range(len(names)))
        # The folder that was renamed may be the ruleset itself.
        is_ruleset = os.path.isfile(home / MANIFEST) and path.suffix.lower() != ".house"
        if is_ruleset and terms.name.encode() in (home / MANIFEST).read_bytes():
            yield home


def _holds_rules(path: Path) -> bool:
    is_rule_file = path.suffix.lower() == ".house" or path.name == MANIFEST
    return any(map(os.path.isfile, (path / MANIFEST, path if is_rule_file else f"{path}.house")))
