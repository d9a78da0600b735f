"""Which files are scenarios, and which rules a scenario is played under when nobody says.

The pytest plugin asks about every file that it meets, so this module imports nothing heavy.
"""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from houserule import bundled
from houserule.diagnostics import Span
from houserule.errors import Unreadable
from houserule.linker.files import MANIFEST
from houserule.names import fold, listed, suggestion

if TYPE_CHECKING:
    from houserule.documents.reading import Document

SNAPSHOT = ".transcript.txt"
STREAMS = (".jsonl", ".ndjson")
SUFFIXES = (".yaml", ".yml", ".json", *STREAMS)

_SCENARIO_KEY = re.compile(rb"""(?:^|^\{|")["']?(?:cast|events)["']?\s*:""", re.M | re.I)
_GLANCE = 1 << 16
_NEVER_SEARCHED = {"node_modules", "site-packages", "__pycache__"}


def shown(path: Path) -> str:
    """A path as messages give it: from the current folder, if it lies inside."""
    whole = Path(os.path.abspath(path))
    return str(whole.relative_to(Path.cwd()) if whole.is_relative_to(Path.cwd()) else whole)


def same(one: Path, other: Path) -> bool:
    return os.path.realpath(one) == os.path.realpath(other)


def snapshot_of(scenario: Path) -> Path:
    return scenario.with_name(scenario.stem + SNAPSHOT)


def is_stream(path: Path) -> bool:
    return path.suffix.lower() in STREAMS


def is_ruleset(path: Path) -> bool:
    return (path.suffix.lower() == ".house" and path.is_file()) or (path / MANIFEST).is_file()


def rules_path(rules: str | Path) -> Path:
    """The folder or file that RULES stands for."""
    path = Path(rules)
    if isinstance(rules, str) and not is_ruleset(path):
        path = _bundled(rules) or path
    return path.parent if path.name == MANIFEST else path


def scenario_file(scenario: str | Path, rules: str | Path | None) -> Path:
    """The file itself or, failing that, the scenario of that name among those of `rules`."""
    path = Path(scenario)
    if rules is None or path.is_file() or len(path.parts) != 1:
        return path
    home = rules_path(rules)
    if not is_ruleset(home):
        return path
    own = scenarios_in((home if home.is_dir() else home.parent) / "tests")
    for found in own:
        if fold(path.name) in (fold(found.stem), fold(found.name)):
            return found
    if own and not path.suffix and not path.exists():
        raise Unreadable(
            f"`{scenario}` is neither a file nor one of the scenarios of `{rules}`",
            cure=suggestion(path.name, [found.stem for found in own]),
        )
    return path


def scenarios_in(folder: Path) -> list[Path]:
    return [file for file in _walk(folder) if is_scenario(file)]


def is_scenario(file: Path) -> bool:
    """Whether a file that nobody named is a scenario, and not presets or another tool's data."""
    if file.suffix.lower() not in SUFFIXES or file.name == MANIFEST or not file.is_file():
        return False
    if snapshot_of(file).exists():
        return True
    if looks_like_scenario(file):
        return bool(rules_around(file)) or _names_rules(file)
    # So that a broken scenario is not passed over, all else in a ruleset's `tests` counts too.
    tests = file.absolute().parent
    if tests.name != "tests" or not (tests.parent / MANIFEST).is_file():
        return False
    name = os.fsencode(file.name)
    return not any(name in glance(other) for other in _walk(tests) if looks_like_scenario(other))


def orphans_in(folder: Path) -> list[Path]:
    return [file for file in _walk(folder) if is_orphan(file)]


def is_orphan(file: Path) -> bool:
    """Whether a file is the snapshot of a scenario that has gone."""
    return file.name.endswith(SNAPSHOT) and not any(
        other.suffix.lower() in SUFFIXES and snapshot_of(other) == file
        for other in file.parent.iterdir()
    )


