"""The lines of a rule file: where each ends, how far it is indented, and what documents it.

This comes before the grammar, so that an unclosed quote or bracket spoils one line and no more.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from houserule.diagnostics import Diagnostic, Source, Span
from houserule.limits import DEFAULT_LIMITS, Limits
from houserule.syntax.words import DECLARATIONS, INFIX, NO_KIND, STATEMENTS, any_of

ODD_SPACES = "\v\f\x85\xa0\u1680\u2000-\u200b\u2028\u2029\u202f\u205f\u2060\u3000\ufeff"
CLOSERS = {"(": ")", "[": "]", "{": "}"}
TAB = 4
MOST_MISTAKES = 100
NAME_A_PART = "give a part of it a name with `let` or `define`"
CURLY_QUOTES = "curly quotes, as word processors make, do not mark a text"

# In characters.
_MOST_SPENT = 200_000
_COST_OF_A_LINE = 10
_LONGEST_SEARCHED = 1_000
_GAP = re.compile(rf"(?>(?:[ \t\r{ODD_SPACES}]*+(?:#[^\n]*+)?\n)*)")
_INDENT = re.compile(rf"[ \t\r{ODD_SPACES}]*+")
_IN_CODE = re.compile(
    rf"""[][(){{}}"“„#\n\x1b]|[{ODD_SPACES}]++|(?<![\w'])'[^'"\n]{{0,200}}'(?!\w)"""
)
_WORDING = re.compile(r'(?>(?:[^"{\\\n]++|\\.|\{\{)*)')
_CURLY_TEXT = re.compile(r'[^“”"\n]*+[“”"]?')
_DOC = re.compile(r"\s*##(?!#) ?(.*)")
_TABLE = re.compile(r"(?:(?:replace|amend|private)\s+)?table\b", re.IGNORECASE)
# A kind, a name and a colon. It takes in names that are badly written, so that they can be told of.
MEMBER_HEAD = re.compile(
    rf"(?>(?:(?:replace|amend|remove)\s+)?)(?!(?i:{any_of(NO_KIND)}))(?P<kind>[^\W\d]\w*)\s+"
    r"""(?P<name>"[^"]*"|“[^”]*”|[^\W\d][^\s:=(\[.]*+|\w[^\s:=.]*+(?: +[^\s:=.]++){0,7}(?= *:))"""
    r"\s*:?\Z"
)
_OPENING = re.compile(
    rf"{any_of(DECLARATIONS | STATEMENTS)} +(?!{any_of(INFIX)})[\w\"]"
    rf"|(?:if|else|for)\b[^\n#]*:[ \t]*(?:#|\n|\Z)|\|"
)
_FIELD = re.compile(r"\w+ *:")
_STARTS_VALUE = re.compile(rf"(?!{any_of(INFIX)})[\w\"]")
_ENDS_VALUE = re.compile(r"(\w+|[])\"])\Z")


@dataclass(frozen=True)
class Edit:
    """A repair: at index `at`, so many characters went and so many came."""

    at: int
    removed: int
    added: int
    # Pieces that only moved, as in `x += 1` to `add 1 to x`: new index, old index and length.
    moves: tuple[tuple[int, int, int], ...] = ()

    def undo(self, index: int) -> int:
        for new, old, length in self.moves:
            if new <= index <= new + length:
                return old + index - new
        if index <= self.at:
            return index
        if index >= self.at + self.added:
            return index + self.removed - self.added
        return min(index, self.at + self.removed)


@dataclass(frozen=True)
class Line:
    """One line, with all that continues it inside brackets. Comments in it are blanked."""

    start: int
    end: int
    text: str
    indent: int = 0
    is_row: bool = False
    # Why the line cannot be read at all.
    fault: Diagnostic | None = None
    # Repairs made to `text`, latest first.
    edits: tuple[Edit, ...] = ()
    # In the line that opens a member's block, the word for its kind.
    kind: str = ""

    def offset(self, index: int) -> int:
        """The place in the source of a place in `text`."""
        for edit in self.edits:
            index = edit.undo(index)
        return min(self.start + index, self.end)

    def edited(self, start: int, end: int, text: str, *moves: tuple[int, int, int]) -> "Line":
        return replace(
            self,
            text=self.text[:start] + text + self.text[end:],
            edits=(Edit(start, end - start, len(text), moves), *self.edits),
        )


