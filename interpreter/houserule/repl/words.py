"""Cuts a typed line into words. Quotes and brackets keep a value together."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from houserule.errors import Invalid
from houserule.names import fold

_KEY = re.compile(r"([\w-]+)\s*=\s*(?![\w-]+=)|([\w-]+)=")
_BARE = re.compile(r"[^\s,]*(?:,[^\s,]+)*")
_GAP = re.compile(r"[\s,]*")
_QUOTES = {'"': '"', "'": "'", "“": "”", "„": "“", "‘": "’"}
# No name that people type has more words than this.
LONGEST_NAME = 8


@dataclass(frozen=True)
class Word:
    """`key` is what stood before an `=`. `start` is where it all begins in the line."""

    text: str
    start: int
    key: str | None = None
    quoted: bool = False
    # Whether a comma follows it.
    comma: bool = False

    @property
    def is_plain(self) -> bool:
        return self.key is None and not self.quoted


def split(line: str) -> list[Word]:
    words = []
    at = _end(_GAP, line, 0)
    while at < len(line):
        start, key = at, None
        if found := _KEY.match(line, at):
            key, at = found[1] or found[2], found.end()
        first = line[at : at + 1]
        quoted = first in _QUOTES
        if quoted:
            end = _closing_quote(line, at)
        else:
            end = _closing_bracket(line, at) if first in ("[", "{") else _end(_BARE, line, at)
        text = line[at + 1 : end - 1] if quoted else line[at:end]
        at = _end(_GAP, line, end)
        words.append(Word(text, start, key, quoted, "," in line[end:at]))
    return words


def joined(words: Sequence[Word]) -> str:
    return " ".join(word.text + "," * word.comma for word in words).removesuffix(
        "," * bool(words and words[-1].comma)
    )


def leading(words: Sequence[Word], names: Collection[str]) -> tuple[str, int] | None:
    """The longest of the names that the words begin with, and how many words it takes."""
    known = {fold(name): name for name in reversed(list(names))}
    for count in range(run_of(words), 0, -1):
        text = joined(words[:count])
        if (name := text if text in names else known.get(fold(text))) is not None:
            return name, count
    return None


def run_of(words: Sequence[Word]) -> int:
    """How many of the first words could be one name."""
    if not words or words[0].quoted:
        return len(words[:1])
    rest = words[1:LONGEST_NAME]
    return 1 + next((at for at, word in enumerate(rest) if not word.is_plain), len(rest))


def unquoted(text: str) -> str:
    text = text.strip()
    closing = _QUOTES.get(text[:1])
    is_quoted = closing and len(text) > 1 and text.endswith(closing) and closing not in text[1:-1]
    return text[1:-1] if is_quoted else text


def _end(pattern: re.Pattern[str], line: str, at: int) -> int:
    found = pattern.match(line, at)
    return found.end() if found else at


def _closing_quote(line: str, at: int) -> int:
    """A quote inside a word, such as an apostrophe, closes nothing."""
    closing = _QUOTES[line[at]]
    if found := re.compile(f"{closing}(?=[\\s,]|$)").search(line, at + 1):
        return found.end()
    raise Invalid(f"the quote {line[at]} is never closed", cure=f"add {closing} at its end")


def _closing_bracket(line: str, at: int) -> int:
    depth = 0
    for found in re.finditer(r'"(?:[^"\\]|\\.)*"|[\[\]{}]', line[at:]):
        depth += (found[0] in "[{") - (found[0] in "]}")
        if not depth:
            return at + found.end()
    raise Invalid(f"the bracket `{line[at]}` is never closed")
