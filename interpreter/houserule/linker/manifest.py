"""A ruleset's `ruleset.yaml`."""

import dataclasses
from dataclasses import dataclass
from typing import Any

from houserule import cache
from houserule.diagnostics import Diagnostic, Source, Span
from houserule.errors import Unreadable
from houserule.linker.about import LANGUAGE_VERSION, About
from houserule.literals import read_flag

# Names, each with the place where it is written.
Names = list[tuple[str, Span]]


@dataclass(frozen=True)
class Glue:
    """Rule files that are in force only beside all of some other rulesets."""

    partners: Names
    rules: Names


@dataclass(frozen=True)
class Manifest:
    about: About
    rules: Names
    glue: list[Glue]
    # None where the manifest leaves them to be found.
    presets: Names | None
    catalogue: Names
    has_table: bool
    has_odds: bool


def read_manifest(source: Source) -> Manifest:
    return cache.remember(("manifest", source.text), lambda: _read(source), [source])


def newer_language(version: object, span: Span) -> Diagnostic:
    return Diagnostic(
        f"this is written in language version {version}, "
        f"and this houserule reads version {LANGUAGE_VERSION}",
        span,
        "upgrade houserule",
    )


def _read(source: Source) -> Manifest:
    from houserule.documents.reading import read_document
    from houserule.documents.schemas import validate

    document = read_document(source)
    validate(document, "manifest")
    data = {key: value for key, value in document.data.items() if value is not None}
    if str(data.get("language", LANGUAGE_VERSION)) != str(LANGUAGE_VERSION):
        raise Unreadable.of([newer_language(data["language"], document.span("language"))])
    data.setdefault("licence", data.get("license", ""))

    def names(holder: dict[str, Any], *path: Any) -> Names:
        written = holder.get(path[-1], [])
        written = written if isinstance(written, list) else [written]
        return [(str(name), document.span(*path, index)) for index, name in enumerate(written)]

    texts = (key.name for key in dataclasses.fields(About) if key.type is str)
    about: dict[str, Any] = {key: _text(data.get(key, "")) for key in texts}
    about |= {key: _text(data.get("table", {}).get(key) or "") for key in ("player", "side")}
    familiar = bool(read_flag(str(data.get("familiar", "no"))))
    table = data.get("table", {})
    private = tuple(table["private"]) if "private" in table else None
    about["screen"] = table.get("entity"), table.get("player"), private
    about["tells"] = tuple(table.get("tells", ()))
    if clock := table.get("clock"):
        units = ((name, int(ticks)) for name, ticks in clock["units"].items())
        about["clock"] = tuple(clock["ticks"]), tuple(sorted(units, key=lambda each: -each[1]))
    return Manifest(
        About(**about, familiar=familiar, steps=int(data.get("steps", 0))),
        names(data, "rules") or names(data, "files"),
        [
            Glue(names(each, "glue", index, "with"), names(each, "glue", index, "rules"))
            for index, each in enumerate(data.get("glue", []))
        ],
        names(data, "presets") if "presets" in data else None,
        names(data, "catalogue"),
        "table" in data,
        "odds" in data,
    )


def _text(value: Any) -> str:
    return "\n".join(map(str, value)) if isinstance(value, list) else str(value).strip()
