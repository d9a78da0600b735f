"""A checked ruleset. The checker fills these records in; everything after it only reads them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from houserule.diagnostics import Span
from houserule.dice import Dice
from houserule.ir.code import Block, Expression, Variable
from houserule.ir.types import (
    NUMBER,
    Declared,
    Entity,
    Enum,
    EventView,
    ListOf,
    Record,
    Shape,
    TableOf,
    Type,
    present,
)
from houserule.linker.about import Clock


@dataclass(eq=False, repr=False)
class Field(Declared):
    """A field or a parameter. Rules and the defaults below it read it through `variable`."""

    index: int
    type: Type
    variable: Variable
    # None: it must be given. A field that may be none defaults to that.
    default: Expression | None = None
    # The list that a value from outside is chosen from, by name.
    choices: Expression | None = None
    internal: bool = False
    # A table's column that is text only because its heading gave no type.
    is_untyped: bool = False
    # What an entity is given for it adds to its preset's.
    cumulative: bool = False
    # What reading it gives, if it has modifiers.
    modified: "Modified | None" = None
    # Its default may be none, and it must then be given.
    may_be_needed: bool = False
    # Its first value, for an entity that has just entered without one.
    initial: "Define | None" = None
    # The kind whose members it holds, if any rule hears them start or end.
    heard: "Kind | None" = None

    @property
    def is_needed(self) -> bool:
        """Whether leaving it out can be a mistake."""
        return self.default is None or self.may_be_needed


@dataclass(frozen=True)
class Spelling:
    """A record as one text. If `name` is among the parts, the other fields are that row's."""

    parts: tuple[str | Field, ...]
    fixed: tuple[tuple[Field, object], ...]


@dataclass(eq=False, repr=False)
class Setting(Declared):
    type: Type
    value: Expression


@dataclass(eq=False, repr=False)
class Track(Declared):
    type: Type
    value: Expression
    internal: bool = False


@dataclass(eq=False, repr=False)
class Define(Declared):
    parameters: Shape
    value: Expression


@dataclass(eq=False, repr=False)
class Modified(Define):
    """For an entity: what is stored in that field, and all its modifiers."""

    stored: Field = field(kw_only=True)


@dataclass(eq=False, repr=False)
class Computed(Define):
    """An entry of a kind, for a member and perhaps its holder. `ir.members` makes its `value`."""

    # By key: the value for each member that has one of its own.
    arms: dict[str, Expression] = field(default_factory=dict, kw_only=True)
    fallback: Expression = field(kw_only=True)
    type: Type = field(kw_only=True)


@dataclass(eq=False, repr=False)
class Member(Declared):
    """`key` is its row's `name`, or its value in an enum."""

    key: str
    # Whether an entity holds it, whatever that entity's lists say.
    held_when: Define | None = None


@dataclass(eq=False, repr=False)
class Kind(Declared):
    """Its members are the rows of `table` or, with none, the values of an enum."""

    type: Record | Enum
    holder: Variable
    table: "Table | None" = None
    # The lists in which an entity holds them.
    places: list[Field] = field(default_factory=list)
    members: dict[str, Member] = field(default_factory=dict)
    computed: dict[str, Computed] = field(default_factory=dict)
    # `KIND_starts` and `KIND_ends`, which add to the first list and take from it if it is `heard`.
    starts: "Event | None" = None
    ends: "Event | None" = None


@dataclass(eq=False, repr=False)
class Counter(Track):
    """Grows by `amount` whenever the event ends with `where` true, cancelled or not.

    That is 1 for `times(event where …)`, and the field for `total(event.field where …)`.
    It is not among a program's tracks. Only the odds keep it, so a played game pays nothing.
    """

    event: "Event" = field(kw_only=True)
    where: Expression | None = field(kw_only=True)
    amount: Expression = field(kw_only=True)


@dataclass(frozen=True)
class Duration:
    """`add … until`: a change to a track, or to a field of an entity of that `kind`."""

    place: Field | Track
    kind: Entity | None

    @property
    def event(self) -> "Event | None":
        """The event that takes an item off again, where rules hear of that."""
        return self.place.heard.ends if isinstance(self.place, Field) and self.place.heard else None

    @property
    def is_possible(self) -> bool:
        return present(self.place.type) == NUMBER or isinstance(present(self.place.type), ListOf)


@dataclass(frozen=True)
class Delay:
    """`do … at`: an event that is put off, and the fields that it is given."""

    event: "Event"
    fields: tuple[Field, ...]
    attempt: bool

    @property
    def is_possible(self) -> bool:
        rest = (each for each in self.event.fields.values() if each not in self.fields)
        return all(each.default for each in rest)


