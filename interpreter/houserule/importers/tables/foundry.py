"""Foundry VTT's roll tables, versions 9 to 13, as exports and as the sources of packs.

A result's `range` decides when it is drawn. Its `weight` is only used when the game master asks
Foundry to lay the ranges out afresh, and the two seldom agree.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from houserule import dice
from houserule.diagnostics import Diagnostic
from houserule.documents.reading import Document
from houserule.errors import Invalid, Unreadable
from houserule.syntax.ranges import Range, show_ranges
from houserule.tablefiles.keys import dice_in
from houserule.tablefiles.markup import words_of_html
from houserule.tablefiles.tables import Row, Table, with_dice

_Path = tuple[str | int, ...]

_LABELLED = re.compile(r"(?:[@&]\w+\[[^\[\]]*\]|\[\[(?:[^\[\]]|\[[^\[\]]*\])*\]\])\{([^{}]*)\}")
_ROLL = re.compile(
    r"\[\[(?:/(?:r|roll|gmr|gmroll|br|blindroll|sr) |/)?((?:[^\[\]]|\[[^\[\]]*\])*)\]\]"
)
_LINK = re.compile(r"[@&]\w+\[([^\[\]]*)\]")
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
    rows: dict[Range, Row] = {}
    problems = []
    for index, result in enumerate(data["results"]):
        span = document.span(*path, "results", index, "range")
        ends = _range(result)
        if ends is None:
            raise Unreadable(
                "this result has no `range` from a lower to a higher total", span, _EXPORT
            )
        key, text = show_ranges((ends,)), _text(result)
        if _is_table_link(result):
            message = f"row {key} rolls on another table, `{text}`, which is not in this one"
            cure = "import that table too, and roll on it from a rule"
            problems.append(Diagnostic(message, span, cure, severity="warning"))
            text = f"Roll on {text}."
        if ends in rows:
            message = f"two results share {key}; Foundry draws both, so they are one row here"
            problems.append(Diagnostic(message, span, severity="warning"))
            before = rows[ends].cells[0]
            text = before + (" " if before.endswith((".", "!", "?")) else "; ") + text
        rows[ends] = Row(key, (ends,), (text,), span)
    table = Table(
        title=title,
        dice=None,
        ranged=True,
        headings=("roll", "text"),
        rows=tuple(rows[ends] for ends in sorted(rows)),
        span=document.span(*path, "formula"),
        description=_words(data.get("description")),
        problems=tuple(problems),
    )
    return _with_formula(table, str(data.get("formula") or "").strip())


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
    target = " ".join(
        str(result.get(key)) for key in ("collection", "documentCollection", "documentUuid")
    )
    return str(result.get("type")) not in _TEXT_TYPES and "table" in target.lower()


def _words(html: Any) -> str:
    """What Foundry would show: `[[/r 1d4]]` is `1d4`, and `@UUID[…]{Prone}` is `Prone`."""
    text = words_of_html("" if html is None else str(html))
    text = _LABELLED.sub(r"\1", text)
    text = _ROLL.sub(lambda found: found[1].partition("#")[0].strip(), text)
    return _LINK.sub(r"\1", text)
