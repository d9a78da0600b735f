"""Turns a pasted text or a file's bytes into `table` declarations. It opens no file itself."""

import re
from dataclasses import dataclass
from pathlib import PurePath
from typing import Any

from houserule.diagnostics import Diagnostic, Source, in_order
from houserule.errors import Unreadable
from houserule.importers.tables.declarations import Declaration, declared
from houserule.importers.tables.faults import faults
from houserule.limits import DEFAULT_LIMITS, Limits
from houserule.tablefiles.files import is_document, sheets_of, source_of
from houserule.tablefiles.layouts import layouts_of
from houserule.tablefiles.sheets import tidy
from houserule.tablefiles.tables import table_of


@dataclass(frozen=True)
class ImportedTables:
    """Every table that was found. They check unless `diagnostics` has an error."""

    declarations: tuple[Declaration, ...]
    diagnostics: tuple[Diagnostic, ...]

    def to_house(self) -> str:
        return "\n".join(each.to_house() for each in self.declarations)

    def to_json(self) -> list[dict[str, Any]]:
        return [each.to_json() for each in self.declarations]


def import_tables(
    data: bytes | str, name: str = "<pasted>", limits: Limits = DEFAULT_LIMITS
) -> ImportedTables:
    """`name` is for messages, and names a table that has no title. Raises `Unreadable`."""
    source = source_of(data, name, limits)
    untitled = tidy(re.sub(r"^<.*>$", "imported", PurePath(name).stem))
    if isinstance(source, Source) and is_document(source):
        from houserule.documents.reading import read_document
        from houserule.importers.tables.foundry import read_foundry

        tables = read_foundry(read_document(source), untitled)
    else:
        tables = [table_of(each, untitled) for each in layouts_of(sheets_of(source, name, limits))]
    if not tables:
        raise Unreadable(
            f"there is no table in `{name}`",
            cure="each row needs a key and a result, like `1-3 Broken arm` or `1-3,Broken arm`",
        )
    found = (each for table in tables for each in (*table.problems, *faults(table)))
    return ImportedTables(tuple(declared(tables)), tuple(in_order(found)))