def rules_for(scenario: Path, document: "Document | None") -> Path:
    """The rules that a scenario names, or else those that it lies with."""
    if document and isinstance(document.data, dict) and (named := document.data.get("rules")):
        return rules_named(str(named), scenario.parent, document.span("rules"))
    around = rules_around(scenario)
    if len(around) == 1:
        return Path(shown(around[0]))
    could = f": it could be {listed(f'`{at.name}`' for at in around)}" if around else ""
    line = f"rules: {around[0].name if around else 'NAME'}"
    raise Unreadable(
        f"`{shown(scenario)}` does not say which rules it is played under{could}",
        cure="name them in the command" + (f", or add the line `{line}`" if document else ""),
    )


def rules_named(name: str, folder: Path | None, span: Span) -> Path:
    """RULES as a scenario in that folder writes it. One with no folder names only bundled rules."""
    if folder is not None:
        for beside in folder / name, folder / f"{name}.house":
            if os.path.isfile(beside) or os.path.isfile(beside / MANIFEST):
                return rules_path(beside)
            if found := _bundled(name):
                return found
        if os.path.isdir(folder / name):
            return folder / name
    if found := _bundled(name):
        return found
    near = [*bundled.rulesets(), *(file.name for file in (_house_files(folder) if folder else ()))]
    text = f"`{name}` is neither a bundled ruleset nor a path from this scenario's folder"
    raise Unreadable(text, span, suggestion(name, near))


def by_name(rules: Path) -> str | Path:
    """A bundled one goes by its name, so that saves and journals can find it anywhere."""
    return next((name for name, at in bundled.rulesets().items() if at == rules), rules)


def as_written(source: str, folder: Path) -> str:
    """RULES, a bundled name or a path from here, as a file in that folder would name it."""
    if source in bundled.rulesets():
        return source
    try:
        path = Path(os.path.relpath(source, folder)).as_posix()
    except ValueError:  # Windows has no relative path from one drive to another.
        path = Path(os.path.abspath(source)).as_posix()
    return f"./{path}" if path in bundled.rulesets() else path


def as_meant(written: str, folder: Path) -> str:
    """The other way round from `as_written`."""
    return written if written in bundled.rulesets() else os.path.abspath(folder / written)


def _bundled(name: str) -> Path | None:
    return next((at for each, at in bundled.rulesets().items() if fold(each) == fold(name)), None)


def rules_around(scenario: Path) -> list[Path]:
    scenario = Path(os.path.abspath(scenario))
    homes = [scenario.parent, *(at.parent for at in scenario.parents if at.name == "tests")][:2]
    for home in homes:
        if (home / MANIFEST).is_file():
            return [home]
    for home in homes:
        if files := _house_files(home):
            # `duel-small.yaml` goes with `duel.house`, and the longest such name wins.
            stem = fold(scenario.stem) + "_"
            akin = [file for file in files if stem.startswith(fold(file.stem) + "_")]
            return [max(akin, key=lambda file: len(file.stem))] if akin else files
    return []


def _house_files(folder: Path) -> list[Path]:
    return sorted(file for file in folder.glob("*.house") if file.is_file())


def looks_like_scenario(file: Path) -> bool:
    suffix = file.suffix.lower()
    return suffix in SUFFIXES and suffix not in STREAMS and bool(_SCENARIO_KEY.search(glance(file)))


def _names_rules(file: Path) -> bool:
    """Other tools' files have `events` and `rules` too, but theirs is not one word or path."""
    return bool(re.search(rb"""(?:^|")rules"?[ \t]*:[ \t]*["']?[\w./~]""", glance(file), re.M))


def glance(file: Path) -> bytes:
    """How a file begins, with its ASCII letters readable whatever its encoding."""
    try:
        with file.open("rb") as opened:
            start = opened.read(_GLANCE)
    except OSError:
        return b""
    return start.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xfe\xff").replace(b"\r", b"\n")


def _walk(folder: Path) -> Iterator[Path]:
    for root, folders, files in os.walk(folder):
        folders[:] = sorted(
            name for name in folders if name[0] != "." and name not in _NEVER_SEARCHED
        )
        yield from (Path(root, name) for name in sorted(files) if name[0] != ".")
