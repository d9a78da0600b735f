"""`##` text as the settings make it: `{morale_dc}`, and `{if hurt_again} … {else} … {end}`.

Braces count only where they hold a value that depends on a setting. Any others are the author's
own text, and stay as they were typed.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from houserule.diagnostics import Source, Span
from houserule.errors import Error
from houserule.game.ruleset import Ruleset
from houserule.ir import code, effects
from houserule.ir.program import Query, Setting, Table
from houserule.ir.types import FLAG
from houserule.scenarios.queries import checked

_BRACES = re.compile(r"(\{[^{}]{1,500}\})")
_FOR_AUTHORS = re.compile(r"^For authors:", re.MULTILINE | re.IGNORECASE)
_IF = re.compile(r"\{if\s+(.*)\}", re.DOTALL)


@dataclass
class Reading:
    text: str = ""
    # Those that any part of it depends on, shown or not.
    settings: set[str] = field(default_factory=set)
    # Braces that could not be worked out, each with the reason.
    unread: list[tuple[str, str]] = field(default_factory=list)


class Describer:
    def __init__(self, rules: Ruleset) -> None:
        self._rules = rules
        self._game = rules.start(0)
        self._reads = effects.Reads()
        self._readings: dict[str, Reading] = {}

    def filled(self, doc: str) -> str:
        return self.read(doc).text

    def for_players(self, doc: str) -> str:
        return self.filled(players_part(doc))

    def read(self, doc: str) -> Reading:
        if doc not in self._readings:
            reading = self._readings[doc] = Reading()
            reading.text = "".join(self._shown(doc, reading)).strip()
        return self._readings[doc]

    def settings_in(self, value: code.Expression) -> set[str]:
        return {each.name for each in self._reads(value) if isinstance(each, Setting)}

    def is_settled(self, value: code.Expression) -> bool:
        """Whether settings decide it, before there is any game."""
        return self.is_fixed(value) and bool(self.settings_in(value))

    def is_fixed(self, value: code.Expression) -> bool:
        return all(isinstance(each, Setting | Table) for each in self._reads(value))

    def value(self, value: code.Expression) -> Any:
        return self._game.evaluate(Query(value, {}))

    def _shown(self, doc: str, reading: Reading) -> Iterator[str]:
        # Whether the text counts, for each `{if}` that is open. One with no `{end}` runs on.
        branches: list[bool] = []
        for place, piece in enumerate(_BRACES.split(doc)):
            if branches and piece == "{else}":
                branches[-1] = not branches[-1]
            elif branches and piece == "{end}":
                branches.pop()
            else:
                told = self._worked_out(piece, reading) if place % 2 else piece
                if isinstance(told, bool):
                    branches.append(told)
                elif all(branches):
                    yield told

    def _worked_out(self, braces: str, reading: Reading) -> str | bool:
        """Whether an `{if}` holds, or else the words that the braces stand for."""
        test = _IF.fullmatch(braces)
        text = " ".join((test[1] if test else f'"{braces}"').split())
        span = Span(Source("description", text), 0, len(text))
        found = checked(span, self._rules, {}, FLAG if test else None)
        try:
            if not isinstance(found, Query):
                raise found
            if not self.is_settled(found.expression):
                raise Error("only settings can be shown or tested here")
            reading.settings |= self.settings_in(found.expression)
            value: str | bool = self.value(found.expression)
        except Error as error:
            cure = error.diagnostics[0].cure
            reading.unread.append((braces, error.diagnostics[0].message + f"; {cure}" * bool(cure)))
            return braces
        return value


def players_part(doc: str) -> str:
    """All before a line that begins `For authors:`."""
    return _FOR_AUTHORS.split(doc, maxsplit=1)[0].strip()
