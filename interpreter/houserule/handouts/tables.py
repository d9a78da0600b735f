"""A table in force, amendments and all, with the chance of each row."""

import math
from fractions import Fraction

from houserule import dice
from houserule.errors import Invalid
from houserule.game.ruleset import Ruleset
from houserule.handouts.page import Grid, Mark, Row
from houserule.handouts.wording import percent, title
from houserule.ir import code, program
from houserule.ir.types import NUMBER
from houserule.linker.layers import Layer
from houserule.linker.linker import Entry
from houserule.names import fold
from houserule.runtime import world
from houserule.runtime.showing import shown
from houserule.syntax import nodes
from houserule.syntax.ranges import show_ranges


def grid_of(
    entry: Entry[nodes.Table], rules: Ruleset, variant: list[Layer], fields: list[program.Field]
) -> Grid:
    """The rows that `variant` amended are marked."""
    declared = rules.program.tables[entry.node.name.text]
    table: world.Table = rules.machine.values[declared]
    grids = _grids(entry)
    amended = {row.span for layer, grid in grids[1:] if layer in variant for row in grid.rows}
    older = [grids[0][1], *(grid for layer, grid in grids if layer not in variant)]
    known = {fold(row.cells[0].text) for grid in older for row in grid.rows}
    chances = _chances(table, rules)
    rows = []
    for place in sorted(range(len(table.rows)), key=lambda each: _start(declared.rows[each])):
        row, values = declared.rows[place], table.rows[place]
        cells = [show_ranges(row.ranges).replace("-", "–") if row.ranges else row.key]
        cells += [_cell(each, values[each.index], rules) for each in fields]
        if chances:
            cells.append(percent(chances[place]))
        mark: Mark = ""
        if row.span in amended:
            mark = "changed" if row.ranges or fold(row.key) in known else "new"
        rows.append(Row(tuple(cells), mark, float(chances[place]) if chances else None))
    key = str(declared.dice or title(grids[0][1].columns[0].name.text or declared.key))
    headings = [key, *(title(each.name) for each in fields), *["Chance"] * bool(chances)]
    return Grid(tuple(headings), tuple(rows))


def columns_of(entry: Entry[nodes.Table], rules: Ruleset) -> list[program.Field]:
    """A record's field that has no column holds only its default, which is not worth the room."""
    table = rules.program.tables[entry.node.name.text]
    fields = [
        field
        for field in table.row.fields.values()
        if not (table.key == "name" and field.name == "name")
    ]
    written = {
        fold(column.name.text) or index
        for _, grid in _grids(entry)
        for index, column in enumerate(grid.columns[1:])
    }
    return [each for index, each in enumerate(fields) if written & {index, fold(each.name)}]


def _cell(field: program.Field, value: object, rules: Ruleset) -> str:
    """Empty where the author would have left it so: for none, or a 0 that is the default."""
    usual = field.default.value if isinstance(field.default, code.Constant) else None
    if value is None or (field.type == NUMBER and value == usual == 0):
        return ""
    return shown(field.type, value, rules.limits.text)


def _grids(entry: Entry[nodes.Table]) -> list[tuple[Layer, nodes.Grid]]:
    said = [(entry.layer, entry.node), *((each.layer, each.node) for each in entry.amendments)]
    return [(layer, n.grid) for layer, n in said if n and isinstance(n.grid, nodes.Grid)]


def _start(row: program.Row) -> float:
    return min((-math.inf if low is None else low for low, _ in row.ranges), default=0)


def _chances(table: world.Table, rules: Ruleset) -> list[Fraction]:
    """Of a roll with no modifier. Empty without dice, or if their odds are past the limits."""
    if table.dice is None:
        return []
    try:
        found = dice.distribution(table.dice, rules.limits)
    except Invalid:
        return []
    weights = [0] * len(table.rows)
    for total, weight in found.weights.items():
        weights[table.place(total)] += weight
    return [Fraction(weight, sum(weights)) for weight in weights]
