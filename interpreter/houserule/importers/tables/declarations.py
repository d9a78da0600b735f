"""Writes an imported table as a `table` declaration: its name, its columns' types, its layout."""

import re
import textwrap
import unicodedata
from dataclasses import dataclass
from typing import Any

from houserule import dice
from houserule.diagnostics import padded, width
from houserule.errors import Invalid
from houserule.limits import DEFAULT_LIMITS
from houserule.names import fold, spoken
from houserule.syntax.ranges import show_ranges
from houserule.syntax.words import INFIX, RESERVED
from houserule.tablefiles.tables import Row, Table

_KEYWORDS = INFIX | RESERVED
# Words that mean something of their own where a table's name would stand.
_BUILT_IN = re.compile(
    r"abs|all|any|count|dice|divide_up|first|flag|highest|list|max|min|more_dice|number|sum|text"
    r"|among|by|each|on|plus|secretly"
)
_TYPED = re.compile(r"(.+?) ?: ?((?:list of )?(?:number|text|dice|flag)(?: or none)?)")
_NUMBER = re.compile(r"[-+−–]?(?:0|[1-9]\d{0,15})(?:\.0+)?")
_FLAGS = {"yes": "yes", "true": "yes", "no": "no", "false": "no"}
_BLANK = re.compile(r"[-‐‑‒–—−]*")
_LONGEST_NAME = 48
_WIDEST_PADDING = 60


@dataclass(frozen=True)
class Column:
    name: str
    type: str


@dataclass(frozen=True)
class Declaration:
    name: str
    table: Table
    # Those after the key.
    columns: tuple[Column, ...]

    def to_json(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "title": self.table.title,
            "dice": self.table.dice and str(self.table.dice),
            "columns": [{"name": each.name, "type": each.type} for each in self.columns],
            "rows": [
                {
                    **({} if row.ranges else {"key": row.key}),
                    "ranges": [list(each) for each in row.ranges],
                    "cells": list(row.cells),
                }
                for row in self.table.rows
            ],
        }

    def to_house(self) -> str:
        table = self.table
        key = f"on {table.dice}" if table.dice else "by number" if table.ranged else "by name"
        lines = [f"# {remark}" for remark in table.remarks]
        lines += [
            f"# The cells of `{column.name}` do not all read as {typed[2]}, as its heading says."
            for heading, column in zip(table.headings[1:], self.columns, strict=True)
            if (typed := _TYPED.fullmatch(heading)) and typed[2] != column.type
        ]
        lines += [f"## {line}" for text in self._notes() for line in textwrap.wrap(text, 96)]
        lines.append(f"table {self.name} {key}:")
        header = [_key_name(table)]
        header += [
            each.name if each.type == "text" else f"{each.name}: {each.type}"
            for each in self.columns
        ]
        rows = [header, *map(self._cells, table.rows)]
        widths = [
            min(max(map(width, column)), _WIDEST_PADDING) for column in zip(*rows, strict=True)
        ]
        rule = "|" + "|".join("-" * (each + 2) for each in widths) + "|"
        top, *body = (_piped(row, widths) for row in rows)
        return "\n".join([*lines, *(f"    {line}" for line in (top, rule, *body))]) + "\n"

    def _notes(self) -> list[str]:
        """Whatever the names could not keep of the title and the headings."""
        table = self.table
        notes = [] if self.name.startswith(fold(table.title)) else [table.title]
        notes += [
            f"{spoken(column.name).capitalize()}: {aside[1]}."
            for heading, column in zip(table.headings[1:], self.columns, strict=True)
            if (aside := re.search(r"\((.+)\)", heading))
        ]
        notes = [each if each.endswith((".", "!", "?")) else f"{each}." for each in notes if each]
        return [*notes, table.description]

    def _cells(self, row: Row) -> list[str]:
        cells = map(_literal, row.cells, self.columns)
        key = show_ranges(row.ranges) if row.ranges else row.key
        # A backslash straight before a pipe would escape the escape.
        return [each.replace("\\|", "\\ |").replace("|", "\\|") for each in (key, *cells)]


