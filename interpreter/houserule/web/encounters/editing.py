"""Changes one value in a scenario's text, and leaves the rest as it was typed, comments and all."""

import copy
import json
import re
from dataclasses import dataclass
from typing import Any, Literal

from houserule.diagnostics import Source
from houserule.documents import yaml_text
from houserule.documents.reading import read_document
from houserule.documents.trees import Node
from houserule.errors import Invalid, Unreadable
from houserule.limits import DEFAULT_LIMITS

Path = list[str | int]

_PLAIN = re.compile(r"(?!(?:null|Null|NULL)\Z)(?:\w|-\d)[\w ./+'()-]*(?<! )")
# These have a line for each entry. All else is written on one line.
_IN_LINES = (["cast"], ["events"], ["settings"], ["answers"])
_BY_HAND = "the builder cannot change this part of the scenario", "change it in the text"


@dataclass(frozen=True)
class Change:
    """`insert` is for a list. With `typed`, the value is text that is to be read as YAML."""

    action: Literal["set", "insert", "remove"]
    path: Path
    value: Any = None
    typed: bool = False


def edited(text: str, change: Change) -> str:
    value = read_document(Source("this", change.value)).data if change.typed else change.value
    data = read_document(Source("scenario", text)).data or {}
    try:
        wanted = _applied(copy.deepcopy(data), change, value)
    except (LookupError, TypeError, AttributeError):
        raise Invalid(_BY_HAND[0], cure=_BY_HAND[1]) from None
    if wanted == data:
        return text
    if text.lstrip().startswith("{") or not wanted:
        return json.dumps(wanted, indent=2, ensure_ascii=False) + "\n" if wanted else ""
    found = _spliced(text if text.endswith("\n") or not text else text + "\n", change, wanted)
    # An anchor, say, would carry the change to other places.
    if not _reads_as(found, wanted):
        raise Invalid(_BY_HAND[0], cure=_BY_HAND[1])
    return found


def flow(value: Any) -> str:
    """A value as YAML, on one line."""
    match value:
        case dict():
            return "{" + ", ".join(f"{flow(key)}: {flow(value[key])}" for key in value) + "}"
        case list():
            return "[" + ", ".join(map(flow, value)) + "]"
        case bool():
            return "yes" if value else "no"
        case str() if _PLAIN.fullmatch(value):
            return value
    return json.dumps(value, ensure_ascii=False)


def _applied(data: Any, change: Change, value: Any) -> Any:
    *above, last = change.path
    holder: Any = data
    for step, following in zip(above, change.path[1:], strict=True):
        if (holder.get(step) if isinstance(holder, dict) else holder[step]) is None:
            if change.action == "remove":
                return data
            holder[step] = [] if isinstance(following, int) else {}
        holder = holder[step]
    if change.action == "insert":
        holder.insert(last, value)
    elif change.action == "set":
        holder[last] = value
    elif _holds(holder, last):
        del holder[last]
    if not holder and above in _IN_LINES:
        del data[above[0]]
    return data


def _spliced(text: str, change: Change, wanted: Any) -> str:
    """Rewrites one entry of the deepest list or mapping that has a line for each."""
    node, depth = yaml_text.places(Source("scenario", text), DEFAULT_LIMITS), 0
    while (child := _block_at(text, node, change.path[depth])) and depth + 1 < len(change.path):
        if not _holds(wanted, change.path[depth]):
            break
        node, wanted, depth = child, wanted[change.path[depth]], depth + 1
    step, entries = change.path[depth], node.inside or {}
    action = change.action if depth + 1 == len(change.path) else "set"
    if action == "remove" or not _holds(wanted, step):
        start, end = _lines_of(text, *entries[step], isinstance(step, int))
        return text[:start] + text[end:]
    path = change.path[: depth + 1]
    if action == "set" and step in entries:
        return _replaced(text, *entries[step], path, wanted[step])
    return _inserted(text, node, path, wanted[step])


def _replaced(text: str, key: Node, old: Node, path: Path, value: Any) -> str:
    if key is old:
        return text[: old.start] + flow(value) + text[old.end :]
    colon = text.index(":", key.end) + 1
    return text[:colon] + _written(path, value) + text[max(colon, old.end) :]


def _inserted(text: str, holder: Node, path: Path, value: Any) -> str:
    step, entries = path[-1], list((holder.inside or {}).values())
    is_item = isinstance(step, int)
    line = f"-{_written(path, value)}" if is_item else f"{flow(step)}:{_written(path, value)}"
    if not entries:
        return f"{text}{line}\n"
    first = _lines_of(text, *entries[0], is_item)[0]
    margin = re.compile(r"[ -]*" if not is_item else " *").match(text, first)
    assert margin
    # After the entry before, so that a comment stays with the entry that it stands above.
    before = entries[:step] if isinstance(step, int) else entries
    at = _lines_of(text, *before[-1], is_item)[1] if before else first
    return f"{text[:at]}{' ' * len(margin[0])}{line}\n{text[at:]}"


def _written(path: Path, value: Any) -> str:
    if path not in _IN_LINES or not value:
        return f" {flow(value)}"
    if isinstance(value, list):
        return "".join(f"\n  - {flow(each)}" for each in value)
    return "".join(f"\n  {flow(key)}: {flow(each)}" for key, each in value.items())


def _block_at(text: str, node: Node, step: str | int) -> Node | None:
    child = (node.inside or {}).get(step, (None, None))[1]
    return child if child and child.inside and text[child.start] not in "{[" else None


def _holds(data: Any, step: str | int) -> bool:
    return step in (data if isinstance(data, dict) else range(len(data)))


def _lines_of(text: str, key: Node, value: Node, is_item: bool) -> tuple[int, int]:
    begins = text.rfind("-", 0, key.start) if is_item else key.start
    return text.rfind("\n", 0, begins) + 1, text.index("\n", max(key.end, value.end) - 1) + 1


def _reads_as(text: str, wanted: Any) -> bool:
    """YAML is read as text throughout, so the two are compared as they would be written."""
    try:
        return flow(read_document(Source("scenario", text)).data) == flow(wanted)
    except Unreadable:
        return False
