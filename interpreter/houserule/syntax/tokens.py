"""What each word of a rule file is, for colouring. It never fails, however broken the file.

As in the grammar, a word is a keyword only where one could stand: in `set to to plus`, only `set`
and the second `to` are.
"""

import re
from collections.abc import Iterator
from typing import Literal

from houserule.diagnostics import Source, Span
from houserule.syntax.layout import MEMBER_HEAD, TAB
from houserule.syntax.words import CLAUSES, DECLARATIONS, INFIX, KINDS, STATEMENTS

Kind = Literal[
    "keyword", "declaration", "type", "field", "name", "constant", "number", "dice", "text",
    "escape", "operator", "punctuation", "heading", "cell", "comment", "doc", "unknown",
]  # fmt: skip
_Token = tuple[int, int, Kind]

_LETTER = r"[\w\u0300-\u167f\u1681-\u1fff\u200c\u200d\u3099\u309a]"
_CODE = re.compile(
    r"(?P<comment>#.*)"
    r"|(?P<dice>(?:\d+[dD][\d%fF]|[dD](?:\d+|%|F)(?>(?:(?:[kd][hl]|r[or]|min|max|cs)\d*)*)(?!\w))"
    r"(?>(?:\w|!|(?<=[a-z!])[<>=]=?(?=\d))*))"
    rf"|(?P<number>\d+(?:(?:st|nd|rd|th)\b)?)|(?P<name>[^\W\d]{_LETTER}*)"
    r"|(?P<operator>[<>]=|[-+*/<>=])|(?P<punctuation>[][(),.:])|(?P<unknown>\S)"
)
# What follows `extends`, where a name may hold hyphens and begin like a number or like dice.
_BASE = re.compile(r"\s*(?P<base>\w[\w-]*)")
_WORDING = re.compile(r'(?P<escape>\\.?|\{\{|\}\})|(?P<text>[^"{}\\]+|["}])|(?P<brace>\{)')
_IN_ROW = re.compile(r"\||(?:[^|\\\s]|\\.?)(?>(?:[^|\\]++|\\.?)*)")
_SEPARATOR = re.compile(r"[\s|:-]+")
_COLON = re.compile(r"\s*:")
_SPACED_WORD = re.compile(r"\s+\w")
_OPENING = re.compile(rf"(?:{'|'.join(sorted(KINDS))})\s+\w+\s*[:(=]|rule\s+\w+\s+\w+\s")
_OPENERS = DECLARATIONS | STATEMENTS | {"if", "else", "for"}
_PREFIXES = {"replace", "amend", "internal", "private", "cumulative", "default"}
_PHASES = {"before", "on", "after"}
_MEMBER_OPENERS = _PHASES | {"field", "held"}
_UNCOMMENTED = re.compile(r'[^"#]*+(?:"[^"]*+"[^"#]*+)*')
_COMPUTED = re.compile(r"\s*\(\s*\w+\s*\)\s*:")
_CONSTANTS = {"yes", "no", "none", "this"}
# Keywords that may come straight after another, where any other word would be a name.
_PAIRS = {
    ("else", "if"), ("not", "in"), ("ahead", "of"), ("list", "of"), ("falls", "to"),
    ("rises", "to"), ("times", "while"), ("secretly", "as"), ("number", "from"), ("name", "from"),
    ("secretly", "if"), ("secretly", "at"), ("secretly", "until"), ("able", "as"), ("able", "at"),
    ("able", "secretly"), ("held", "when"), ("skip", "to"),
}  # fmt: skip


def classify(source: Source) -> Iterator[tuple[Span, Kind]]:
    """All that is not white space, in order. No span overlaps another, or crosses a line break."""
    depth, in_table = 0, False
    # For each line that those to come may be under: its indentation, and whether it opens a member.
    heads: list[tuple[int, bool]] = []
    for start, line in zip(source.line_starts, source.text.split("\n"), strict=True):
        code = line.lstrip()
        if code.startswith("|"):
            tokens = _row(line, "cell" if in_table else "heading")
            depth, in_table = 0, True
        else:
            depth = 0 if _OPENING.match(line) else depth
            in_member, kind_at = (False, None) if depth else _placed(line, heads)
            reader = _LineReader(line, depth, in_member, kind_at)
            tokens = iter(list(reader.tokens()))
            depth = reader.depth
            in_table = in_table and code[:1] in "#"
        for low, high, kind in tokens:
            yield Span(source, start + low, start + high), kind


def _placed(line: str, heads: list[tuple[int, bool]]) -> tuple[bool, int | None]:
    """Whether the line is directly under a member's head; if it is one, where its kind ends."""
    margin = len(line) - len(line.lstrip())
    found = _UNCOMMENTED.match(line, margin)
    if not (found and (code := found[0].rstrip())):
        return False, None
    indent = len(line[:margin].expandtabs(TAB))
    while heads and heads[-1][0] >= indent:
        heads.pop()
    in_member = bool(heads) and heads[-1][1]
    head = MEMBER_HEAD.match(code) if not indent or (in_member and code.endswith(":")) else None
    heads.append((indent, bool(head)))
    return in_member, margin + head.end("kind") if head else None


def _row(line: str, kind: Kind) -> Iterator[_Token]:
    is_separator = "--" in line and _SEPARATOR.fullmatch(line)
    for found in _IN_ROW.finditer(line):
        end = found.start() + len(found[0].rstrip())
        yield found.start(), end, "punctuation" if is_separator or found[0] == "|" else kind


