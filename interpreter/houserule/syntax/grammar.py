"""Runs grammar/houserule.lark over lines, one at a time, and gives parse trees with positions.

The compiled grammar is shared and never changes; all that a parse changes is in its `Reading`.
"""

import functools
import io
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, Literal

from houserule import bundled, cache
from houserule.errors import Unreadable
from houserule.limits import Limits
from houserule.syntax.layout import Line

if TYPE_CHECKING:
    from lark import Token

Start = Literal["file", "expression", "type"]

_OLDEST_LARK = (1, 3)
_VALUE_TOKENS = {"NAME", "NUMBER", "ORDINAL", "DICE", "WORDING", "PATH", "BUNDLED", "ROW", "MEMBER"}
_LAYOUT_TOKENS = {"_NL", "_INDENT", "_DEDENT"}
# How many parse trees or stack entries one level of an expression can take, with room to spare.
_PARTS_PER_LEVEL = 10
_TOKENS_BETWEEN_CHECKS = 256
_LABEL = re.compile(r"(?!else\b)[a-z]+ *:")


class Part:
    """A parse tree, or one word that has a value. Keywords and signs are apart, in `words`."""

    __slots__ = ("children", "end", "height", "kind", "start", "words")

    kind: str
    children: list[Any]
    words: list[str]
    start: int
    end: int
    height: int

    def __init__(self, kind: str, children: list[Any]) -> None:
        self.kind, self.children, self.words = kind, children, []
        self.start = self.end = self.height = 0
        # Lark splices the children of a rule like `_simple` into its parent.
        if kind[0] == "_":
            return
        self.children = []
        first = True
        for child in children:
            if child is None:
                self.children.append(None)
                continue
            if not isinstance(child, Part):
                if child.type in _LAYOUT_TOKENS:
                    continue
                start, self.end = child.start_pos, child.end_pos
                if child.type in _VALUE_TOKENS:
                    self.children.append(_leaf(child))
                else:
                    self.words.append(child.value)
            else:
                start, self.end = child.start, child.end
                self.height = max(self.height, child.height + 1)
                self.children.append(child)
            if first:
                self.start, first = start, False


def _leaf(token: "Token") -> Part:
    leaf = Part(token.type, [])
    leaf.words = [token.value]
    leaf.start, leaf.end = token.start_pos or 0, token.end_pos or 0
    return leaf


class Stuck(Exception):
    """The grammar cannot go on at index `at` of a line's text."""

    def __init__(self, at: int, too_deep: bool = False) -> None:
        self.at = at
        self.too_deep = too_deep


