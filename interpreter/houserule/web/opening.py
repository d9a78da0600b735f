"""What the page opens on."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from houserule.limits import DEFAULT_LIMITS
from houserule.linker.files import MANIFEST, Files, ruleset_of
from houserule.web.folder import Folder


@dataclass(frozen=True)
class Opening:
    """`rules` and `file` are None where the command did not name them."""

    folder: Folder
    rules: str | None = None
    file: str | None = None
    # A game has been taken up again, under these rules.
    is_playing: bool = False


def opening(rules: str | None, addons: Iterable[str] = ()) -> Opening:
    found = _opening(rules)
    folder = found.folder
    places = Files(DEFAULT_LIMITS, folder.root).find_all(addons)
    folder.addons = [each.name if each.bundled else f"./{each.name}" for each in places]
    return found


def _opening(rules: str | None) -> Opening:
    """The folder is the one that RULES is or lies in; for a bundled name, the working folder."""
    if rules is None:
        return Opening(Folder(Path.cwd()))
    place = Files(DEFAULT_LIMITS).find(rules)
    if place.bundled:
        return Opening(Folder(Path.cwd()), place.name)
    path = place.path.resolve()
    if path.is_dir():
        return Opening(Folder(path), "./" if (path / MANIFEST).is_file() else None)
    home = ruleset_of(path)
    folder = Folder(home if home.is_dir() else home.parent)
    file = folder.own_name(path)
    folder.open(file)
    return Opening(folder, folder.own_name(home), file)
