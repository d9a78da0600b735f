"""Declares tables: the record that their rows are, their dice, and each row's value."""

from collections.abc import Callable
from functools import cache, partial

from houserule.checker.context import Context, mistake
from houserule.checker.declarations.amendments import Written, by_name, by_range
from houserule.checker.declarations.cells import is_blank, read_cell
from houserule.checker.declarations.members import member_rows
from houserule.checker.declarations.shapes import add_field, stored
from houserule.checker.expressions import check
from houserule.checker.scope import Scope
from houserule.ir import code
from houserule.ir.program import Field, Row, Table
from houserule.ir.types import DICE, MISTAKE, TEXT, Record, described, or_none
from houserule.linker.layers import Layer
from houserule.linker.linker import Entry
from houserule.names import fold, listed
from houserule.syntax import nodes

Grids = list[tuple[Layer, nodes.Grid]]


def name_tables(context: Context) -> None:
    """Make every table, so that it can be named as a type."""
    program = context.program
    for entry in context.linked.each(nodes.Table):
        node, name = entry.node, entry.node.name
        # A replacement stands in for the old table, so its rows are the same record.
        of = next((each.record for each in (node, *entry.replaced[::-1]) if each.record), None)
        row = of and context.find(entry.layer, of, program.records)
        if of and not row:
            known = list(context.visible(entry.layer, program.records))
            cure = None if known else f"declare it with `record {of.text}:`"
            context.unknown(f"there is no record `{of.text}`", of, known, cure)
            context.linked.broken.add(name.text)
        row = row or Record(name.text, name.span, doc=node.doc)
        table = program.tables[name.text] = Table(name.text, name.span, row, node.key, doc=node.doc)
        context.house(table, entry)
        row.tables.append(table)
        if table.key == "name":
            keys = (each.cells[0].text for _, grid in _grids(entry) for each in grid.rows)
            table.keys = {fold(each): each for each in [*keys][::-1]}
        other = context.linked.entries.get(("type", name.text))
        if other and other.layer is entry.layer and program.records.get(name.text) is not row:
            cure = "a table is a type too; give one of them another name"
            related = ((other.node.name.span, "the type is here"),)
            context.error(f"there is already a type called `{name.text}`", name.span, cure, related)


def declare_columns(context: Context) -> None:
    for entry in context.linked.each(nodes.Table):
        table = context.program.tables[entry.node.name.text]
        row = table.row
        if row is not context.program.records.get(row.name):
            _own_columns(context, table, entry)
        elif table.key == "name" and "name" not in row.fields:
            name = add_field(row, "name", TEXT, table.span)
            name.default = code.Constant("", type=TEXT, span=table.span)
        elif table.key == "name" and row.fields["name"].type not in (TEXT, MISTAKE):
            message = f"`{table.name}` is keyed by name, so the `name` of `{row.name}` must be text"
            context.error(message, row.fields["name"].span, "write `name: text`")
        context.later(table, partial(_fill, context, table, entry))
    for kind in context.program.kinds.values():
        if kind.table and kind.table.name not in context.program.tables:
            context.program.tables[kind.table.name] = kind.table
            context.later(kind.table, partial(_lay_out, context, kind.table, []))


def _grids(entry: Entry[nodes.Table]) -> Grids:
    """The table as declared, then each amendment."""
    said = [(entry.layer, entry.node), *((each.layer, each.node) for each in entry.amendments)]
    return [
        (layer, node.grid) for layer, node in said if node and isinstance(node.grid, nodes.Grid)
    ]


def _own_columns(context: Context, table: Table, entry: Entry[nodes.Table]) -> None:
    grids = _grids(entry)
    older = [old.grid for old in entry.replaced if isinstance(old.grid, nodes.Grid)]
    inherited = {each.name.text: each.type for grid in older for each in grid.columns if each.type}
    blank = {
        column.name.text
        for _, grid in grids
        for row in grid.rows
        for column, cell in zip(grid.columns, row.cells, strict=False)
        if is_blank(cell)
    }
    if table.key == "name":
        add_field(table.row, "name", TEXT, table.span)
    for index, column in enumerate(grids[0][1].columns[1:], start=1):
        if (name := column.name.text or _nameless(index, older)) in table.row.fields:
            continue
        type = or_none(TEXT) if name in blank else TEXT
        if stated := column.type or inherited.get(name):
            type = stored(context, entry.layer, stated)
        add_field(table.row, name, type, column.span).is_untyped = not stated


def _nameless(index: int, older: list[nodes.Grid]) -> str:
    """What to call a column of a file that has no header."""
    if older and index < len(older[-1].columns):
        return older[-1].columns[index].name.text
    return "text" if index == 1 else f"text_{index}"


def _fill(context: Context, table: Table, entry: Entry[nodes.Table]) -> None:
    if entry.node.dice is not None:
        rolled = check(Scope(context, entry.layer), entry.node.dice, DICE, "a table")
        while isinstance(rolled, code.Call) and not rolled.arguments:
            rolled = rolled.define.value
        if isinstance(rolled, code.Constant) and rolled.type == DICE:
            table.dice = rolled.value
        elif rolled.type != MISTAKE:
            cure = "write them out, as in `on 2d6`; `roll … plus` adds what varies"
            context.error("a table's dice must be fixed", entry.node.dice.span, cure)
    grids = [_written(Scope(context, layer), table, layer, grid) for layer, grid in _grids(entry)]
    if not grids[0]:
        context.error(f"`{table.name}` has no rows", table.span, "add rows under its header")
        return
    _lay_out(context, table, grids)