class Reading:
    """A parse under way. After `Stuck` it is spoilt: carry on from a `fork` made before."""

    def __init__(self, start: Start, limits: Limits) -> None:
        self._start = start
        self._limits = limits
        self._parser = _lark().parse_interactive("", start)
        self.indents = [0]

    def fork(self) -> "Reading":
        """A copy to try lines on. It shares unfinished trees, so neither can give a result."""
        other = Reading.__new__(Reading)
        other._start, other._limits, other.indents = self._start, self._limits, self.indents[:]
        other._parser = self._parser.copy(deepcopy_values=False)
        return other

    def take(self, line: Line) -> "list[Token]":
        """Read a whole line: its indentation, its words and its end."""
        if line.is_row and not line.fault:
            self.mark("ROW", line)
            return []
        self.indent_to(line.indent)
        tokens = self.words(line)
        try:
            self.mark("_NL")
        except Stuck:
            raise Stuck(len(line.text)) from None
        return tokens

    def indent_to(self, indent: int) -> None:
        if indent > self.indents[-1]:
            self.mark("_INDENT")
            self.indents.append(indent)
        while indent < self.indents[-1]:
            self.mark("_DEDENT")
            self.indents.pop()
        if indent != self.indents[-1]:
            raise Stuck(0)

    def words(self, line: Line) -> "list[Token]":
        if line.fault:
            raise Stuck(0)
        state = self._parser.parser_state
        lexer = _lark().parse_interactive(line.text, self._start).lexer_thread
        most = _PARTS_PER_LEVEL * (self._limits.expression_depth + 10)
        floor = len(state.value_stack)
        tokens: list[Token] = []
        taken, kind = 0, line.kind
        is_label = self._start == "file" and _LABEL.match(line.text)
        try:
            for token in lexer.lex(state):
                if token == kind:
                    token.type, kind = "MEMBER", ""
                elif is_label and not tokens:
                    token.type = "NAME"
                start, end = token.start_pos, token.end_pos
                token.start_pos, token.end_pos = line.offset(start), line.offset(end)
                state.feed_token(token)
                tokens.append(token)
                taken = end
                # The exact depth is known only from the finished tree, which could take long.
                if len(tokens) % _TOKENS_BETWEEN_CHECKS == 0:
                    parts = state.value_stack[floor:]
                    if len(parts) > most or any(getattr(p, "height", 0) > most for p in parts):
                        raise Stuck(start, too_deep=True)
        except _library().UnexpectedInput:
            raise Stuck(len(line.text) - len(line.text[taken:].lstrip(" \t\r\n"))) from None
        return tokens

    def mark(self, kind: str, line: Line | None = None) -> None:
        """Give the grammar one of the tokens that layout supplies."""
        start, end, text = (line.start, line.end, line.text) if line else (0, 0, "")
        token = _library().Token(kind, text, start, end_pos=end)
        try:
            self._parser.feed_token(token)
        except _library().UnexpectedInput:
            raise Stuck(0) from None

    def finish(self) -> Part:
        self.indent_to(0)
        try:
            result = self._parser.feed_eof()
        except _library().UnexpectedInput:
            raise Stuck(0) from None
        return result if isinstance(result, Part) else _leaf(result)

    def allows(self, mark: str) -> bool:
        try:
            self.fork().mark(mark)
        except Stuck:
            return False
        return True

    def expected(self) -> set[str]:
        """What could come next: keywords and signs as they are written, the rest by token name."""
        spellings = keywords()
        return {spellings.get(name, name) for name in self._parser.accepts()}


@functools.cache
def keywords() -> dict[str, str]:
    """How each keyword and sign is written, by the name of its token."""
    return {
        terminal.name: terminal.pattern.value
        for terminal in _lark().terminals
        if terminal.pattern.type == "str"
    }


@functools.cache
def pattern(name: str) -> re.Pattern[str]:
    """The grammar's own pattern for a token such as NAME or DICE."""
    return re.compile(_lark().get_terminal(name).pattern.to_regexp())


class _WholeWords:
    """Has the lexer try NAME everywhere. Otherwise `settle` would be read as `set tle`."""

    always_accept = ("NAME",)

    def process(self, stream: "Iterator[Token]") -> "Iterator[Token]":
        return stream


@functools.cache
def _library() -> Any:
    """Lark, which is slow to import, and which another package is known to overwrite."""
    import lark

    version = getattr(lark, "__version__", "0")
    if tuple(map(int, re.findall(r"\d+", version)[:2])) < _OLDEST_LARK:
        raise Unreadable(
            f"rule files need Lark 1.3 or later, but {version} is installed; the `d20` package "
            "brings an old one, called `lark-parser`, that overwrites it",
            cure="run `pip uninstall lark-parser`, then `pip install --force-reinstall lark`",
        )
    return lark


@functools.cache
def _lark() -> Any:
    lark = _library()
    saved = cache.remember(("grammar", lark.__version__), lambda: _saved_parser(lark))
    return lark.Lark.load(io.BytesIO(saved))


def _saved_parser(lark: Any) -> bytes:
    compiled = lark.Lark(
        (bundled.folder("grammar") / "houserule.lark").read_text(encoding="utf-8"),
        parser="lalr",
        start=["file", "expression", "type"],
        postlex=_WholeWords(),
        keep_all_tokens=True,
        tree_class=Part,
    )
    compiled.save(stream := io.BytesIO())
    return stream.getvalue()