class _LineReader:
    """`depth` counts the brackets that are open, including those of earlier lines."""

    def __init__(self, line: str, depth: int, in_member: bool, kind_at: int | None) -> None:
        self.depth = depth
        self._line, self._in_member, self._kind_at = line, in_member, kind_at
        self._continues = depth > 0
        # The line's keywords and signs so far, and what came last.
        self._seen: set[str] = set()
        self._last, self._last_kind = "", "name" if depth else ""
        self._at_start = not depth
        self._in_type = False

    def tokens(self) -> Iterator[_Token]:
        nesting: list[str] = []
        at = 0
        while True:
            in_text = nesting[-1:] == ['"']
            if not nesting and self._has("extends") and (base := _BASE.match(self._line, at)):
                at, self._last, self._last_kind = base.end(), base["base"], "name"
                yield base.start("base"), at, "name"
                continue
            found = (_WORDING if in_text else _CODE).search(self._line, at)
            if found is None:
                return
            word, at = found[0], found.end()
            kind: Kind
            if word == '"':
                nesting.pop() if in_text else nesting.append(word)
                kind = "text"
            elif nesting and word == ("{" if in_text else "}"):
                nesting.append(word) if in_text else nesting.pop()
                kind = "escape"
            elif in_text:
                kind = "escape" if found["escape"] else "text"
            else:
                kind = self._code(found, in_braces=bool(nesting))
            yield found.start(), at, kind
            if kind in ("keyword", "operator", "punctuation"):
                self._seen.add(word)
            self._last, self._last_kind = word, kind

    def _code(self, found: re.Match[str], in_braces: bool) -> Kind:
        word = found[0]
        if found["comment"]:
            is_doc = not self._last and word.startswith("##") and not word.startswith("###")
            return "doc" if is_doc else "comment"
        at_start, self._at_start = self._at_start, False
        if found["name"]:
            return self._word(word, found.end(), at_start)
        if not in_braces:
            self.depth = max(0, self.depth + (word in "([") - (word in ")]"))
        self._in_type = self._colon_opens_type() if word == ":" else self._in_type and word in "()"
        is_value = self._has("threshold") or (self._in_member and not self._seen)
        self._at_start = word == ":" and not (self.depth or self._in_type or is_value)
        kinds: tuple[Kind, ...] = ("dice", "number", "operator", "punctuation")
        return next((kind for kind in kinds if found[kind]), "unknown")

    def _has(self, *words: str) -> bool:
        return not self._seen.isdisjoint(words)

    def _colon_opens_type(self) -> bool:
        if self.depth:
            return self._has("define", "prompt", "kind") and not self._has(")", "=")
        if self._kind_at or self._has(*_PHASES, "kind") or (self._in_member and not self._seen):
            return False
        is_computed = self._last == ")" and self._seen <= {"(", ")", "replace"}
        declares = self._last_kind in ("field", "declaration") and not self._has("enum")
        declares = declares or is_computed
        return declares and not self._has("option", "record", "entity", "event", "prompt")

    def _word(self, word: str, end: int, at_start: bool) -> Kind:
        last, after_keyword = self._last, self._last_kind == "keyword"
        before_colon = bool(_COLON.match(self._line, end))
        if last == "." or (self._has("enum") and self._has(":")):
            return "field" if last == "." else "constant"
        if (
            before_colon
            and word != "else"
            and (at_start or last in ("(", ",") or (self._continues and not last))
        ):
            return "field"
        if self._kind_at and end >= self._kind_at:
            return "keyword" if end == self._kind_at else "declaration"
        if at_start and self._in_member and word in _MEMBER_OPENERS:
            return "keyword"
        if at_start and word not in _OPENERS and _COMPUTED.match(self._line, end):
            return "field"
        if at_start and (word in _OPENERS or word in _PREFIXES):
            self._at_start = word in _PREFIXES or (word == "remove" and self._removes(end))
            return "keyword"
        if after_keyword and (last, word) in _PAIRS:
            return "keyword"
        if after_keyword and (last in KINDS or last in ("option", "answer", "field")):
            return "declaration"
        if self._is_clause_word(word, end):
            return "keyword"
        if word in _CONSTANTS:
            return "constant"
        after_value = self._last_kind not in ("keyword", "operator", "punctuation", "escape", "")
        if after_value or last in (")", "]"):
            self._in_type = word == "of" or (self._in_type and word == "or")
            self._in_type &= not self._has("rule")
            return "keyword" if word in CLAUSES or word in INFIX else "name"
        if self._in_type:
            return "keyword" if word == "list" and _SPACED_WORD.match(self._line, end) else "type"
        opens_value = word in ("not", "every") or (
            word == "each" and last == "=" and self._has("roll")
        )
        is_key = last == "by" and word in ("name", "number") and self._has("table")
        return "keyword" if opens_value or is_key else "name"

    def _is_clause_word(self, word: str, end: int) -> bool:
        """Whether it is a keyword that only one clause has."""
        last, after_keyword = self._last, self._last_kind == "keyword"
        match word:
            case "d" | "th":
                return last == ")" or self._last_kind == "number"
            case "lowest" | "highest":
                sorts = self._has("for") or self._continues
                return after_keyword and last in ("by", "then") and sorts
            case "able":
                return after_keyword and last == "if" and self._has("do") and not self.depth
            case "next" | "the":
                leads = after_keyword and not self.depth and self._line[end : end + 1] == " "
                return leads and self._has("until", "at", "skip")
        return False

    def _removes(self, end: int) -> bool:
        """Whether `remove` takes away a declaration or an option, and not an item of a list."""
        return " from " not in self._line[end : end + 200]