@dataclass(frozen=True)
class Moment:
    """The next run of an event with given values in these fields or, if `counted`, the nth."""

    event: "Event"
    fields: tuple[Field, ...]
    counted: bool
    # It comes after `unless`.
    calls_off: bool


@dataclass(eq=False, repr=False)
class Timer(Track):
    """A list with a `record` for each change or event that waits for the first of the `moments`."""

    record: Record = field(kw_only=True)
    action: Duration | Delay = field(kw_only=True)
    moments: Sequence[Moment] = field(kw_only=True)

    @property
    def awaited(self) -> list[Field]:
        """The record's fields that end it, if they hold an entity and it leaves."""
        names = {"owner"}
        for number, moment in enumerate(self.moments, 1):
            names.update(f"{number} {each.name}" for each in moment.fields if not moment.calls_off)
        return [each for name, each in self.record.fields.items() if name in names]

    @property
    def is_hidden(self) -> bool:
        return isinstance(self.action, Duration) and self.action.place.internal


@dataclass(eq=False, repr=False)
class Question(Define):
    """What the odds answer when nothing else is asked. It has no parameters."""

    @property
    def title(self) -> str:
        return " ".join(self.doc.split()) or self.name.replace("_", " ").capitalize()


@dataclass(eq=False, repr=False)
class Situation(Define):
    """What a line of a plan can depend on."""

    @property
    def subject(self) -> Type | None:
        """The type of its one parameter, if it has one."""
        return next((each.type for each in self.parameters.fields.values()), None)

    @property
    def title(self) -> str:
        """A clause that can follow "when"."""
        words = " ".join(self.doc.split()).removesuffix(".") or self.name.replace("_", " ")
        return words[0].lower() + words[1:] if self.doc else words


@dataclass(eq=False, repr=False)
class Plans(Track):
    """A hidden track that is given its value from outside, so no analysis knows what it holds."""


@dataclass(eq=False, repr=False)
class Planning(Declared):
    """What `ir.plans` looks lines up with. Only the search keeps a `survey` of the choices met."""

    lines: Plans
    survey: Plans
    rules_out: Define
    wanted: Define
    # By the kind of entity that situations are about.
    in_force: dict[Type | None, Define] = field(default_factory=dict)


# The lowest and highest total of a range; None is an open end.
Range = tuple[int | None, int | None]


@dataclass(eq=False, repr=False)
class Row:
    """`key` is the first cell, or what an amendment left of it. By name, `ranges` is empty."""

    key: str
    ranges: tuple[Range, ...]
    value: Expression
    span: Span


@dataclass(eq=False, repr=False)
class Table(Declared):
    row: Record
    key: Literal["dice", "number", "name"]
    dice: Dice | None = None
    rows: tuple[Row, ...] = ()
    # By name: each key as it is written, by its folded form.
    keys: dict[str, str] = field(default_factory=dict)

    @property
    def type(self) -> TableOf:
        return TableOf(self.row, self.key)


@dataclass(eq=False, repr=False)
class Rule(Declared):
    phase: Literal["before", "on", "after"]
    when: Expression | None
    body: Block
    # Tested before `when`, and not told of: whose rule it is, and its step's own `when`.
    guard: Expression | None = None
    # It cannot run unless this member is in play.
    member: Member | None = None
    # No author wrote it.
    implied: bool = False
    # Its body is one loop over its member's holders, around one branch that has its `when`.
    for_holders: bool = False


@dataclass(eq=False, repr=False)
class Step(Rule):
    """Marks a step's place among an event's rules. Its `guard` is its `when`."""

    rules: list[Rule] = field(default_factory=list)


@dataclass(eq=False, repr=False)
class Blow(Declared):
    body: Block


@dataclass(eq=False, repr=False)
class Threshold(Declared):
    """Raises `event`, with a copy of the fields of the event that it watches.

    `fixed` is worked out before the `on` rules, and `value` reads those variables in place of the
    event's fields. For `target.grit` there is one, holding `target`. Those that hold entities are
    the subject: when a nested run of the watched event ends with a crossing of its own that still
    stands, the runs around it do not raise this threshold for that subject, though it still counts
    there for an `unless`.
    """

    event: "Event"
    fixed: tuple[tuple[Variable, Expression], ...]
    value: Expression
    direction: Literal["falls", "rises"]
    level: Expression
    when: Expression | None
    unless: list["Threshold"] = field(default_factory=list)


