"""Tells what kind of file holds a table, by its content before its name, and gets its cells."""

import re
from pathlib import PurePath

from houserule.diagnostics import Source
from houserule.documents.text import clean, decode
from houserule.errors import Unreadable
from houserule.limits import Limits
from houserule.tablefiles.delimited import read_delimited
from houserule.tablefiles.keys import is_key
from houserule.tablefiles.pages import read_page
from houserule.tablefiles.pasted import read_pasted
from houserule.tablefiles.sheets import Sheet, filled
from houserule.tablefiles.workbooks import is_workbook, read_workbook

_DELIMITED = (".csv", ".tsv", ".tab")
_PAGES = (".md", ".markdown")
_DOCUMENTS = (".json", ".yaml", ".yml")
_JSON = re.compile(r'\s*(?:\[\s*)?\{\s*"')


def source_of(data: bytes | str, name: str, limits: Limits) -> Source | bytes:
    """The file's text, or its bytes if it is a workbook."""
    if len(data) > limits.ruleset_size:
        raise Unreadable(limits.passed("ruleset_size", f"`{name}` is too big"))
    if isinstance(data, str):
        return Source(name, clean(data))
    if data.startswith(b"%PDF"):
        raise Unreadable(f"`{name}` is a PDF", cure="copy the table's text into a plain text file")
    return data if is_workbook(data) else Source(name, clean(decode(data, name)))


def is_document(source: Source) -> bool:
    """Whether it is JSON or YAML, rather than rows of cells."""
    suffix = PurePath(source.name).suffix.lower()
    return suffix in _DOCUMENTS or _JSON.match(source.text) is not None


def is_delimited(name: str) -> bool:
    return PurePath(name).suffix.lower() in _DELIMITED


def sheets_of(source: Source | bytes, name: str, limits: Limits) -> list[Sheet]:
    if isinstance(source, bytes):
        return read_workbook(source, name, limits)
    suffix = PurePath(name).suffix.lower()
    if suffix not in _DELIMITED and (sheets := read_page(source)):
        return sheets
    pasted = read_pasted(source)
    try:
        delimited = read_delimited(source)
    except Unreadable:
        if suffix in _DELIMITED or not _keyed(pasted):
            raise
        return pasted
    if _keyed(pasted) and not _wide(delimited):
        split = False
    elif _keyed([delimited]):
        split = suffix in _DELIMITED or _keyed([delimited]) >= _keyed(pasted)
    elif _keyed(pasted) > 1 and _keyed(pasted) >= _wide(delimited) - 1:
        split = False
    else:
        # Prose has commas too, but not the same number in every line.
        widths = [len(line) for line in delimited.lines if filled(line)]
        even = bool(widths) and 3 * widths.count(widths[-1]) > 2 * len(widths) and widths[-1] > 1
        split = suffix in _DELIMITED or (even and suffix not in _PAGES)
    return [delimited] if split else pasted


def _keyed(sheets: list[Sheet]) -> int:
    rows = (filled(line) for sheet in sheets for line in sheet.lines)
    return sum(len(cells) > 1 and is_key(cells[0].text) for cells in rows)


def _wide(sheet: Sheet) -> int:
    return sum(len(filled(line)) > 1 for line in sheet.lines)
