"""A declaration in force as rule-file text: its author's words, with every amendment merged in."""

import math
import re
from bisect import bisect_right
from collections.abc import Callable, Iterator
from typing import Any

from houserule.diagnostics import Source, Span
from houserule.ir.program import Program, Row, Table
from houserule.ir.types import DICE, FLAG, NUMBER, TEXT, Enum, present, written
from houserule.linker.linker import Entry, Linked, kind_of
from houserule.names import fold
from houserule.syntax import nodes
from houserule.syntax.formatter import format_source
from houserule.syntax.layout import TAB
from houserule.syntax.ranges import parse_ranges

INDENT = " " * TAB
_REPLACE = re.compile(r"\Areplace\s+")
# In a member's block, a field of its holder has a keyword.
_STATE = re.compile(r"\A(internal +|private +|)field +(?=\w)")


def declaration(entry: Entry[Any], program: Program, prefix: str = "") -> str:
    """`prefix` goes before its keyword, in place of any `replace` that it had."""
    node = entry.node
    match node:
        case nodes.Table():
            rows = table_rows(entry, program)
            lines = [_table_heading(node, program), *(INDENT + row for row in rows)]
        case nodes.Enum():
            values = (name for name, e in entry.parts.items() if isinstance(e.node, nodes.Name))
            lines = [f"enum {node.name.text}: {', '.join(values)}"]
        case nodes.Entity() | nodes.Record() | nodes.Event() if entry.parts:
            internal = "internal " * getattr(node, "internal", False)
            keyword = type(node).__name__.lower()
            lines = [f"{internal}{keyword} {node.name.text}:", *_parts(entry)]
        case nodes.Prompt(options=(first, *_)):
            question = _lines(Span(node.span.source, node.span.start, first.span.start))
            while question[-1].strip()[:1] in ("", "#"):
                question.pop()
            lines = [*_deepened(question, first.span), *_parts(entry)]
        case _:
            lines = _lines(node.span)
    return laid_out([*comment(node.doc, "##"), prefix + lines[0], *lines[1:]])


def setting(entry: Entry[nodes.Setting]) -> str:
    """The `set` that gives it the default that it has."""
    node = entry.node
    last = next((change.node for change in entry.amendments if change.node), node)
    value = node.span.source.text[node.type.span.end : node.span.end].partition("=")[2]
    if last is not node:
        value = last.span.source.text[last.name.span.end : last.span.end].partition("to")[2]
    return laid_out([*comment(node.doc, "##"), f"set {node.name.text} to {value}"])


def field(entry: Entry[nodes.Field], owner: Entry[Any]) -> str:
    """The amendment that puts a field in its own place."""
    first, *rest = _lines(entry.node.span)
    lines = [*comment(entry.node.doc, "##"), "replace " + _STATE.sub(r"\1", first), *rest]
    head = f"amend {'kind' if entry.node.holder else kind_of(owner.node)} {owner.node.name.text}:"
    return laid_out([head, *(INDENT + line for line in lines)])


def member(entry: Entry[nodes.Member], cells: list[str], can_stand: Callable[[Span], bool]) -> str:
    """The amendment that says again what it has. A part that cannot stand there is a comment."""
    said = [entry.node, *(each.node for each in entry.amendments if each.node)]
    hooks: dict[str, list[nodes.Hook]] = {}
    for block in said:
        own = [each for each in block.declarations if isinstance(each, nodes.Hook)]
        for trigger in *block.removed, *(each.name for each in own if each.replaces):
            hooks.pop(trigger.text, None)
        for hook in own:
            hooks.setdefault(hook.name.text, []).append(hook)
    lines = [INDENT + each for each in cells]
    for first, *others in *([each.node] for each in entry.parts.values()), *hooks.values():
        head, *rest = _lines(first.span)
        part = ["replace " * isinstance(first, nodes.Hook) + head, *rest]
        part += [line for each in others for line in _lines(each.span)]
        stands = all(can_stand(each.span) for each in (first, *others))
        lines += [INDENT + "# " * (not stands) + line for line in part]
    opens = any(not line.lstrip().startswith("#") for line in lines)
    head = f"amend {entry.node.kind.text} {entry.node.name.text}{':' * opens}"
    return "\n".join([head, *lines, ""])


def cells(entry: Entry[nodes.Member], linked: Linked, program: Program) -> Iterator[str]:
    """What a member has from its row in a table, as the entries of a block."""
    kind = program.kinds.get(entry.owner.node.name.text if entry.owner else "")
    if not (kind and (table := kind.table) and (held := linked.entries.get(("value", table.name)))):
        return
    key = kind.members[entry.node.name.text].key
    grids = [each.grid for each in (held.node, *(e.node for e in held.amendments if e.node))]
    rows = [row for row in table.rows if row.key == key]
    found = {name: text for row in rows for e in grids for name, text in _finder(table, e)(row)}
    for name, text in found.items():
        type = present(table.row.fields[name].type)
        if text and name not in entry.parts and isinstance(type, Enum):
            yield f"{name}: {fold(text)}"
        elif text and name not in entry.parts and type in (NUMBER, DICE, FLAG):
            yield f"{name}: {text}"


