"""Reads dice as people type them. The whole text is read, or it is refused with what to write."""

import re
from functools import lru_cache

from houserule.dice.modifiers import Modifiers
from houserule.dice.terms import (
    DIGIT_DICE,
    FUDGE,
    Die,
    Group,
    Keep,
    Pool,
    Product,
    Term,
    added,
    arithmetic,
    children,
    notation,
    resized,
)
from houserule.dice.values import Dice, checked, too_many_terms
from houserule.errors import Invalid
from houserule.limits import DEFAULT_LIMITS, Limits

_SIGNS = {
    **dict.fromkeys("−–—‐‑‒－", "-"),
    **dict.fromkeys("×✕✖⨯∗·⋅", "*"),
    **dict.fromkeys("\u200b\ufeff\u2060", " "),
    "÷": "/",
    "＋": "+",
    "≥": ">=",
    "≤": "<=",
}
_PLAIN_SIGNS = str.maketrans(_SIGNS)
_NUMBER = re.compile(r"\s*([0-9]+)")
_DIE = re.compile(r"\s*d\s*([0-9]+|%|f)")
_TAGS = re.compile(r"(?:\s*\[[^\[\]]*\])*")
_FUNCTION = re.compile(r"\s*(floor|ceil|min|max)\s*\(")
_SPACE = re.compile(r"\s*")
# Other rollers' modifiers, and words for what is done to dice. As a tag, either would do nothing.
_MEANS_SOMETHING = re.compile(
    r"^[a-z]{1,2}(?![a-z])|\b(?:explod|re-?roll|keep|drop|high|low|best|worst|twice|times|doubl"
    r"|hal[fv]|plus|minus|per\b|each|m(?:ax|in)|crit|uniq|sort|compound|penetrat|(?:dis)?adv)"
)
_CLOSERS = {"(": ")", "{": "}", "[[": "]]"}
_EXAMPLE = "write dice like `2d6+3`"
_LONGEST_QUOTED = 60


@lru_cache(256)
def parse(text: str, limits: Limits = DEFAULT_LIMITS) -> Dice:
    """Dice from a cell, a data file or the command line."""
    parser = _Parser(text, limits)
    try:
        term = parser.sum()
        parser.finish()
        return checked(term, limits)
    except RecursionError:
        raise too_many_terms(limits) from None


def parse_word(text: str, limits: Limits = DEFAULT_LIMITS) -> Dice:
    """One dice term of rule code, such as `2d20kl1`: no spaces, tags or other rollers' words."""
    parser = _Parser(text, limits)
    digits = parser.match(_NUMBER)
    term = parser.pool(parser.number(digits[1]) if digits else 1)
    if term is None:
        raise Invalid(f"{_quoted(text)} is not dice", cure="write dice like `2d6` or `2d20kh1`")
    parser.finish()
    if parser.foreign or len(text.split()) > 1:
        raise Invalid(
            f"rule code does not spell dice as {_quoted(text)}", cure=f"write `{notation(term)}`"
        )
    return checked(term, limits)


