"""Turns a declaration's faulty lines into lines that the grammar can read, reporting each fault.

A line is mended where what was meant is sure. Otherwise a stand-in takes its place, so that the
lines around it are still read, and the line is listed in `unread`.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from houserule.diagnostics import Diagnostic, Span
from houserule.syntax.errors.diagnosis import Scene, diagnose, missing_colon
from houserule.syntax.expressions import too_deep
from houserule.syntax.grammar import Reading, Stuck
from houserule.syntax.layout import MEMBER_HEAD, Edit, Layout, Line

_MOST_REPAIRS = 6
# Each repair reads its line again, several times.
_LONGEST_MENDED = 2_000
_MOST_JOINED = 12
_OPENS_BLOCK = re.compile(r"(?:if|el\w+|for|repeat|while|when|option|answer|default|replace)\b")
_HOOKS = ("before", "on", "after", "when", "rule")
_HEADS = {
    r"(?:rule|blow)": "rule x on x:",
    r"(?:record|entity|event)": "record x:",
    r"amend\s+prompt": "amend prompt x:",
    r"prompt": "prompt x:",
    r"kind": "amend kind x:",
    r"migration": "migration x:",
}


def mend(
    layout: Layout, reading: Reading, line: Line, read: Callable[[Reading, Line], object]
) -> Line | None:
    """`line` as it was surely meant, or None. `read` is how a fork of `reading` takes a line."""

    def attempt(candidate: Line) -> Stuck | None:
        try:
            read(reading.fork(), candidate)
        except Stuck as stuck:
            return stuck
        return None

    def stops(candidate: Line) -> int | None:
        if len(candidate.text) > _LONGEST_MENDED:
            return 0
        layout.spend(candidate.text)
        stuck = attempt(candidate)
        return None if stuck is None else stuck.at

    if line.fault:
        layout.diagnostics.append(line.fault)
        return None
    for repairs in range(_MOST_REPAIRS):
        if (stuck := attempt(line)) is None:
            return line
        if stuck.too_deep:
            span = Span(layout.source, line.offset(stuck.at), line.offset(stuck.at + 1))
            layout.diagnostics += too_deep(span, layout.limits).diagnostics
            return None
        # The grammar may have closed some parts before it failed, so ask a fresh fork.
        before = reading.fork()
        before.indent_to(line.indent)
        in_member = before.allows("HELD")
        before.words(replace(line, text=line.text[: stuck.at]))
        scene = Scene(layout.source, line, stuck.at, before.expected(), in_member, stops)
        finding = diagnose(scene)
        # After a repair, a vague finding may be the repair's own fault.
        if not (repairs and finding.vague):
            layout.diagnostics.append(finding.diagnostic)
        if finding.mended is None:
            return None
        line = finding.mended
    return None


class Recovery:
    """Reads one declaration. In `lines`, `indent` counts blocks rather than columns."""

    def __init__(self, layout: Layout, lines: Iterator[Line]) -> None:
        self._layout = layout
        self._rest = lines
        self._ahead: list[Line] = []
        self._reading = Reading("file", layout.limits)
        # For each open block, the widths that its lines have been indented by.
        self._margins: list[set[int]] = [set()]
        self.lines: list[Line] = []
        self.unread: dict[int, Line] = {}

    def run(self) -> bool:
        """Whether `lines` now make a declaration."""
        previous: Line | None = None
        while self._peek():
            line = self._ahead.pop(0)
            if self._layout.has_braces and line.text == "}":
                continue
            if line.is_row or self._reading.allows("ROW"):
                if not self._row(line):
                    return False
            elif not self._code(line, self._level(line, previous)):
                return False
            previous = line
        try:
            self._reading.finish()
        except Stuck:
            self._report_empty()
            return False
        return True

    def _peek(self, distance: int = 0) -> Line | None:
        while len(self._ahead) <= distance and (line := next(self._rest, None)):
            self._ahead.append(line)
        return self._ahead[distance] if distance < len(self._ahead) else None

    def _report(self, message: str, line: Line, cure: str) -> None:
        span = Span(self._layout.source, line.start, line.end)
        self._layout.diagnostics.append(Diagnostic(message, span, cure))

    def _reads(self, line: Line, opening: bool = False) -> bool:
        fork = self._reading.fork()
        try:
            fork.take(line)
        except Stuck:
            return False
        return not opening or fork.allows("_INDENT")

    def _take(self, line: Line) -> None:
        self._reading.take(line)
        self.lines.append(line)

    def _stand_in(self, line: Line, text: str) -> Line:
        edit = Edit(0, line.end - line.start, len(text))
        return Line(line.start, line.end, text, line.indent, edits=(edit,))

    def _row(self, line: Line) -> bool:
        if line.is_row and line.fault:
            self._layout.diagnostics.append(line.fault)
            return False
        if not line.is_row:
            self._report("this is not a row of the table", line, "put `|` around each cell")
            self.unread[line.start] = line
        elif self._reading.allows("ROW"):
            self._take(line)
        else:
            cure = "put a line such as `table wounds on d6:` directly above it"
            self._report("this row is not in a table", line, cure)
            return False
        return True

    def _level(self, line: Line, previous: Line | None) -> int:
        """How many blocks a line is inside, going by what it most likely was meant to be."""
        margins = self._margins
        if previous is None:
            if line.indent and not line.fault:
                cure = "move it to the left margin"
                self._report("a declaration cannot be indented", line, cure)
            return 0
        if self._reading.allows("_INDENT"):
            if line.indent > previous.indent:
                margins.append({line.indent})
                return len(margins) - 1
            if len(margins) == 1 or (
                line.indent == previous.indent and not re.match(r"else\b|\w*\s*option", line.text)
            ):
                cure = "indent it further than the line with the colon"
                self._report("this line is not indented under the line above", line, cure)
                margins.append({line.indent} if len(margins) == 1 else set())
                return len(margins) - 1
            self._report_empty()
            filler = replace(self._stand_in(previous, "stop"), indent=len(margins))
            if self._reads(filler):
                self._take(filler)
        levels = range(len(margins) - 1, 0, -1)
        level = next((each for each in levels if line.indent in margins[each]), None)
        if level is None:
            level = min(
                levels,
                key=lambda each: min((abs(line.indent - w) for w in margins[each]), default=99),
                default=0,
            )
            if not level and MEMBER_HEAD.match(line.text):
                self._report("a declaration cannot be indented", line, "move it to the left margin")
            elif line.indent > previous.indent:
                cure = "line it up with the line above; only a colon opens a block"
                self._report("this line is indented too far", line, cure)
            elif not self._layout.mixes_margins:
                cure = "indent it as far as the other lines of its block"
                self._report("this line does not line up with those above it", line, cure)
            margins[level].add(line.indent)
        del margins[level + 1 :]
        return level

    def _report_empty(self) -> None:
        last = self.lines[-1]
        if self.lines[0].start in self.unread and len(self.lines) == 1:
            return
        if self._reading.allows("ROW"):
            if not self.unread:
                self._report("this table has no rows", last, "add some, such as `| 1-3 | … |`")
        elif self._reading.allows("_INDENT"):
            self._report("nothing is indented under this line", last, "a colon opens a block")
        elif last.start not in self.unread:
            cure = 'add lines such as `option run "Run for it"` under its question'
            self._report("this prompt has no options and no answer", self.lines[0], cure)

    def _code(self, written: Line, level: int) -> bool:
        line = replace(written, indent=level)
        # An indented line under a whole declaration, or a block that closes too soon.
        if (level == 0 and self.lines) or not self._can_indent(level):
            if level:
                self._report_empty()
            return False
        self._layout.has_braces |= line.text.endswith("{")
        line = self._joined(line, written.indent) or line
        following = self._peek()
        has_body = following is not None and following.indent > written.indent
        if has_body and level and not line.kind and (head := MEMBER_HEAD.match(line.text)):
            line = replace(line, kind=head["kind"]) if self.lines[0].kind else line
        mended = mend(self._layout, self._reading, line, Reading.take)
        if mended is None:
            return self._replace(line, written.indent, has_body)
        if has_body and not mended.text.endswith(":"):
            closed = mended.edited(len(mended.text), len(mended.text), ":")
            if self._reads(closed, opening=True):
                self._layout.diagnostics.append(missing_colon(self._layout.source, mended))
                mended = closed
        self._take(mended)
        return True

    def _can_indent(self, level: int) -> bool:
        try:
            self._reading.fork().indent_to(level)
        except Stuck:
            return False
        return True

    def _joined(self, line: Line, margin: int) -> Line | None:
        """The line with those under it, if they only make sense as one."""
        joined, best = line, None
        for distance in range(_MOST_JOINED):
            more = self._peek(distance)
            if not more or more.indent <= margin or more.is_row or more.fault or line.fault:
                break
            if joined.text.endswith(":") or more.end - line.start > _LONGEST_MENDED:
                break
            text = joined.text.rstrip("\\").ljust(more.start - line.start) + more.text
            joined = replace(line, end=more.end, text=text)
            self._layout.spend(joined.text)
            if self._reads(joined):
                best = joined, distance + 1
        if best is None:
            return None
        cure = "join the lines, or put `( )` around the value that runs on"
        self._report("a line continues only inside brackets", self._ahead[0], cure)
        del self._ahead[: best[1]]
        return best[0]

    def _replace(self, line: Line, margin: int, has_body: bool) -> bool:
        """Put a stand-in in the place of a line, and pass over what can only be a part of it."""
        self.unread[line.start] = line
        text = line.text.lower()
        opens = text.endswith(":") or bool(_OPENS_BLOCK.match(text))
        if line.indent == 0:
            lead = r"(?:(?:replace|private|internal|default|amend)\s+)*?"
            blocks = [_HEADS[head] for head in _HEADS if re.match(rf"{lead}{head}\b", text)]
            blocks, plain = blocks if has_body and (opens or not line.fault) else [], []
        else:
            branch = ["else if yes:"] if text.startswith("el") else []
            heads = ["if yes:", 'option x "":', *(["on x:"] if text.startswith(_HOOKS) else [])]
            blocks = [*branch, *heads] if has_body and opens else []
            plain = [f"{head} stop" for head in (*branch, "if yes:") if opens]
            plain += ["stop", "x: x", 'option x ""', '""']
        fits = (self._stand_in(line, each) for each in (*blocks, *plain))
        stand_in = next((each for each in fits if self._reads(each)), None)
        if stand_in:
            self._take(stand_in)
        elif line.indent == 0 or self._reading.allows("_INDENT"):
            return False
        if not stand_in or stand_in.text not in blocks:
            while (part := self._peek()) and (part.indent > margin or part.text[:1] in ")]"):
                del self._ahead[0]
                self._layout.spend()
        return True
