"""The words that `srd-5e` accepts, read from its rule files so that the two cannot drift apart."""

from dataclasses import dataclass
from functools import cache

from houserule import bundled
from houserule.diagnostics import Source
from houserule.names import fold, spoken
from houserule.syntax import nodes
from houserule.syntax.parser import parse

_FILES = ("creatures.house", "defences.house", "weapons.house")


@dataclass(frozen=True)
class Vocabulary:
    creature_types: tuple[str, ...]
    damage_types: tuple[str, ...]
    defences: frozenset[str]
    # By folded name, each weapon's cells that are not empty.
    weapons: dict[str, dict[str, str]]


@cache
def vocabulary() -> Vocabulary:
    enums: dict[str, tuple[str, ...]] = {}
    rows: dict[str, list[dict[str, str]]] = {}
    for name in _FILES:
        for declaration in _declarations(f"srd-5e/{name}"):
            match declaration:
                case nodes.Enum():
                    enums[declaration.name.text] = tuple(each.text for each in declaration.values)
                case nodes.Table(grid=nodes.Grid() as grid):
                    record = declaration.record or declaration.name
                    rows.setdefault(record.text, []).extend(_cells(grid, row) for row in grid.rows)
    return Vocabulary(
        creature_types=enums["creature_type"],
        damage_types=enums["damage_type"],
        defences=frozenset(row["name"] for row in rows["defences"]),
        weapons={fold(row["name"]): row for row in rows["weapon"]},
    )


@cache
def spellbook(ruleset: str) -> dict[str, str]:
    """The spells that `srd-encounters` or `srd-2024` can cast, by folded name."""
    names = [
        each.title or spoken(each.name.text)
        for path in sorted(bundled.folder("rulesets").glob(f"{ruleset}/spells/*.house"))
        for each in _declarations(str(path))
        if isinstance(each, nodes.Member) and each.kind.text == "spell"
    ]
    older = spellbook("srd-encounters") if ruleset == "srd-2024" else {}
    return older | {fold(name): name for name in names}


def _declarations(path: str) -> tuple[nodes.Declaration, ...]:
    text = (bundled.folder("rulesets") / path).read_text(encoding="utf-8")
    return parse(Source(path, text))[0].declarations


def _cells(grid: nodes.Grid, row: nodes.Row) -> dict[str, str]:
    pairs = zip(grid.columns, row.cells, strict=True)
    return {column.name.text: cell.text for column, cell in pairs if cell.text}
