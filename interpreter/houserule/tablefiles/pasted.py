"""Plain text copied from a PDF or a web page: `1-3 Broken arm`, with lines that wrap."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise
from string import digits

from houserule.diagnostics import Source, Span
from houserule.tablefiles.keys import bounds, dice_in, is_key, is_roll_heading, ranges_in
from houserule.tablefiles.sheets import Line, Sheet, cell, tidy

_NUMBER = r"[-−]?\d{1,9}"
_RANGE = (
    rf"(?:[≤≥<>]=? ?)?{_NUMBER}"
    rf"(?: ?(?:[-‐‑‒–—―−] ?|to [-−]?)\d{{1,9}}(?!\w)|\+| (?:or|and) "
    r"(?:less|lower|fewer|below|under|more|higher|greater|above|over|up)\b)?"
)
_ROW = re.compile(
    rf"\s*(?:[-*•] )?(?:\*\*)?({_RANGE}(?:, ?{_RANGE})*)[.):]?(?:\*\*)?"
    r"(?:$|(?<=[.):])(?=[^\W\d])|\s+(?:[-–—:|=]\s+)?)(.*)",
    re.IGNORECASE,
)
_HEADER = re.compile(r"\s*(\d*[dw](?:\d+|%)|roll|dice|die)(?:\s+([^.]{1,60}))?", re.IGNORECASE)
_BULLET = re.compile(r"^\s*[-*+•]\s+(?=\S)")
_LONGEST_TITLE = 60


@dataclass(frozen=True)
class _Numbered:
    """A line that begins with totals, which may be a row or only the rest of a sentence."""

    key: Span
    rest: Span
    low: int
    high: int


def read_pasted(source: Source) -> list[Sheet]:
    spans = [source.line(source.first_line + index) for index in range(len(source.line_starts))]
    numbered = [_numbered(span) for span in spans]
    if not _has_keys(spans, numbered):
        return list(_lists(spans))
    following = _following(numbered)
    sheets: list[Sheet] = []
    above: list[Span] = []
    rows: list[tuple[_Numbered, list[Span]]] = []
    # The lines since the last row. Only the next row tells whether they end it or begin a table.
    loose: list[Span] = []
    for span, found, after in zip(spans, numbered, following, strict=True):
        if found is None or (rows and _is_wrapped(found, rows[0][0], rows[-1][0], after)):
            loose.append(span)
            continue
        if not rows:
            above = loose
        else:
            again = found.low <= rows[0][0].low
            wrapped, opening = _divided(loose, again=again)
            rows[-1][1].extend(wrapped)
            if any(_HEADER.fullmatch(each.text.rstrip()) for each in opening) or (
                again and opening
            ):
                sheets.append(_sheet(above, rows))
                above, rows = opening, []
            else:
                rows[-1][1].extend(opening)
        rows.append((found, [found.rest]))
        loose = []
    if rows:
        wrapped, notes = _divided(loose, again=False)
        rows[-1][1].extend(wrapped)
        sheets.append(_sheet(above, rows, notes))
    return sheets


def _has_keys(spans: list[Span], numbered: list[_Numbered | None]) -> bool:
    """Whether the numbers that begin lines are keys, and not counts as in `2 bells ring`."""
    rows = [each for each in numbered if each]
    others = [span.text.strip() for span, row in zip(spans, numbered, strict=True) if not row]
    others = [text for text in others if text and not _HEADER.fullmatch(text)]
    # A range, a full stop or a tab after the number leaves no doubt.
    openings = (row.key._replace(end=row.rest.start).text for row in rows)
    if any(each.strip(digits + " ") for each in openings):
        return True
    in_turn = len(rows) > 1 and all(a.high + 1 == b.low for a, b in pairwise(rows))
    sentences = sum(text[0].isupper() for text in others)
    if in_turn and (rows[0].rest.text[:1].isupper() or sentences <= len(rows)):
        return True
    return bool(rows) and len(rows) >= len(others)


def _lists(spans: list[Span]) -> Iterator[Sheet]:
    """Each run of lines under a heading as one column. Wrapped prose is no list."""
    title = ""
    for is_heading, run in groupby(spans, key=lambda span: span.text.startswith("#")):
        lines = [span for span in run if span.text.strip()]
        bulleted = [span for span in lines if _BULLET.match(span.text)]
        entries = [cell(_BULLET.sub("", each.text), each) for each in bulleted or lines]
        if is_heading:
            title = entries[-1].text.strip("# ")
            continue
        if len(entries) < 3 or (not bulleted and _is_prose([each.text for each in entries])):
            continue
        first, *rest = entries
        stands_out = (
            first.text and _is_title(first.text) and all(each.text[-1:] in ".!?" for each in rest)
        )
        if stands_out or first.text.endswith(":") or _HEADER.fullmatch(first.text):
            title, entries = title or first.text.rstrip(":"), rest
        named = dice_in(title)
        header = cell(str(named[0]) if named else "text", first.span)
        yield Sheet(tuple((each,) for each in (header, *entries)), (title,) * bool(title))


def _is_prose(texts: list[str]) -> bool:
    return any(text[:1].islower() for text in texts) and any(text.endswith(".") for text in texts)


def _numbered(line: Span) -> _Numbered | None:
    found = _ROW.fullmatch(line.source.text, line.start, line.end)
    if not found or not is_key(key := tidy(found[1])):
        return None
    low, high = bounds(list(ranges_in(key)) or [(int(end),) * 2 for end in re.findall(r"\d+", key)])
    return _Numbered(
        Span(line.source, *found.span(1)), Span(line.source, *found.span(2)), low, high
    )


def _following(numbered: list[_Numbered | None]) -> list[_Numbered | None]:
    """For each line, the next one that begins with totals."""
    following: list[_Numbered | None] = [None]
    for found in reversed(numbered[1:]):
        following.append(found or following[-1])
    return following[::-1]


def _is_wrapped(
    line: _Numbered, first: _Numbered, last: _Numbered, after: _Numbered | None
) -> bool:
    """Whether it is the `10 feet away.` of a sentence that ran over, rather than row 10."""
    if not (line.key.text.isdigit() and line.rest.text[:1].islower()):
        return False
    turn = last.high + 1
    displaced = after is not None and after.low == turn
    if first.rest.text[:1].isupper():
        return displaced or line.low != turn
    # Where every row begins in lower case, only a leap ahead gives it away.
    return displaced and line.low > turn


def _divided(loose: list[Span], *, again: bool) -> tuple[list[Span], list[Span]]:
    """The lines that finish a row, and those that come after it: a title, a header or a note."""
    texts = [span.text.strip() for span in loose]
    cut = texts.index("") if "" in texts else len(texts)
    for index, text in enumerate(texts[:cut]):
        if _HEADER.fullmatch(text) and (again or index == len(texts) - 1):
            cut = index
            break
    if again and cut and "" not in texts and _is_title(texts[cut - 1]):
        cut -= 1
    return loose[:cut], [span for span in loose[cut:] if span.text.strip()]


def _is_title(text: str) -> bool:
    return len(text) <= _LONGEST_TITLE and not text[0].islower() and text[-1] not in ".!?,"


def _sheet(
    above: list[Span], rows: list[tuple[_Numbered, list[Span]]], notes: list[Span] | None = None
) -> Sheet:
    above = [span for span in above if span.text.strip()]
    lines: list[Line] = []
    if above and (header := _HEADER.fullmatch(above[-1].text.rstrip())):
        span = above.pop()
        if is_roll_heading(header[2] or ""):
            lines.append((cell(span.text, span), cell("", span)))
        else:
            lines.append((cell(header[1], span), cell(header[2] or "", span)))
    for found, pieces in rows:
        # A word that was broken at a hyphen is joined again, and keeps the hyphen.
        text = re.sub(r"(?<=\w[-\u00ad])\n(?=\w)", "", "\n".join(p.text.strip() for p in pieces))
        lines.append((cell(found.key.text, found.key), cell(text.replace("**", ""), found.rest)))
    lines += [(cell(span.text, span),) for span in notes or ()]
    texts = [tidy(span.text).strip("#*: ") for span in above]
    titles = [text for text in texts if text and _is_title(text)]
    return Sheet(tuple(lines), tuple(titles[-1:]), " ".join(texts))