class _Parser:
    def __init__(self, text: str, limits: Limits) -> None:
        if len(text) > limits.text:
            raise Invalid(limits.passed("text", "these dice are too long to read"))
        self.text = text.translate(_PLAIN_SIGNS).lower().strip()
        self.limits = limits
        self.position = 0
        self.depth = 0
        self.terms = 0
        self.foreign = False

    def match(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self.text, self.position):
            self.position = found.end()
        return found

    def take(self, *signs: str) -> str | None:
        self.match(_SPACE)
        for sign in signs:
            if self.text.startswith(sign, self.position):
                self.position += len(sign)
                return sign
        return None

    def sum(self) -> Term:
        parts = [(1, self.product())]
        while sign := self.take("+", "-"):
            parts.append((1 if sign == "+" else -1, self.product()))
        return added(parts)

    def product(self) -> Term:
        term = self.signed()
        # An `x` straight after a die never gets here: there it may mean "explode".
        while sign := self.take("*", "x", "//", "/"):
            term = arithmetic("/" if "/" in sign else "*", term, self.signed())
        return term

    def signed(self) -> Term:
        sign = self.take("+", "-")
        term = self.atom()
        self.match(_TAGS)
        return added([(-1, term)]) if sign == "-" else term

    def atom(self) -> Term:
        if function := self.match(_FUNCTION):
            return self.call(function[1], self.members("("))
        if opener := self.take(*_CLOSERS):
            return self.bracketed(self.members(opener), opener)
        self.terms += 1
        if self.terms > max(1, self.limits.expression_depth):
            raise too_many_terms(self.limits)
        digits = self.match(_NUMBER)
        number = self.number(digits[1]) if digits else 1
        if (pool := self.pool(number)) is not None:
            return pool
        if digits:
            return number
        if not self.text:
            raise Invalid("there are no dice here", cure=_EXAMPLE)
        if self.position == len(self.text):
            raise Invalid(f"{_quoted(self.text)} stops short", cure="end it with dice or a number")
        raise self.stray()

    def members(self, opener: str) -> list[Term]:
        self.depth += 1
        if self.depth > self.limits.expression_depth:
            raise Invalid(self.limits.passed("expression_depth", "these dice nest too deeply"))
        members = [self.sum()]
        while self.take(","):
            members.append(self.sum())
        closer = _CLOSERS[opener]
        if not self.take(closer):
            self.finish()
            raise Invalid(f"{_quoted(self.text)} leaves a `{opener}` open", cure=f"add `{closer}`")
        self.depth -= 1
        return members

    def bracketed(self, members: list[Term], opener: str) -> Term:
        if len(members) == 1 and opener != "{" and (pool := self.pool(members[0])) is not None:
            return pool
        modifiers = Modifiers(self.text, self.position, self.number)
        keep = modifiers.on_group(len(members))
        self.position = modifiers.end
        if keep is None and (len(members) == 1 or opener == "{"):
            return added([(1, member) for member in members])
        if keep is None or len(members) == 1:
            raise Invalid(
                f"{_quoted(self.text)} needs several totals to choose from, and a choice",
                cure="write it as in `{1d8,1d6}kh1`, or keep dice of one kind: `4d6kh3`",
            )
        return Group(tuple(members), keep)

    def call(self, name: str, members: list[Term]) -> Term:
        if name in ("min", "max"):
            if len(members) == 1:
                raise Invalid(f"`{name}` needs two totals", cure=f"write `{name}(1d4-1, 1)`")
            return Group(tuple(members), Keep("k", 1, 0) if name == "min" else Keep("k", 0, 1))
        # Rollers with these functions keep fractions until then; one last division is the same.
        match members:
            case [Product("/", left, int(by))] if by > 0 and not _divides(left):
                return arithmetic("/", added([(1, left), (1, (by - 1) * (name == "ceil"))]), by)
        raise Invalid(
            f"`{name}` is read only round dice that are divided by a number",
            cure=f"write it as in `{name}(8d6/2)`; `/` by itself rounds down",
        )

    def pool(self, number: Term) -> Term | None:
        leads = self.terms <= 1 and not self.depth
        found = self.match(_DIE)
        if found is None:
            return None
        pool = Pool(number if isinstance(number, int) else 1, self.die(found[1]))
        modifiers = Modifiers(self.text, self.position, self.number)
        modifiers.uncounted = not isinstance(number, int)
        pool = modifiers.on_pool(pool, leads)
        self.position = modifiers.end
        self.foreign |= modifiers.foreign
        return resized(pool, number)

    def die(self, word: str) -> Die:
        if word == "f":
            return FUDGE
        sides = 100 if word == "%" else self.number(word)
        if sides == 0:
            cure = "write `d100`" if word == "00" else "a die has at least one"
            raise Invalid(f"a `d{word[:_LONGEST_QUOTED]}` has no sides", cure=cure)
        return DIGIT_DICE.get(sides) or Die(sides)

    def number(self, digits: str) -> int:
        digits = digits.lstrip("0") or "0"
        # Length first: Python refuses to convert thousands of digits.
        if len(digits) > len(str(self.limits.number)) or int(digits) > self.limits.number:
            raise Invalid(self.limits.passed("number", f"{_quoted(digits)} is too large"))
        return int(digits)

    def finish(self) -> None:
        self.match(_SPACE)
        if self.position < len(self.text):
            raise self.stray()

    def stray(self) -> Invalid:
        """The error for text that is no part of any dice."""
        text, start = self.text, self.position
        # A word may begin like a modifier, as `physical` does.
        while start and text[start].isalpha() and text[start - 1].isalpha():
            start -= 1
        read, rest = text[:start].rstrip(), text[start:]
        if not read:
            return Invalid(f"{_quoted(text)} is not dice", cure=_EXAMPLE)
        if re.match(r"[.,][0-9]", rest):
            cure = "use whole numbers with no separators; for a half, write `/2`"
        elif re.fullmatch(r"d\s*(?:[-+*/(].*)?", rest):
            cure = "say how many sides the die has, as in `2d6`"
        elif re.match(r"[0-9(]|d[0-9]", rest) and read[-1] not in "+-*/(":
            cure = "put `+`, `-`, `*` or `/` between them"
        elif re.fullmatch(r"(dis)?adv(antage)?", rest):
            cure = (
                f"roll the die twice and keep one, as in `2d20k{'l' if rest[0] == 'd' else 'h'}1`"
            )
        elif _MEANS_SOMETHING.search(rest):
            cure = "dice can reroll, explode, keep and count (`ro`, `!`, `kh`, `cs`), but not this"
        elif rest.replace(" ", "").isalpha() and read[-1] not in "+-*/(":
            cure = f"if it is only a label, make it a tag: {_quoted(f'{read} [{rest}]')}"
        else:
            cure = _EXAMPLE
        return Invalid(f"{_quoted(rest)} cannot be read as dice after {_quoted(read)}", cure=cure)


def _divides(term: Term) -> bool:
    here = isinstance(term, Product) and term.operator == "/"
    return here or any(map(_divides, children(term)))


def _quoted(text: str) -> str:
    return f"`{text[:_LONGEST_QUOTED]}…`" if len(text) > _LONGEST_QUOTED else f"`{text}`"