def declared(tables: list[Table]) -> list[Declaration]:
    """The tables with names that are valid, and that differ."""
    taken: dict[str, int] = {}
    return [
        Declaration(_unique(_table_name(table.title), taken), table, _columns(table))
        for table in tables
    ]


def _words(text: str) -> str:
    """A heading as a name. What is in brackets is an aside, unless there is nothing else."""
    text = unicodedata.normalize("NFC", text.lower())
    for candidate in re.sub(r"\([^()]*\)", " ", text), text:
        kept = (
            char if f"a{char}".isidentifier() else " " for char in re.sub("['’]", "", candidate)
        )
        if words := "".join(kept).replace("_", " ").split():
            return "_".join(textwrap.wrap(" ".join(words), _LONGEST_NAME)[0].split())
    return ""


def _is_name(word: str) -> bool:
    return word.isidentifier() and word not in _KEYWORDS and not re.match(r"d(\d|f($|_))", word)


def _table_name(title: str) -> str:
    name = _words(title) or "imported"
    return name if _is_name(name) and not _BUILT_IN.fullmatch(name) else f"table_{name}"


def _key_name(table: Table) -> str:
    if table.dice or not table.ranged:
        return "roll" if table.dice else "name"
    name = _words(table.headings[0])
    return name if _is_name(name) else "number"


def _unique(name: str, taken: dict[str, int]) -> str:
    unique = name
    while unique in taken:
        taken[name] += 1
        unique = f"{name}_{taken[name]}"
    taken[unique] = 1
    return unique


def _columns(table: Table) -> tuple[Column, ...]:
    taken = {_key_name(table): 1}
    columns = []
    for index, heading in enumerate(table.headings[1:]):
        typed = _TYPED.fullmatch(heading)
        name = _words(typed[1] if typed else heading) or "text"
        name = _unique(name if _is_name(name) else f"column_{name}", taken)
        found = _type([row.cells[index] for row in table.rows])
        columns.append(Column(name, typed[2] if typed and _holds(typed[2], found) else found))
    return tuple(columns)


def _holds(stated: str, found: str) -> bool:
    """Whether the type that a heading states takes cells of the type that was found."""
    wide, narrow = (each.removesuffix(" or none") for each in (stated, found))
    kind = wide.removeprefix("list of ")
    takes_empty = wide != stated or kind != wide
    fits = kind in (narrow, "text") or (kind, narrow) == ("dice", "number")
    return fits and (takes_empty or narrow == found)


def _type(cells: list[str]) -> str:
    given = [each for each in cells if not _BLANK.fullmatch(each)]
    if not given:
        return "text or none"
    if all(map(_is_number, given)):
        kind = "number"
    elif all(each.lower() in _FLAGS for each in given):
        kind = "flag"
    elif all(_is_number(each) or _is_dice(each) for each in given):
        kind = "dice"
    else:
        kind = "text"
    return kind if len(given) == len(cells) else f"{kind} or none"


def _is_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(text)) and abs(_number(text)) <= DEFAULT_LIMITS.number


def _number(text: str) -> int:
    return int(re.sub("[−–]", "-", text).partition(".")[0])


def _is_dice(text: str) -> bool:
    # `1-2` reads as dice too, and `1d6 [fire]` would lose its tag.
    if not re.search(r"[dD][\d%]", text) or "[" in text:
        return False
    try:
        dice.parse(text)
    except Invalid:
        return False
    return True


def _literal(text: str, column: Column) -> str:
    if column.type.startswith(("number", "dice")) and _is_number(text):
        return str(_number(text))
    return _FLAGS.get(text.lower(), text) if column.type.startswith("flag") else text


def _piped(cells: list[str], widths: list[int]) -> str:
    return f"| {' | '.join(map(padded, cells, widths))} |"
