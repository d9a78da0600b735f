"""CSV and TSV, with whatever separator a spreadsheet chose."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from houserule.diagnostics import Source, Span
from houserule.errors import Unreadable
from houserule.tablefiles.keys import is_key
from houserule.tablefiles.sheets import Line, Sheet, cell, filled

# Those that are rarer in prose come first, and win a tie.
_SEPARATORS = "\t|;,"
_ANNOUNCED = re.compile(r'"?sep=(.)"?\n', re.IGNORECASE)
_SAMPLE = 60


def read_delimited(source: Source) -> Sheet:
    if announced := _ANNOUNCED.match(source.text):
        return Sheet(tuple(_lines(source, announced[1], first=1)))
    return Sheet(tuple(_lines(source, max(_SEPARATORS, key=lambda each: _fit(source, each)))))


def _fit(source: Source, separator: str) -> tuple[int, int]:
    """How many lines a separator gives a key and a result, and how many it splits alike.

    `csv.Sniffer` is thrown by a title above the header, and by commas in the text.
    """
    lines = list(islice(filter(filled, _lines(source, separator, forgiving=True)), _SAMPLE))
    keyed = sum(len(cells) > 1 and is_key(cells[0].text) for cells in map(filled, lines))
    widths = Counter(len(line) for line in lines if len(line) > 1)
    return keyed, max(widths.values(), default=0)


def _lines(
    source: Source, separator: str, first: int = 0, *, forgiving: bool = False
) -> Iterator[Line]:
    texts = source.text.split("\n")
    while first < len(texts):
        rest = (texts[index] + "\n" for index in range(first, len(texts)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        start = source.line(first + source.first_line)
        try:
            values, taken = next(reader), reader.line_num
        except csv.Error:
            # Typed by hand, where a quotation mark is only a quotation mark.
            values, taken = _typed_cells(texts[first], separator), 1
            if texts[first].count('"') % 2 and not forgiving:
                raise Unreadable(
                    "a quotation mark opens a cell on this line, and nothing closes it",
                    start,
                    'close it, and double any `"` inside the cell',
                ) from None
        first += taken
        end = source.line(first - 1 + source.first_line).end
        yield _placed(values or [""], start._replace(end=end), separator)


def _typed_cells(text: str, separator: str) -> list[str]:
    """Quotes round a whole cell still hold it together, even with spaces after them."""
    mark = re.escape(separator)
    gap = rf"[^\S{mark}]*+"
    cells = re.findall(rf'(?:{gap}"((?>(?:[^"]|"")*))"{gap}|([^{mark}]*)){mark}', text + separator)
    return [bare or quoted.replace('""', '"') for quoted, bare in cells]


def _placed(values: list[str], record: Span, separator: str) -> Line:
    """Find each value in the record's text again, since `csv` keeps no positions."""
    source, at, end = record
    cells = []
    for value in values:
        written = value.strip()
        if '"' in written and source.text[at:end].lstrip(" ").startswith('"'):
            written = written.replace('"', '""')
        start = source.text.find(written, at, end)
        span = Span(source, start, start + len(written)) if start >= 0 else Span(source, at, at)
        cells.append(cell(value, span))
        at = source.text.find(separator, span.end, end) + 1 or end
    return tuple(cells)
