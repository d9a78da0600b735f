"""Foundry VTT's roll tables, versions 9 to 13, as exports and as the sources of packs.

A result's `range` decides when it is drawn. Its `weight` is only used when the game master asks
Foundry to lay the ranges out afresh, and the two seldom agree.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from itertools import pairwise
from typing import Any

from houserule import dice
from houserule.diagnostics import Diagnostic
from houserule.documents.reading import Document
from houserule.errors import Invalid, Unreadable
from houserule.importers.enrichers import shown
from houserule.syntax.ranges import Range, show_ranges
from houserule.tablefiles.keys import bounds, dice_in
from houserule.tablefiles.markup import words_of_html
from houserule.tablefiles.tables import Row, Table, rolls_elsewhere, with_dice

_Path = tuple[str | int, ...]

_INLINE_TABLE = re.compile(
    r"@(?:RollTable\[|UUID\[(?:[^\[\]]*\.)?RollTable\.)[^\[\]]*\](?:\{[^{}]*\})?"
)
_SECRET = re.compile(r"<section\b(?![^<>]*revealed)[^<>]*\bsecret\b", re.IGNORECASE)
_MOST_DRAWN_TOGETHER = 50
_TEXT_TYPES = ("0", "text", "None")
_EXPORT = "in Foundry, right-click the table and choose Export Data"


def read_foundry(document: Document, untitled: str) -> list[Table]:
    tables = [_table(document, path, data, untitled) for path, data in _found(document.data)]
    if not tables:
        raise Unreadable(
            "this is not a Foundry roll table: it has no `results`", document.span(), _EXPORT
        )
    return tables


def _found(data: Any, path: _Path = ()) -> Iterator[tuple[_Path, dict[str, Any]]]:
    """One table, a list of them, or those of an adventure or a compendium's dump."""
    if isinstance(data, dict) and isinstance(data.get("results"), list):
        yield path, data
    elif len(path) < 3 and isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield from _found(value, (*path, key))


def _table(document: Document, path: _Path, data: dict[str, Any], untitled: str) -> Table:
    title = _words(data.get("name")) or untitled
    if not data["results"]:
        raise Unreadable(f"`{title}` has no rows", document.span(*path, "results"))
    results = [(*path, "results", index) for index in range(len(data["results"]))]
    problems = list(_secrets(document, path, data))
    rows = [_row(document, *each, problems) for each in zip(results, data["results"], strict=True)]
    if str(data.get("replacement")).lower() == "false":
        message = "Foundry draws each row of this table only once; here a row can come up again"
        cure = "to keep that, note the rows drawn in a track, and roll again on a repeat"
        span = document.span(*path, "replacement")
        problems.append(Diagnostic(message, span, cure, severity="warning"))
    rows = list(_drawn_together(rows, problems))
    table = Table(
        title=title,
        dice=None,
        ranged=True,
        headings=("roll", "text"),
        rows=tuple(rows),
        span=document.span(*path, "formula"),
        description=_words(data.get("description")),
        problems=tuple(problems),
    )
    return _with_formula(table, str(data.get("formula") or "").strip())


def _row(document: Document, path: _Path, result: Any, problems: list[Diagnostic]) -> Row:
    span, ends = document.span(*path, "range"), _range(result)
    if ends is None:
        raise Unreadable("this result has no `range` from a lower to a higher total", span, _EXPORT)
    key, text = show_ranges((ends,)), _text(result)
    problems += _secrets(document, path, result)
    for link in _INLINE_TABLE.findall(f"{result.get('description')} {result.get('text')}"):
        problems.append(rolls_elsewhere(key, _words(link), span))
    if _is_table_link(result):
        problems.append(rolls_elsewhere(key, text, span))
        text = f"Roll on {text}."
    return Row(key, (ends,), (text,), span)


def _secrets(document: Document, path: _Path, data: dict[str, Any]) -> Iterator[Diagnostic]:
    for key in ("description", "text"):
        if _SECRET.search(str(data.get(key))):
            message = "part of this is for the game master only, and was left out"
            cure = "put it in a rule that says it `secretly`"
            yield Diagnostic(message, document.span(*path, key), cure, severity="warning")


def _drawn_together(results: list[Row], problems: list[Diagnostic]) -> Iterator[Row]:
    """Foundry draws every result whose range has the total, so each stretch gets all of them."""
    starts, stops = defaultdict(list), defaultdict(list)
    for index, result in enumerate(results):
        low, high = bounds(list(result.ranges))
        starts[low].append(index)
        stops[high + 1].append(index)
    drawn: set[int] = set()
    for low, stop in pairwise(sorted(starts.keys() | stops.keys())):
        drawn = drawn.difference(stops[low]).union(starts[low])
        if not drawn:
            continue
        key, span = show_ranges(((low, stop - 1),)), results[max(drawn)].span
        if len(drawn) > _MOST_DRAWN_TOGETHER:
            cure = "in Foundry, press Normalize Result Weights to lay the ranges out"
            raise Unreadable(f"{len(drawn)} results share {key}", span, cure)
        if len(drawn) > 1:
            count, which = ("two", "both") if len(drawn) == 2 else (len(drawn), "them all")
            message = (
                f"{count} results share {key}; Foundry draws {which}, so they are one row here"
            )
            problems.append(Diagnostic(message, span, severity="warning"))
        text = reduce(_joined, (results[index].cells[0] for index in sorted(drawn)))
        yield Row(key, ((low, stop - 1),), (text,), span)


def _joined(before: str, text: str) -> str:
    return before + (" " if before.endswith((".", "!", "?")) else "; ") + text


def _with_formula(table: Table, formula: str) -> Table:
    if not formula:
        return with_dice(table)
    try:
        return replace(table, dice=dice.parse(formula))
    except Invalid as error:
        named = dice_in(formula)
        table = replace(table, dice=named[0]) if named else with_dice(table)
        problem = Diagnostic(
            f"the formula `{formula}` cannot be used: {error.text}",
            table.span,
            f"the table is {f'on {table.dice}' if table.dice else 'by number'} instead; "
            "a rule can add a modifier with `plus`",
            severity="warning" if "@" in formula else "error",
        )
        return replace(table, problems=(*table.problems, problem))


def _range(result: Any) -> Range | None:
    if not isinstance(result, dict):
        return None
    ends = result.get("range") or [result.get("rangeL"), result.get("rangeH")]
    if not isinstance(ends, list) or len(ends) != 2:
        return None
    if not all(re.fullmatch(r"-?\d{1,15}(?:\.0+)?", str(end).strip()) for end in ends):
        return None
    low, high = (int(float(end)) for end in ends)
    return (low, high) if low <= high else None


def _text(result: dict[str, Any]) -> str:
    """Up to version 12 a result has `text`. From 13 it has `name` and `description`."""
    name = _words(result.get("name"))
    body = _words(result.get("description")) or _words(result.get("text"))
    return body or name if not name or not body or body.startswith(name) else f"{name}: {body}"


def _is_table_link(result: dict[str, Any]) -> bool:
    """From version 13 a link gives its kind of document. Before that, a pack's name must tell."""
    if str(result.get("type")) in _TEXT_TYPES:
        return False
    parts = str(result.get("documentUuid") or "").split(".")[:-1]
    where = parts[-1] if parts else result.get("documentCollection") or result.get("collection")
    pack = str(where).rpartition(".")[2]
    return re.search(r"(?:(?<![a-zA-Z])(?:[rR]oll)?t|T)ables?(?![a-z])", pack) is not None


def _words(html: Any) -> str:
    """What Foundry would show to players."""
    return shown(words_of_html("" if html is None else str(html)))