class Layout:
    """Reads one source. `docs` and `diagnostics` fill up as its lines are taken."""

    def __init__(self, source: Source, limits: Limits) -> None:
        self.source = source
        self.limits = limits
        self.diagnostics: list[Diagnostic] = []
        # Where reading stopped, in a file with too much wrong with it.
        self.stopped_at: int | None = None
        # Whether a mistake has been reported that explains others like it further on.
        self.mixes_margins = self.has_braces = False
        self._spent = 0
        self.file_doc = ""
        # By the start of the line that they describe.
        self.docs: dict[int, str] = {}

    def lines(self) -> Iterator[Line]:
        text = self.source.text
        at, in_table, in_member, style = 0, False, False, ""
        while True:
            gap = _end(_GAP, text, at)
            start = _end(_INDENT, text, gap)
            if start == len(text) or text[start] == "#":
                self._document(text[at:], len(text), first=at == 0)
                return
            if len(self.diagnostics) > MOST_MISTAKES or self._spent > _MOST_SPENT:
                self.stopped_at = start
                return
            if at < gap:
                self._document(text[at : gap - 1], start, first=at == 0)
            margin = text[gap:start].lstrip("\ufeff\r")
            if text[start] == "|" or (in_table and margin and self._has_pipe(start)):
                end = self._line_end(start)
                row = text[start:end].rstrip()
                line = Line(start, start + len(row), row, TAB, True, self._crowded(start, row, "|"))
            else:
                style = self._check_margin(margin, start, style)
                line, end = self._code(start, len(text), len(margin.expandtabs(TAB)))
                if not margin or at == 0:
                    in_table = bool(_TABLE.match(line.text))
                    in_member = False
                if (not margin or (in_member and line.text.endswith(":"))) and (
                    member := MEMBER_HEAD.match(line.text)
                ):
                    line, in_member = replace(line, kind=member["kind"]), True
            yield line
            at = min(end + 1, len(text))

    def spend(self, reread: str = "") -> None:
        """Count a line that a mistake has us pass over or read again, towards a bound."""
        self._spent += _COST_OF_A_LINE + len(reread)

    def whole(self, span: Span) -> Line:
        """A stretch of the source as one line, whatever breaks it holds."""
        return self._code(span.start, span.end, None)[0]

    def _has_pipe(self, start: int) -> bool:
        return self.source.text.find("|", start, self._line_end(start)) >= 0

    def _line_end(self, at: int) -> int:
        end = self.source.text.find("\n", at)
        return len(self.source.text) if end < 0 else end

    def _document(self, gap: str, start: int, first: bool) -> None:
        if "##" not in gap:
            return
        blocks: list[list[str]] = [[]]
        for line in gap.split("\n"):
            if found := _DOC.match(line):
                blocks[-1].append(found[1].rstrip())
            elif not line.strip() and blocks[-1]:
                blocks.append([])
        text = self.source.text
        opens_file = start == len(text) or text.startswith(("extends", "language"), start)
        if first and (len(blocks) > 1 or opens_file):
            self.file_doc = "\n".join(blocks[0]).strip()
        self.docs[start] = "\n".join(blocks[-1]).strip()

    def _check_margin(self, margin: str, start: int, style: str) -> str:
        """What this declaration is indented with so far: a space, a tab, nothing yet, or `both`."""
        span = Span(self.source, start - len(margin), start)
        if margin.strip(" \t"):
            self._odd_space(span, " " * len(margin.expandtabs(TAB)))
            return style
        if not margin:
            return ""
        style = style or margin[0]
        if style == "both" or not margin.strip(style):
            return style
        self.mixes_margins = True
        spaces = margin.expandtabs(TAB)
        self.diagnostics.append(
            Diagnostic(
                "this indentation mixes tabs and spaces",
                span,
                f"indent the whole declaration with {'spaces' if style == ' ' else 'tabs'}",
                fix=spaces if style == " " else "\t" * max(1, len(spaces) // TAB),
            )
        )
        return "both"

    def _odd_space(self, span: Span, fix: str) -> None:
        last = self.diagnostics[-1].span if self.diagnostics else None
        if last and last.line == span.line and last.text.isspace():
            return
        what = "a non-breaking space" if {"\xa0", "\u202f"} & {*span.text} else "an invisible mark"
        self.diagnostics.append(
            Diagnostic(
                f"this looks like a space, but is {what}, as word processors make",
                span,
                "type the spaces on this line again",
                fix=fix,
            )
        )

    def _code(self, start: int, stop: int, indent: int | None) -> tuple[Line, int]:
        """The line that starts at `start`, and where its last line break is."""
        text = self.source.text
        opened: list[int] = []
        blanks: list[tuple[int, int]] = []
        fault: Diagnostic | None = None
        at = line_start = start
        odd = False
        while fault is None:
            if opened and text[opened[-1]] == '"':
                at = _end(_WORDING, text, at, stop)
                if at == stop or text[at] not in '"{':
                    fault = self._unclosed(opened)
                    break
                opened.pop() if text[at] == '"' else opened.append(at)
                at += 1
                continue
            found = _IN_CODE.search(text, at, stop)
            if found is None:
                at = stop
                fault = self._unclosed(opened) if opened else None
                break
            at, mark = found.end(), found[0][0]
            if mark in "{}" and not any(text[each] == '"' for each in opened):
                # Outside a text a brace is a mistake, which the grammar finds.
                end = min(self._line_end(at), stop)
                at = end if end - at > _LONGEST_SEARCHED else at
            elif mark in '([{"':
                opened.append(found.start())
                # A text inside a text takes two: its quote, and the brace around it.
                if len(opened) > self.limits.expression_depth and (
                    sum(text[each] != '"' for each in opened) > self.limits.expression_depth
                ):
                    words = self.limits.passed("expression_depth", "brackets nest too deeply")
                    fault = Diagnostic(words, Span(self.source, at - 1, at), NAME_A_PART)
            elif mark in ")]}":
                if opened and CLOSERS.get(text[opened[-1]]) == mark:
                    opened.pop()
                else:
                    fault = self._unclosed(opened) if opened else self._surplus(at - 1)
            elif mark == "\x1b":
                span, cure = Span(self.source, at - 1, at), "copy the text again without colours"
                fault = Diagnostic("this is a terminal's colour code", span, cure)
            elif mark in "“„":
                at = _end(_CURLY_TEXT, text, at, stop)
            elif mark in "#\n":
                code_end, at = at - 1, min(self._line_end(at - 1), stop)
                if any(text[each] == '"' for each in opened):
                    fault = self._unclosed(opened)
                    break
                blanks.append((code_end, at))
                if indent is not None and not opened:
                    break
                following = _end(_GAP, text, min(at + 1, stop), stop)
                before = text[line_start:code_end]
                if indent is not None and self._cuts(before, text[opened[-1]], following, indent):
                    fault = self._unclosed(opened)
                    break
                blanks.append((at, following))
                at = line_start = following
            elif mark != "'":
                if not odd:
                    self._odd_space(Span(self.source, found.start(), at), " ")
                odd = True
                blanks.append(found.span())
        end = min(self._line_end(at), stop)
        pieces, taken = [], start
        for low, high in blanks:
            pieces += [text[taken:low], " " * (high - low)]
            taken = high
        code = "".join([*pieces, text[taken:end]]).rstrip(" \t\r\n")
        fault = fault or self._crowded(start, code, ",")
        return Line(start, start + len(code), code, indent or 0, fault=fault), end

    def _cuts(self, before: str, bracket: str, following: int, indent: int) -> bool:
        """Whether the next line cannot belong inside the brackets that are still open."""
        text = self.source.text
        start = _end(_INDENT, text, following)
        before = before.rstrip()
        outside = len(text[following:start].expandtabs(TAB)) <= indent
        if start == len(text) or text[start] == "#":
            return True
        if before.endswith(":") and text[start] != ")":
            # Only an argument's name may come before a colon, and its value after.
            named = re.search(r"(?:^|[(,])\s*\w+\s*:\Z", before[-200:])
            return not named or bool(_OPENING.match(text, start) or _FIELD.match(text, start))
        if not outside:
            return False
        if bracket == "[" and _FIELD.match(text, start):
            return True
        last = _ENDS_VALUE.search(before[-40:])
        two_values = last and last[0] not in INFIX and _STARTS_VALUE.match(text, start)
        return bool(two_values or _OPENING.match(text, start))

    def _crowded(self, start: int, line: str, separator: str) -> Diagnostic | None:
        """Refuses at once a line that would take long to parse, only to pass a limit then."""
        if line.count(separator) <= max(self.limits.list, DEFAULT_LIMITS.list):
            return None
        words = self.limits.passed("list", "this line lists too many things")
        return Diagnostic(words, Span(self.source, start, start + len(line)), "shorten it")

    def _surplus(self, at: int) -> Diagnostic:
        span = Span(self.source, at, at + 1)
        cure = "leave it out, or add the bracket that it should close"
        return Diagnostic(f"this `{span.text}` closes nothing", span, cure)

    def _unclosed(self, opened: list[int]) -> Diagnostic:
        text = self.source.text
        # A brace that is left open turns the closing quote into an opening one.
        at = next((each for each in reversed(opened) if text[each] == "{"), opened[-1])
        span = Span(self.source, at, at + 1)
        if text[at] == "{":
            quote = text.find('"', at, self._line_end(at))
            if quote > at and text[quote - 1] == "\\":
                span = Span(self.source, quote - 1, quote + 1)
                cure = 'write it plainly, as in `{weapons["stool"]}`'
                return Diagnostic("inside braces a quote needs no backslash", span, cure)
            return Diagnostic(
                "this `{` is never closed",
                span,
                "end the value with `}`, or write `{{` for a plain brace",
            )
        if text[at] != '"':
            cure = f"add the `{CLOSERS[text[at]]}` that ends it"
            return Diagnostic(f"this `{text[at]}` is never closed", span, cure)
        end = self._line_end(at)
        if (curly := text.rfind("”", at, end)) >= 0:
            span = Span(self.source, curly, curly + 1)
            return Diagnostic(CURLY_QUOTES, span, 'write a straight quote: `"`', fix='"')
        return Diagnostic(
            "this text has no closing quote",
            Span(self.source, at, end),
            'end it with `"` on the same line',
        )


def _end(pattern: re.Pattern[str], text: str, start: int, stop: int | None = None) -> int:
    found = pattern.match(text, start, len(text) if stop is None else stop)
    return found.end() if found else start
