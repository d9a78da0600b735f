"""Everything that houserule raises."""

from collections.abc import Iterable, Sequence
from typing import Any

from houserule.diagnostics import Diagnostic, Span

WITHHELD = "that cannot be done now, for a reason that only the game master may see"


class Error(Exception):
    """The base of every error. `text` is the cause alone; `diagnostics` add place and cure."""

    # Its words could give away something that was rolled, set or said `secretly`.
    secret = False

    def __init__(self, text: str, span: Span | None = None, cure: str = "", code: str = "") -> None:
        super().__init__(text)
        self.text = text
        self.cure, self.code = cure, code
        self.diagnostics: tuple[Diagnostic, ...] = (Diagnostic(text, span, cure, code=code),)

    @classmethod
    def of(cls, diagnostics: Iterable[Diagnostic]) -> "Error":
        """One error that reports several mistakes."""
        found = tuple(diagnostics)
        first = next(each for each in found if each.severity == "error")
        error = cls(first.message, first.span, first.cure, first.code)
        error.diagnostics = found
        return error

    @property
    def players_text(self) -> str:
        """The cause and the cure, unless they could give a secret away."""
        if self.secret:
            return WITHHELD
        return f"{self.text}; {self.cure}" if self.cure else self.text

    def __str__(self) -> str:
        if any(each.span for each in self.diagnostics) or len(self.diagnostics) > 1:
            return "\n\n".join(map(str, self.diagnostics))
        return f"{self.text}; {self.cure}" if self.cure else self.text


class Unreadable(Error):
    """A file, save or journal could not be read or used."""


class CheckFailed(Error):
    """A ruleset has mistakes; `diagnostics` lists them all."""


class Invalid(Error):
    """An event, answer or setting does not fit the ruleset. Nothing has changed."""

    # The keys and list positions that lead to the bad value, from the top of what was given.
    path: tuple[Any, ...] = ()

    def under(self, *keys: Any) -> "Invalid":
        self.path = (*keys, *self.path)
        return self


class Refused(Error):
    """The rules or a limit turned an event down, and it was undone."""

    # The rule, blow or prompt that was running, and the line of it that refused.
    rule: str | None = None
    span: Span | None = None
    # What had happened before it was undone, in a game that explains itself.
    trace: Sequence[Any] = ()
    players_trace: Sequence[Any] = ()
