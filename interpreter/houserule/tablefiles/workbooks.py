"""Excel workbooks. Messages quote a sheet as lines of text, numbered as its rows are."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from itertools import zip_longest
from typing import Any

from houserule.diagnostics import Source, Span
from houserule.errors import Error, Unreadable
from houserule.limits import Limits
from houserule.tablefiles.sheets import Sheet, cell, tidy

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_SAVE_AGAIN = "save it as an .xlsx workbook with no password, or as CSV"
_UNNAMED = re.compile(r"(?:sheet|tabelle|feuille?|hoja|foglio|blad|planilha|лист) ?\d*", re.I)
_BETWEEN = " | "


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_EXCEL))


def read_workbook(data: bytes, name: str, limits: Limits) -> list[Sheet]:
    """Every sheet that is not hidden."""
    try:
        _refuse_bomb(data, name, limits)
        with warnings.catch_warnings():
            # They are about styles and extensions, which make no difference to the cells.
            warnings.simplefilter("ignore")
            sheets = list(_texts(data, name, limits))
    except Error:
        raise
    except Exception as error:
        # A damaged file fails anywhere in zipfile, the XML parser or openpyxl, in many ways.
        raise Unreadable(f"`{name}` cannot be read as a workbook", cure=_SAVE_AGAIN) from error
    return [
        _sheet(rows, f"{name}#{title}" if len(sheets) > 1 else name, title)
        for title, rows in sheets
    ]


def _refuse_bomb(data: bytes, name: str, limits: Limits) -> None:
    # zipfile never gives more of a member than the size that is declared here.
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        size = sum(member.file_size for member in archive.infolist())
    if size > limits.ruleset_size:
        raise Unreadable(
            limits.passed("ruleset_size", f"`{name}` unpacks to {size:,} bytes"),
            cure="copy the table into a workbook of its own",
        )


def _texts(data: bytes, name: str, limits: Limits) -> Iterator[tuple[str, list[list[str]]]]:
    from openpyxl import load_workbook

    values, formulas = (
        load_workbook(io.BytesIO(data), read_only=True, data_only=worked_out, keep_links=False)
        for worked_out in (True, False)
    )
    cells = characters = 0
    pairs: Iterator[tuple[Any, Any]] = zip(values.worksheets, formulas.worksheets, strict=True)
    for shown, typed in pairs:
        if shown.sheet_state != "visible":
            continue
        # The size that a sheet declares is often wrong, and every row would be padded to it.
        shown.reset_dimensions()
        typed.reset_dimensions()
        rows = []
        for row, typed_row in zip(shown.iter_rows(), typed.iter_rows(), strict=True):
            rows.append([_text(*pair, name) for pair in zip_longest(row, typed_row)])
            # One far cell, or one long text that many cells share, is small in the file.
            cells += 1 + len(row)
            characters += sum(map(len, rows[-1]))
            if cells > limits.steps:
                raise Unreadable(limits.passed("steps", f"`{name}` has too many cells"))
            if characters > limits.ruleset_size:
                raise Unreadable(limits.passed("ruleset_size", f"`{name}` has too much text"))
        yield tidy(shown.title), rows


def _text(shown: Any, typed: Any, name: str) -> str:
    match shown.value:
        case None if typed.data_type == "f" and shown.data_type != "str":
            raise Unreadable(
                f"cell {typed.coordinate} of `{name}` has a formula that was never worked out",
                cure="open the workbook in a spreadsheet and save it again",
            )
        case None:
            return ""
        case bool(flag):
            return "yes" if flag else "no"
        case datetime.datetime() as moment if moment.time() == datetime.time():
            return moment.date().isoformat()
        case int(number) | float(number) if "%" in shown.number_format:
            return f"{number * 100:.12g}%"
        case 0 if shown.number_format in ("00", "000"):
            return str(shown.number_format)
        case float(number):
            return f"{number:.15g}"
        case value:
            return tidy(str(value))


def _sheet(rows: list[list[str]], name: str, title: str) -> Sheet:
    source = Source(name, "\n".join(_BETWEEN.join(row) for row in rows))
    lines = []
    for row, at in zip(rows, source.line_starts, strict=False):
        cells = []
        for text in row or [""]:
            cells.append(cell(text, Span(source, at, at + len(text))))
            at += len(text) + len(_BETWEEN)
        lines.append(tuple(cells))
    return Sheet(tuple(lines), () if _UNNAMED.fullmatch(title) else (title,))