def laid_out(lines: list[str]) -> str:
    return format_source(Source("", "\n".join(lines) + "\n"))


def comment(text: str, mark: str = "#") -> list[str]:
    return [f"{mark} {line}".rstrip() for line in text.splitlines()]


def table_rows(entry: Entry[nodes.Table], program: Program) -> list[str]:
    """The header, the separator, and the rows in force, lowest first. They are not yet aligned."""
    table = program.tables[entry.node.name.text]
    said: list[Any] = [entry.node, *(each.node for each in entry.amendments)]
    grids: list[nodes.Grid] = [each.grid for each in said]
    finders = [_finder(table, grid) for grid in grids]
    given = {name for grid in grids for name in _column_names(table, grid)}
    fields = [field for field in table.row.fields.values() if field.name in given]
    typed = table.row is not program.records.get(table.row.name)
    header = [
        grids[0].columns[0].name.text or ("roll" if table.key == "dice" else table.key),
        *(f"{f.name}: {written(f.type)}" if typed and f.type != TEXT else f.name for f in fields),
    ]
    rows = [header, ["-"] * len(header)]
    for row in table.rows if table.key == "name" else sorted(table.rows, key=_lowest):
        cells = {name: text for find in finders for name, text in find(row)}
        # A member that only a block declares is written in no row.
        if cells or not table.row.kind:
            rows.append([row.key, *(cells.get(field.name, "") for field in fields)])
    return [f"| {' | '.join(map(_cell, row))} |" for row in rows]


def _table_heading(node: nodes.Table, program: Program) -> str:
    table = program.tables[node.name.text]
    record = f" of {table.row.name}" if table.row is program.records.get(table.row.name) else ""
    key = f"on {table.dice}" if table.key == "dice" else f"by {table.key}"
    return f"table {table.name}{record} {key}:"


def _column_names(table: Table, grid: nodes.Grid) -> list[str]:
    """The field that each column after the key fills. A column with no heading goes by position."""
    names = [name for name in table.row.fields if not (table.key == name == "name")]
    by_heading = {fold(name): name for name in names}
    return [
        by_heading[fold(column.name.text)] if column.name.text else names[index]
        for index, column in enumerate(grid.columns[1:])
    ]


def _finder(table: Table, grid: nodes.Grid) -> Callable[[Row], list[tuple[str, str]]]:
    """Gives the cells that one grid has for a row in force, by field."""
    names = _column_names(table, grid)
    cells = [
        (row.cells[0].text, list(zip(names, (cell.text for cell in row.cells[1:]), strict=False)))
        for row in grid.rows
    ]
    if table.key == "name":
        by_key = {fold(key): found for key, found in cells}
        return lambda row: by_key.get(fold(row.key), [])
    stretches = sorted(
        (-math.inf if low is None else low, math.inf if high is None else high, found)
        for key, found in cells
        for low, high in parse_ranges(key)
    )

    def find(row: Row) -> list[tuple[str, str]]:
        index = bisect_right(stretches, _lowest(row), key=lambda stretch: stretch[0]) - 1
        return stretches[index][2] if index >= 0 and _lowest(row) <= stretches[index][1] else []

    return find


def _lowest(row: Row) -> float:
    return -math.inf if (low := row.ranges[0][0]) is None else low


def _cell(text: str) -> str:
    return " ".join(text.splitlines()).replace("|", "\\|")


def _parts(entry: Entry[Any]) -> Iterator[str]:
    for part in entry.parts.values():
        first, *rest = _lines(part.node.span)
        # A member writes a field of its holder with a keyword, which the entity does not.
        first = re.sub(r"^(\w+ +)?field +(?=\w)", r"\1", first)
        for line in *comment(part.node.doc, "##"), first, *rest:
            yield INDENT + line


def _deepened(question: list[str], option: Span) -> list[str]:
    """A prompt's first lines, moved from their own file's indentation to that of `_parts`."""
    margin = _margin(option.source.line(option.line).text)
    return [question[0], *(INDENT + line[min(margin, _margin(line)) :] for line in question[1:])]


def _lines(span: Span) -> list[str]:
    """Its lines, indented with spaces from the line that it starts on, and without `replace`."""
    margin = _margin(span.source.line(span.line).text)
    first, *rest = _REPLACE.sub("", span.text).split("\n")
    return [first, *(" " * (_margin(line) - margin) + line.lstrip() for line in rest)]


def _margin(line: str) -> int:
    return len(line[: len(line) - len(line.lstrip())].expandtabs(TAB))
