"""The paths by which one of the user's files names others, which must follow when a file moves."""

import json
import posixpath
import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from typing import Any

from houserule import bundled
from houserule.diagnostics import Source, Span
from houserule.documents.reading import read_document
from houserule.errors import Error
from houserule.limits import DEFAULT_LIMITS
from houserule.linker.rule_files import RuleFile

# Of a scenario and of a manifest.
_KEYS = ("rules", "with", "presets", "files", "catalogue")


def named_by(name: str, text: str, existing: Collection[str]) -> list[str]:
    return [_target(name, path, existing) for path, _ in _paths(name, text)]


def following(name: str, text: str, moves: Mapping[str, str], existing: Collection[str]) -> str:
    """The text, such that it names the same files once some, and perhaps itself, have moved."""
    now = moves.get(name, name)
    for path, span in sorted(_paths(name, text), key=lambda pair: -pair[1].start):
        old = _target(name, path, existing)
        if _target(now, path, [moves.get(each, each) for each in existing]) != moves.get(old, old):
            new = posixpath.relpath(f"/{moves.get(old, old)}", f"/{posixpath.dirname(now)}")
            is_plain = span.text == path and re.fullmatch(r"[\w./-]+", new)
            written = new if is_plain else json.dumps(new, ensure_ascii=False)
            text = text[: span.start] + (new if _is_rules(name) else written) + text[span.end :]
    return text


def _target(name: str, path: str, existing: Collection[str]) -> str:
    found = "./" + posixpath.normpath(f"{posixpath.dirname(name)}/{path}".replace("\\", "/"))
    return f"{found}.house" if found not in existing and f"{found}.house" in existing else found


def _is_rules(name: str) -> bool:
    return name.lower().endswith(".house")


def _paths(name: str, text: str) -> Iterator[tuple[str, Span]]:
    source = Source(name, text)
    with suppress(Error):
        if _is_rules(name):
            found = _in_rules(source)
        elif name.lower().endswith((".yaml", ".yml", ".json")):
            document = read_document(source)
            found = ((path, document.span(*at)) for path, at in _in_data(document.data))
        else:
            return
        yield from (pair for pair in found if pair[0] not in bundled.rulesets())


def _in_rules(source: Source) -> Iterator[tuple[str, Span]]:
    outline = RuleFile(source, DEFAULT_LIMITS, saved=False).outline()
    bases = [(path, span) for path, is_quoted, span in outline.bases if is_quoted]
    for path, span in *bases, *outline.tables:
        start, path = source.text.find(f'"{path}"', span.start) + 1, path.partition("#")[0]
        if start:
            yield path, Span(source, start, start + len(path))


def _in_data(data: Any) -> Iterator[tuple[str, tuple[Any, ...]]]:
    for key, value in data.items() if isinstance(data, dict) else ():
        for index, each in enumerate(value if isinstance(value, list) else [value]):
            if key in _KEYS and isinstance(each, str):
                yield each, (key, index)
            elif key == "glue" and isinstance(each, dict):
                inner = _in_data({"rules": each.get("rules")})
                yield from ((path, (key, index, *at)) for path, at in inner)