def _lay_out(context: Context, table: Table, grids: list[list[Written]]) -> None:
    if (kind := table.row.kind) and kind.table is table:
        grids = [member_rows(context, kind, [row for grid in grids for row in grid])]
    overlay = by_name if table.key == "name" else by_range
    lacking: set[Field] = set()

    @cache
    def usual(field: Field) -> code.Constant | None:
        return _folded(field.default) if context.need(field, table.span) else None

    table.rows = tuple(
        Row(key, ranges, _row_value(context, table, key, last, cells, usual, lacking), last.span)
        for key, ranges, last, cells in overlay(context, table, grids)
    )


def _written(scope: Scope, table: Table, layer: Layer, grid: nodes.Grid) -> list[Written]:
    context, fields = scope.context, _fields(scope, table, layer, grid)
    rows = []
    for row in grid.rows:
        key, *cells = row.cells
        whole = len(cells) >= len(fields) and all(not cell.text for cell in cells[len(fields) :])
        if not whole:
            context.error(
                f"this row has {len(row.cells)} cells, but the header has {len(grid.columns)}",
                row.span,
                "write `\\|` for a bar inside a cell, and `-` for an empty cell",
            )
        values = {
            field: read_cell(scope, cells[index], field) if whole else mistake(row.span)
            for index, field in enumerate(fields)
            if field
        }
        rows.append(Written(layer, row.span, key, values, grid.columns[0].span, None not in fields))
    return rows


def _fields(scope: Scope, table: Table, layer: Layer, grid: nodes.Grid) -> list[Field | None]:
    """The field that each column after the key fills, or None where that is a mistake."""
    context, record = scope.context, table.row
    open_fields = {
        fold(name): field
        for name, field in record.fields.items()
        if not (table.key == "name" and name == "name")
    }
    context.spend(len(open_fields) // 16, grid.span)
    in_order, taken = list(open_fields.values()), set[Field]()
    found: list[Field | None] = []
    for index, column in enumerate(grid.columns[1:]):
        name = column.name
        field = open_fields.get(fold(name.text)) if name.text else [*in_order[index:], None][0]
        if field in taken or (table.key == "name" and name.text == "name"):
            cure = "give one of them another heading"
            context.error(f"there are two columns called `{name.text}`", column.span, cure)
            field = None
        elif field is None:
            message = f"{described(record)} has no `{name.text or 'further column'}`"
            context.unknown(message, name, (each.name for each in in_order))
        elif column.type and field.span != column.span:
            type = stored(context, layer, column.type)
            if type != field.type and MISTAKE not in (type, field.type):
                message = f"`{field.name}` is {described(field.type)} already"
                context.error(message, column.span, "leave the type out of this heading")
        if field:
            taken.add(field)
        found.append(field)
    return found


def _folded(value: code.Expression | None) -> code.Constant | None:
    """As a constant, if it is one or a list of them. A row of constants needs no code."""
    if isinstance(value, code.Apply) and value.operation == "list":
        items = [each.value for each in value.operands if isinstance(each, code.Constant)]
        if len(items) == len(value.operands):
            return code.Constant(tuple(items), type=value.type, span=value.span)
    return value if isinstance(value, code.Constant) else None


def _row_value(
    context: Context,
    table: Table,
    key: str,
    last: Written,
    cells: dict[Field, code.Expression | None],
    usual: Callable[[Field], code.Constant | None],
    lacking: set[Field],
) -> code.Expression:
    record, span = table.row, last.span
    if last.is_passed_over:
        return code.Constant((), type=record, span=span)
    context.spend(len(record.fields) // 4 + max(0, len(record.fields) - len(cells)) // 2, span)
    if table.key == "name":
        cells = {**cells, record.fields["name"]: code.Constant(key, type=TEXT, span=span)}
    values, missing = [], []
    for field in record.fields.values():
        if value := cells.get(field):
            value = _folded(value) or value
        elif field.default is None:
            missing.append(field)
        else:
            value = usual(field)
        values.append(value)
    if last.understood and not lacking.issuperset(missing):
        lacking.update(missing)
        names = listed((f"`{field.name}`" for field in missing), "and")
        message, cure = f"`{table.name}` has no column for {names}", "add it to the header"
        if last.header == last.span:
            message, cure = f"`{key}` needs {names}", f"add a line `{missing[0].name}: …`"
            lacking.difference_update(missing)
        context.error(message, last.header, f"{cure}, or give the field a default")
    constants = [value.value for value in values if isinstance(value, code.Constant)]
    if len(constants) == len(values):
        return code.Constant(tuple(constants), type=record, span=span)
    context.spell_out((len(values) - len(cells)) // 2, span)
    return code.Build(record, tuple(values), type=record, span=span)