@dataclass(eq=False, repr=False)
class Event(Declared):
    """An event with blows has a field called `blow`. Each list is in running order."""

    view: EventView
    kind: Literal["input", "internal", "threshold", "built in"]
    blows: dict[str, Blow] = field(default_factory=dict)
    rules: list[Rule] = field(default_factory=list)
    thresholds: list[Threshold] = field(default_factory=list)
    timers: list[Timer] = field(default_factory=list)
    # The rules that authors wrote, with each step in place of those that hook it.
    outline: list[Rule] = field(default_factory=list)
    # For `skip to`: the event whose timers this one counts down, by its last field.
    skips: "Event | None" = None
    skips_only: Field | None = None

    @property
    def fields(self) -> dict[str, Field]:
        return self.view.fields

    @property
    def reading_order(self) -> list[Field]:
        """Each field after all that its default can read: the blow first, then from the top."""
        fields = list(self.fields.values())
        return [fields[-1], *fields[:-1]] if self.blows else fields


@dataclass(eq=False, repr=False)
class Option(Declared):
    text: Expression
    when: Expression | None
    body: Block
    default: bool


@dataclass(eq=False, repr=False)
class Answer:
    """`choices` is set for every enum, entity, row and flag, and wherever `in` was written.

    The prompt is skipped if there are no choices, or if `low` is above `high`. A default that is
    not on offer gives way to the first choice, or to the nearest number in range.
    """

    variable: Variable
    low: Expression | None
    high: Expression | None
    choices: Expression | None
    default: Expression | None
    body: Block


@dataclass(eq=False, repr=False)
class Prompt(Declared):
    parameters: Shape
    note: Variable
    text: Expression
    to: Expression | None = None
    options: tuple[Option, ...] = ()
    answer: Answer | None = None
    # Only a plan can answer it. Without one that does, it is skipped.
    internal: bool = False

    @property
    def asks_for_entity(self) -> bool:
        return self.answer is not None and isinstance(self.answer.variable.type, Entity)

    @property
    def fields(self) -> dict[str, Field]:
        return self.parameters.fields


@dataclass(frozen=True, eq=False)
class Function:
    """An event or a prompt, lowered. `result` is worked out at the end, or at a `Cancel`.

    An event gives its final fields. A prompt gives the answer, or none if it was skipped.
    """

    owner: Event | Prompt
    parameters: Shape
    body: Block
    result: Expression


# New names by old. They are grouped by a keyword, such as "track", or by what has them: a shape
# its fields, an enum its values, a prompt its options, or `(record, "rows")`. None drops a name.
Renames = dict[object, dict[str, str | None]]


@dataclass(eq=False, repr=False)
class Migration:
    """Brings an older save up to date: its `renames` are made, and then its `event` is run."""

    title: str
    ruleset: str
    event: Event
    renames: Renames
    # What only it declares. Fields, tracks and settings are dropped once the event has run.
    own: Renames
    # What its rules set.
    fills: set[Field | Track]


class Private(NamedTuple):
    """What the manifests keep from players: these `fields` of an entity that is no `player`."""

    entity: Entity
    player: Field
    fields: frozenset[Field]
    # The names of its rolls whose totals they are told all the same.
    tells: frozenset[str]


@dataclass(eq=False, repr=False)
class Program:
    """Every declaration in force, by name, in declared order. `events` includes the thresholds."""

    settings: dict[str, Setting] = field(default_factory=dict)
    tracks: dict[str, Track] = field(default_factory=dict)
    enums: dict[str, Enum] = field(default_factory=dict)
    records: dict[str, Record] = field(default_factory=dict)
    entities: dict[str, Entity] = field(default_factory=dict)
    tables: dict[str, Table] = field(default_factory=dict)
    defines: dict[str, Define] = field(default_factory=dict)
    events: dict[str, Event] = field(default_factory=dict)
    prompts: dict[str, Prompt] = field(default_factory=dict)
    questions: dict[str, Question] = field(default_factory=dict)
    kinds: dict[str, Kind] = field(default_factory=dict)
    situations: dict[str, Situation] = field(default_factory=dict)
    planning: Planning = field(init=False)
    # Settings, tables and tracks, each after those that its value reads.
    start_up: list[Setting | Table | Track] = field(default_factory=list)
    # The event that runs once an entity has entered or left, if anything listens: by verb and kind.
    heard: dict[tuple[str, Entity], Event] = field(default_factory=dict)
    renames: Renames = field(default_factory=dict)
    # Oldest first, and only in a program that was linked with them.
    migrations: list[Migration] = field(default_factory=list)
    private: Private | None = None
    clock: Clock | None = None

    @property
    def owners(self) -> list[Event | Prompt]:
        """All that has statements of its own."""
        return [*self.events.values(), *self.prompts.values()]

    @property
    def inputs(self) -> dict[str, Event]:
        """The declared events that can be sent from outside."""
        return {name: event for name, event in self.events.items() if event.kind == "input"}


@dataclass(frozen=True, eq=False)
class Query:
    """A scenario's expression, and the id that each of its variables stands for."""

    expression: Expression
    cast: dict[Variable, str]
