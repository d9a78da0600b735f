"""What a game tells its host. Values are in their JSON form, and entities appear by id."""

from dataclasses import dataclass
from typing import Any, ClassVar, Literal

from houserule.diagnostics import Span


@dataclass(frozen=True)
class Option:
    name: str
    text: str


@dataclass(frozen=True)
class Prompt:
    """A question that the game waits on. `to` is an entity's id, or None for the game master.

    A `choice` takes an option's name. A `value` takes one too if it has options, and otherwise
    text or a number from `low` to `high`. A `roll` takes a total of `dice`, or `{"faces": […]}`.
    """

    kind: Literal["choice", "value", "roll"]
    name: str
    to: str | None
    text: str
    options: tuple[Option, ...] = ()
    default: Any = None
    low: int | None = None
    high: int | None = None
    dice: str | None = None
    secret: bool = False

    def to_json(self) -> dict[str, Any]:
        return _as_json(self)


@dataclass(frozen=True, kw_only=True)
class Output:
    """One thing that happened. `rule` made it: a rule, blow or prompt, or None for the input."""

    kind: ClassVar[str]
    rule: str | None = None
    secret: bool = False

    def to_json(self) -> dict[str, Any]:
        data = {"kind": self.kind, **_as_json(self)}
        data["rule"] = data.pop("rule")
        if data.pop("secret"):
            data["secret"] = True
        return data


@dataclass(frozen=True, kw_only=True)
class EventOutput(Output):
    """An event began. `depth` is 0 for the input, and grows as events and prompts nest."""

    kind = "event"
    name: str
    fields: dict[str, Any]
    depth: int = 0


@dataclass(frozen=True, kw_only=True)
class ThresholdOutput(Output):
    kind = "threshold"
    name: str
    fields: dict[str, Any]
    depth: int


@dataclass(frozen=True, kw_only=True)
class RollOutput(Output):
    """`faces` is None where only a total was given. `total` is before a table roll's `plus`."""

    kind = "roll"
    name: str
    dice: str
    faces: list[int] | None
    total: int
    by: str | None
    form: Literal["total", "each", "on", "among"] = "total"
    table: str | None = None
    plus: int = 0
    # The key of the table's row that it reached, such as `5-8`.
    row: str | None = None


@dataclass(frozen=True, kw_only=True)
class ChangeOutput(Output):
    """A field of an entity changed or, where `entity` is None, a track.

    Where players may know only what was `added` or `taken`, `old` and `new` are None.
    """

    kind = "change"
    entity: str | None
    field: str
    old: Any
    new: Any
    added: Any = None
    taken: Any = None

    def to_json(self) -> dict[str, Any]:
        parts = super().to_json().items()
        return {key: each for key, each in parts if key not in ("added", "taken") or each}


@dataclass(frozen=True, kw_only=True)
class DurationOutput(Output):
    """A change has begun to last, or `ends`. Or an event was `delayed`, or is called off."""

    kind = "duration"
    entity: str | None
    # Both in words, such as `+5 ac` and `the next turn starts for Ann`.
    what: str
    until: str
    delayed: bool = False
    ends: bool = False

    def __str__(self) -> str:
        if self.ends:
            return f"{self.what} {'is called off' if self.delayed else 'wears off'}"
        return f"{self.what}{' waits' * self.delayed} until {self.until}"


@dataclass(frozen=True, kw_only=True)
class PromptOutput(Output):
    kind = "prompt"
    name: str
    to: str | None
    text: str
    options: tuple[Option, ...]


@dataclass(frozen=True, kw_only=True)
class AnswerOutput(Output):
    """`default` is true where nobody chose, and the prompt took its default."""

    kind = "answer"
    name: str
    choice: Any
    by: str | None
    note: str | None = None
    default: bool = False


@dataclass(frozen=True, kw_only=True)
class SayOutput(Output):
    kind = "say"
    text: str


@dataclass(frozen=True, kw_only=True)
class RefusedOutput(Output):
    """A game raises in place of this; a stream, which goes on, reports it with its `line`."""

    kind = "refused"
    text: str
    line: int | None = None


@dataclass(frozen=True)
class Reason:
    """Why play went as it did, in a game started with `explain=True`.

    `span` is that of the declaration, branch or row, and tells it from all others. Where `reached`
    is false, `failed` is the part of the condition that did not hold, and `values` pairs its
    operands' source with their values as text. Only rules and thresholds have such reasons.
    """

    what: Literal["rule", "blow", "threshold", "branch", "row", "option"]
    name: str
    span: Span
    reached: bool = True
    failed: Span | None = None
    values: tuple[tuple[str, str], ...] = ()
    secret: bool = False


def _as_json(record: Any) -> dict[str, Any]:
    data = dict(vars(record))
    if "options" in data:
        data["options"] = [{"name": each.name, "text": each.text} for each in data["options"]]
    return data
