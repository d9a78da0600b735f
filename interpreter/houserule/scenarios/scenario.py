"""A scenario that has been read: its rules are loaded and its expressions are checked.

`opening.open_scenario` makes one. Whether an event fits the rules is found out when it is sent.
"""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from houserule.diagnostics import Diagnostic, Span
from houserule.documents.reading import Document
from houserule.ir.types import Entity
from houserule.names import fold
from houserule.scenarios.plans import Line

if TYPE_CHECKING:
    from houserule.game.ruleset import Ruleset
    from houserule.ir.program import Query


@dataclass(frozen=True)
class Condition:
    """A yes-or-no expression, for `Game.evaluate`."""

    span: Span
    query: "Query"


@dataclass(frozen=True)
class Offer:
    """The options that a prompt must offer, and no others. With none, it must not be asked."""

    prompt: str
    options: tuple[str, ...]
    span: Span


@dataclass(frozen=True)
class Cue:
    """An event as `Game.send` takes it, with its `rolls` and `answers`, and what must hold."""

    event: dict[str, Any]
    document: Document = field(repr=False)
    path: tuple[Any, ...] = ()
    when: Condition | None = None
    expect: tuple[Condition, ...] = ()
    refused: str | None = None
    offered: tuple[Offer, ...] = ()
    # Only on a line of a stream, which is read after the scenario's warnings have been shown.
    warnings: tuple[Diagnostic, ...] = ()

    @property
    def span(self) -> Span:
        return self.span_of()

    def span_of(self, *path: Any, key: bool = False) -> Span:
        """Where a value of the event is written; `Invalid.path` is such a path."""
        return self.document.span(*self.path, *path, key=key)


@dataclass(frozen=True)
class Loop:
    """It has `times`, `until` or both. `until` is tested before each event, also of inner loops."""

    events: tuple["Cue | Loop", ...]
    times: int | None
    until: Condition | None
    span: Span


@dataclass(frozen=True)
class Answer:
    """A `choice` of None is the prompt's default."""

    choice: Any
    note: str | None = None


@dataclass(frozen=True, eq=False)
class Scenario:
    """`cast` holds an `enter` event for each id, and `types` the entity type of every id."""

    rules: "Ruleset"
    title: str | None = None
    seed: int | None = None
    cast: tuple[Cue, ...] = ()
    # Standing answers, by folded prompt name. Read them through `standing`.
    answers: dict[str, Answer | tuple[Answer, ...]] = field(default_factory=dict)
    events: tuple[Cue | Loop, ...] = ()
    types: dict[str, Entity] = field(default_factory=dict)
    warnings: tuple[Diagnostic, ...] = ()
    # As it was written.
    text: str = ""
    plans: tuple[Line, ...] = ()
    # What the cast bring from an earlier game, and where that is written. See `carrying`.
    carried: tuple[str, Span] | None = None

    def standing(self, prompt: str, asked_before: int = 0) -> Answer | None:
        """The answer to try where the event brings none; if it is not on offer, the default.

        One standing answer serves every time. A list has one for each time that the prompt is
        asked within one input event, which `asked_before` counts.
        """
        found = self.answers.get(fold(prompt))
        if isinstance(found, tuple):
            return found[asked_before] if asked_before < len(found) else None
        return found
