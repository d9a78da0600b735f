"""Holds a save to `schemas/save.schema.json`, quickly enough to do so on every message.

`jsonschema` is slow to import and takes longer than all the rest of resuming, so the few keywords
that this one schema uses are read here. A test holds the two to the same verdicts.
"""

import re
from collections.abc import Mapping
from typing import Any

from houserule import bundled
from houserule.errors import Unreadable
from houserule.game.saves.saving import VERSION
from houserule.names import listed
from houserule.runtime.reading import quoted

_KINDS: dict[type, str] = {
    dict: "object", list: "array", str: "string", int: "integer", bool: "boolean",
    type(None): "null",
}  # fmt: skip
_WORDS = {
    "object": "a mapping", "array": "a list", "string": "text", "integer": "a whole number",
    "boolean": "true or false", "null": "null",
}  # fmt: skip


def damaged(cause: str) -> Unreadable:
    return Unreadable(f"the save is damaged: {cause}", cure="go back to an earlier one")


def check(saved: Any) -> None:
    """Raises `Unreadable` unless `saved` has the shape of a save that this release can read."""
    if not isinstance(saved, dict):
        text = "text" if isinstance(saved, str | bytes) else ""
        cure = "read it with `json.loads` first" if text else "give what `save` returned"
        raise Unreadable(f"a save is a mapping, not {text or quoted(saved)}", cure=cure)
    version = saved.get("version")
    if type(version) is int and version > VERSION:
        raise Unreadable(
            f"the save is from a newer houserule: its format version is {quoted(version)},"
            f" and this one reads up to `{VERSION}`",
            cure="upgrade houserule",
        )
    _hold(saved, bundled.schema("save"), ())


def _hold(data: Any, schema: Mapping[str, Any], path: tuple[Any, ...]) -> None:
    if "$ref" in schema:
        schema = bundled.schema("save")["$defs"][schema["$ref"].rpartition("/")[2]]
    kind = _KINDS.get(type(data))
    if "enum" in schema:
        if not any(type(each) is type(data) and each == data for each in schema["enum"]):
            raise _unfit(path, f"should be {listed(map(quoted, schema['enum']))}", data)
    elif kind not in (kinds := _listed(schema["type"])):
        raise _unfit(path, f"should be {listed(_WORDS[each] for each in kinds)}", data)
    elif kind == "object":
        _hold_keys(data, schema, path)
    elif kind == "array":
        for index, item in enumerate(data):
            _hold(item, schema["items"], (*path, index))
    elif kind == "string" and "pattern" in schema and not re.search(schema["pattern"], data):
        raise _unfit(path, "should be written another way", data)
    elif kind == "integer" and not schema.get("minimum", data) <= data <= schema.get(
        "maximum", data
    ):
        raise _unfit(path, f"should be from {schema['minimum']} to {schema['maximum']}", data)


def _hold_keys(data: dict[Any, Any], schema: Mapping[str, Any], path: tuple[Any, ...]) -> None:
    for key in schema.get("required", ()):
        if key not in data:
            raise damaged(f"{_place(path)} has no `{key}`")
    known, others = schema.get("properties", {}), schema.get("additionalProperties", True)
    for key, value in data.items():
        inner = known.get(key, others)
        if inner is False or type(key) is not str:
            raise damaged(f"{quoted(key)} does not belong in {_place(path)}")
        if inner is not True:
            _hold(value, inner, (*path, key))


def _listed(kinds: str | list[str]) -> list[str]:
    return [kinds] if isinstance(kinds, str) else kinds


def _unfit(path: tuple[Any, ...], wanted: str, data: Any) -> Unreadable:
    found = f"the text {quoted(data)}" if isinstance(data, str) else quoted(data)
    return damaged(f"{_place(path)} {wanted}, not {found}")


def _place(path: tuple[Any, ...]) -> str:
    return quoted(".".join(map(str, path))) if path else "it"
