"""For those who need the declarations of a ruleset as well, which the cache does not keep."""

from collections.abc import Iterable
from typing import Any

from houserule.game.ruleset import Compiled
from houserule.limits import Limits
from houserule.linker.about import LANGUAGE_VERSION
from houserule.linker.files import Files, Place
from houserule.linker.layers import Layers
from houserule.linker.linker import Linked, link
from houserule.loader.compiling import compiled


def read_rules(files: Files, place: Place, addons: Iterable[Place] = ()) -> Linked:
    return link(Layers(files, place, list(addons)))


def read_text(files: Files, text: str, name: str) -> Linked:
    return link(Layers(files, files.given(text, name)))


def build(linked: Linked, limits: Limits) -> Compiled:
    """Raises `CheckFailed`, with every mistake and warning."""
    assert linked.read and linked.read.files.limits == limits
    return compiled(linked.read, linked)


def as_json(linked: Linked) -> dict[str, Any]:
    """The AST of every file, bases first, as `schemas/ruleset.schema.json` describes it."""
    from houserule.syntax.export import to_json

    keys = [
        "name",
        "title",
        "version",
        "description",
        "licence",
        "credit",
        "not_modelled",
        "familiar",
        "steps",
    ]
    about = {key: value for key in keys if (value := getattr(linked.top.about, key))}
    files = [to_json(file) for layer in linked.layers for file in layer.files]
    return {"language": LANGUAGE_VERSION, **about, "files": files}
