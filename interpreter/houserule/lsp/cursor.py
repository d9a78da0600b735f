"""Reads the half-typed line at a cursor, and finishes it so that the checker can read it too."""

import re
from dataclasses import dataclass, replace

from houserule.diagnostics import Source
from houserule.limits import DEFAULT_LIMITS
from houserule.syntax.grammar import Reading, Stuck
from houserule.syntax.layout import Layout, Line

# A word that no author will have declared.
BLANK = "blank_0f3a9c"

# The shortest way to the end of any line is to take the first of these that fits.
_ENDINGS = (")", "]", "}", ":", "=", "to", "from", "else", "times", "on", "falls", "in", "NAME")
_MOST_ENDINGS = 40
_STAND_INS = ("if yes:", "rule x on x:", "stop", "x: x", 'option x ""', '""')


@dataclass(frozen=True)
class Cursor:
    # The line up to the cursor's word, and the first line of its declaration.
    before: str
    head: str
    # What the grammar could take there: keywords as they are written, the rest by token name.
    expected: frozenset[str]
    # The whole file, with BLANK for the cursor's word and that line made whole.
    text: str
    in_row: bool = False


def read_cursor(text: str, start: int, end: int) -> Cursor | None:
    """`start` and `end` are those of the word being typed. None in a comment or past a mistake."""
    text = text[:start] + BLANK + text[end:]
    above: list[Line] = []
    following = None
    for each in Layout(Source("", text), DEFAULT_LIMITS).lines():
        if each.start > start:
            following = each
            break
        above = [*above, each] if each.indent else [each]
    if not above or not above[-1].text.startswith(BLANK, start - above[-1].start):
        return None
    line = above.pop()
    before, head = line.text[: start - line.start], (above or [line])[0].text
    if line.is_row:
        return Cursor(before, head, frozenset(), text, in_row=True)
    reading, stand_ins = _after(above)
    try:
        reading.indent_to(line.indent)
        at_cursor = _with(reading, before, line.kind)
    except Stuck:
        return None
    code, ended = _finished(reading, line, before) or (line.text, None)
    if ended and (following is None or following.indent <= line.indent):
        code += _body(ended, code)
    mended = text[: line.start] + code + text[line.end :]
    # The checker passes over the block of a condition that it cannot read.
    for broken in reversed(stand_ins):
        if re.match(r"(?:if|else)\b", text[broken.start : broken.end]):
            mended = mended[: broken.start] + broken.text + mended[broken.end :]
    return Cursor(before, head, frozenset(at_cursor.expected()), mended)


def _after(lines: list[Line]) -> tuple[Reading, list[Line]]:
    """A parse that has taken these lines, and what it took in the place of each broken one."""
    reading, stand_ins = Reading("file", DEFAULT_LIMITS), []
    for line, following in zip(lines, [*lines[1:], None], strict=False):
        opens = following.indent > line.indent if following else line.text.endswith(":")
        others = (each for each in _STAND_INS if each.endswith(":") == (opens or not line.indent))
        for each in line, *(replace(line, text=text, fault=None) for text in others):
            fork = reading.fork()
            try:
                fork.take(each)
            except Stuck:
                continue
            reading = fork
            if each is not line:
                stand_ins.append(each)
            break
    return reading, stand_ins


def _with(reading: Reading, words: str, kind: str = "") -> Reading:
    fork = reading.fork()
    fork.words(Line(0, len(words), words, kind=kind * (f"{kind} " in words)))
    return fork


def _finished(reading: Reading, line: Line, before: str) -> tuple[str, Reading] | None:
    """What follows the cursor is kept if it can be, as a list's `for` names what comes before."""
    for code in line.text, before + BLANK:
        try:
            rest = _with(reading, code, line.kind)
            for _ in range(_MOST_ENDINGS):
                if rest.allows("_NL"):
                    rest.mark("_NL")
                    return code, rest
                expected = rest.expected()
                ending = next((each for each in _ENDINGS if each in expected), "")
                word = '"' if "WORDING" in expected else f" {ending.replace('NAME', 'x')}"
                code, rest = code + word, _with(rest, word)
        except Stuck:
            continue
    return None


def _body(ended: Reading, code: str) -> str:
    """The least that can stand under a line that has nothing under it yet."""
    if ended.allows("ROW"):
        return "\n    | x |\n    | 1 |"
    if not code.endswith(":"):
        return ""
    return '\n    ""\n    option x ""' if re.match(r"(?:replace +)?prompt\b", code) else " stop"
