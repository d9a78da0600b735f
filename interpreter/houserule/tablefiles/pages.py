"""The tables of a Markdown page, each with the headings that it stands under.

markdown-it finds the headings and the code. The rows are split here, because its tables need a
separator row, drop cells that the header has no room for, and keep no columns for messages.
"""

import re
from collections.abc import Iterator
from itertools import groupby

from houserule.diagnostics import Source, Span
from houserule.syntax.nodes import Cell
from houserule.tablefiles.markup import words_of_html, words_of_markdown
from houserule.tablefiles.sheets import Line, Sheet, cell

_FRONT_MATTER = re.compile(r"---\n(.*?\n)---(?:\n|$)", re.DOTALL)
_FRONT_NAME = re.compile(r"""^(?:name|title): *["']?(.+?)["']?$""", re.MULTILINE)
# Homebrewery puts a column's width among the dashes.
_RULE_CELL = re.compile(r"\s*:?(?:[-–—]+(?:\d+%-*)?|\d+%-+):?\s*")
_CELL = re.compile(r"((?:\\.|\[\[[^\[\]]*\]\]|[^|])*)\|?")
_CAPTION = re.compile(r"(?:\*\*|__)[^*_]{1,80}(?:\*\*|__):?|Table ?[-:–—].{1,80}")
_CAPTION_WORD = re.compile(r"^Table ?[-:–—] ?")
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_HTML_TABLE = re.compile(r"<table\b.*?(?:</table>|\Z)", re.DOTALL | re.IGNORECASE)
_HTML_ROW = re.compile(r"<tr\b.*?(?=<tr\b|\Z)", re.DOTALL | re.IGNORECASE)
_HTML_CELL = re.compile(r"<t[dh]\b[^<>]*>(.*?)(?=</?t[dhr]\b|\Z)", re.DOTALL | re.IGNORECASE)
# A caption is a heading below all the others.
_CAPTION_LEVEL = 7


def read_page(source: Source) -> list[Sheet]:
    front = _FRONT_MATTER.match(source.text)
    named = front and _FRONT_NAME.search(front[1])
    # Blanking what is not shown keeps every offset.
    text = _blanked(front[0]) + source.text[front.end() :] if front else source.text
    text = _COMMENT.sub(lambda found: _blanked(found[0]), text)
    tables = {
        source.position(found.start())[0] - source.first_line: _html_lines(source, found)
        for found in _HTML_TABLE.finditer(text)
    }
    if not tables and "|" not in text:
        return []
    lines = _HTML_TABLE.sub(lambda found: _blanked(found[0]), text).split("\n")
    headings = _take_headings(lines)
    tables.update(_take_pipe_tables(source, lines))

    sheets = []
    outline = {0: words_of_markdown(named[1])} if named else {}
    lead: list[str] = []
    for number, line in enumerate(lines):
        if _CAPTION.fullmatch(line.strip()):
            headings[number] = _CAPTION_LEVEL, _CAPTION_WORD.sub("", words_of_markdown(line))
        if number in headings:
            level, title = headings[number]
            outline = {above: each for above, each in outline.items() if above < level}
            outline[level] = title.strip(" :")
            lead = lead if level == _CAPTION_LEVEL else []
        elif number in tables:
            sheets.append(Sheet(tables[number], tuple(outline.values()), " ".join(lead)))
            lead = []
        elif re.search(r"\w", line) and not line.lstrip().startswith(("<", "{{", "\\", "^")):
            lead.append(line)
    return sheets


def _blanked(text: str) -> str:
    return re.sub(r"[^\n]", " ", text)


def _take_headings(lines: list[str]) -> dict[int, tuple[int, str]]:
    """The level and text of each heading by line. Headings and fenced code are blanked."""
    from markdown_it import MarkdownIt

    tokens = MarkdownIt("commonmark", {"html": False}).disable("inline").parse("\n".join(lines))
    headings = {}
    for index, token in enumerate(tokens):
        if token.map is None or token.type not in ("heading_open", "fence"):
            continue
        first, end = token.map
        if token.type == "heading_open":
            title = tokens[index + 1].content
            # A rule straight under a table would make a heading of its rows.
            if end - first > 1 and "|" in title:
                continue
            headings[first] = int(token.tag[1]), words_of_markdown(title)
        lines[first:end] = [""] * len(lines[first:end])
    return headings


def _take_pipe_tables(source: Source, lines: list[str]) -> Iterator[tuple[int, tuple[Line, ...]]]:
    for piped, run in groupby(range(len(lines)), key=lambda number: "|" in lines[number]):
        numbers = list(run)
        rows = [number for number in numbers if not _is_rule(lines[number])]
        fenced = all(lines[number].lstrip(" \t>").startswith("|") for number in numbers)
        if piped and rows and (fenced or len(rows) < len(numbers)):
            starts = source.line_starts
            yield numbers[0], tuple(_cells(source, starts[row], lines[row]) for row in rows)
            lines[numbers[0] : numbers[-1] + 1] = [""] * len(numbers)


def _is_rule(line: str) -> bool:
    cells = line.strip(" \t>").strip("|").split("|")
    return "|" in line and all(map(_RULE_CELL.fullmatch, cells))


def _cells(source: Source, offset: int, line: str) -> Line:
    start = len(line) - len(line.lstrip(" \t>"))
    start += line.startswith("|", start)
    end = len(line.rstrip())
    cells: list[Cell] = []
    for found in _CELL.finditer(line, start, end):
        if found[0] or not cells:
            written = found[1].strip()
            at = offset + found.start() + found[1].index(written)
            words = words_of_markdown(written.replace("\\|", "|"))
            cells.append(cell(words, Span(source, at, at + len(written))))
    return tuple(cells)


def _html_lines(source: Source, table: re.Match[str]) -> tuple[Line, ...]:
    lines = (
        tuple(
            cell(words_of_html(found[1]), Span(source, *found.span(1)))
            for found in _HTML_CELL.finditer(table.string, *row.span())
        )
        for row in _HTML_ROW.finditer(table.string, *table.span())
    )
    return tuple(filter(None, lines))
