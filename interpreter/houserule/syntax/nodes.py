"""The AST: a rule file as written, with the position of every part.

Two nodes are equal when they mean the same, wherever they stand and however they are documented.
"""

from collections.abc import Iterator
from dataclasses import field
from typing import Literal, assert_never

from houserule.diagnostics import Span
from houserule.immutable import node

# Marks a part that the exported AST leaves out unless it is written.
_SPARSE = {"sparse": True}


@node
class Node:
    span: Span = field(compare=False, repr=False, kw_only=True)


@node
class Documented(Node):
    """Something that `##` lines can describe."""

    doc: str = field(default="", compare=False, repr=False, kw_only=True, metadata=_SPARSE)


@node
class Name(Node):
    """A word, in Unicode's composed form. As an expression, a value that is looked up."""

    text: str


# Types


@node
class ListOf(Node):
    item: "Type"


@node
class OrNone(Node):
    """`list of T or none` is a list that may be none; write `list of (T or none)` for the other."""

    type: "Type"


Type = Name | ListOf | OrNone


# Expressions


@node
class Constant(Node):
    """A number, `yes`, `no` or `none`."""

    value: int | bool | None


@node
class Text(Node):
    """Plain pieces, with their escapes resolved, and the expressions written in braces."""

    parts: tuple["str | Expression", ...]


@node
class Dice(Node):
    """One dice word such as `2d20kl1`. In `(n)d6`, `count` is `n` and `notation` is `d6`.

    In `(n)d(m)`, `sides` is `m` and `notation` is `d`.
    """

    notation: str
    count: "Expression | None" = None
    sides: "Expression | None" = None


@node
class This(Node):
    pass


@node
class Every(Node):
    entity: Name


@node
class List(Node):
    items: tuple["Expression", ...]


@node
class SortKey(Node):
    """`lowest value` or `highest value`, after `by` or `then`."""

    first: Literal["lowest", "highest"]
    value: "Expression"


@node
class Comprehension(Node):
    """`[item for variable in source where condition by lowest key]`."""

    item: "Expression"
    variable: Name
    source: "Expression"
    where: "Expression | None"
    order: tuple[SortKey, ...] = field(default=(), metadata=_SPARSE)


@node
class FieldOf(Node):
    owner: "Expression"
    name: Name


@node
class EntryOf(Node):
    """`member.name(holder)`: an entry that is worked out for whoever holds the member."""

    member: "Expression"
    name: Name
    holder: "Expression"


@node
class ItemOf(Node):
    owner: "Expression"
    index: "Expression"


@node
class Argument(Node):
    """`name: value`, or a value alone. The checker decides what a bare name stands for."""

    name: Name | None
    value: "Expression"


@node
class Call(Node):
    """A function, a define or a record's constructor."""

    name: Name
    arguments: tuple[Argument, ...]


@node
class Times(Node):
    """`times(event where condition)`. Without a `where` it is a `Call`."""

    event: Name
    where: "Expression"


@node
class Total(Node):
    """`total(event.field where condition)`. Without a `where` it is a `Call`."""

    value: "Expression"
    where: "Expression"


@node
class With(Node):
    record: "Expression"
    arguments: tuple[Argument, ...]


@node
class Unary(Node):
    operator: Literal["-", "not"]
    operand: "Expression"


Operator = Literal[
    "+", "-", "*", "/", "is", "is not", "<", "<=", ">", ">=", "in", "not in", "and", "or",
    "otherwise",
]  # fmt: skip


@node
class Binary(Node):
    operator: Operator
    left: "Expression"
    right: "Expression"


@node
class Conditional(Node):
    """`then if condition else otherwise`."""

    then: "Expression"
    condition: "Expression"
    otherwise: "Expression"


Expression = (
    Name | Constant | Text | Dice | This | Every | List | Comprehension | FieldOf | ItemOf | Call
    | EntryOf | Times | Total | With | Unary | Binary | Conditional
)  # fmt: skip


# Statements


@node
class Let(Node):
    name: Name
    value: Expression


@node
class Moment(Node):
    """The next event with these field values, or with a `count` the nth."""

    event: Name
    arguments: tuple[Argument, ...]
    count: Expression | None


@node
class Change(Node):
    """`set place to value`, `add value to place`, `subtract` or `remove value from place`."""

    verb: Literal["set", "add", "subtract", "remove"]
    place: Expression
    value: Expression
    secretly: bool
    until: tuple[Moment, ...] = field(default=(), metadata=_SPARSE)


@node
class Roll(Node):
    """`roll x = DICE`, `roll x = each DICE`, `roll x on TABLE [plus N]` or `roll x among LIST`."""

    name: Name
    form: Literal["total", "each", "on", "among"]
    source: Expression
    plus: Expression | None
    by: Expression | None
    secretly: bool


@node
class Do(Node):
    """With `at`, it happens at the first of those moments, `unless` one of these comes sooner."""

    event: Name
    arguments: tuple[Argument, ...]
    secretly: bool
    result: Name | None
    if_able: bool = field(default=False, metadata=_SPARSE)
    at: tuple[Moment, ...] = field(default=(), metadata=_SPARSE)
    unless: tuple[Moment, ...] = field(default=(), metadata=_SPARSE)


@node
class Ask(Node):
    prompt: Name
    arguments: tuple[Argument, ...]
    secretly: bool
    result: Name | None


@node
class Skip(Node):
    """Durations run as if these moments had come: all, or only those on an entity's field."""

    moments: tuple[Moment, ...]
    entity: Name | None = None
    field: Name | None = None


@node
class Say(Node):
    text: Expression
    secretly: bool


@node
class Require(Node):
    condition: Expression
    text: Expression


@node
class Stop(Node):
    pass


@node
class Cancel(Node):
    pass


@node
class Branch(Node):
    """An `if`, an `else if`, or with no condition the `else`. Its span starts at that keyword."""

    condition: Expression | None
    body: "Block"


@node
class If(Node):
    branches: tuple[Branch, ...]


@node
class For(Node):
    variable: Name
    source: Expression
    where: Expression | None
    body: "Block"
    order: tuple[SortKey, ...] = field(default=(), metadata=_SPARSE)


@node
class Repeat(Node):
    times: Expression
    condition: Expression | None
    body: "Block"


@node
class BrokenStatement(Node):
    """Lines whose syntax error has been reported, and the locals that they seem to introduce."""

    names: tuple[Name, ...]


Statement = (
    Let | Change | Roll | Do | Ask | Skip | Say | Require | Stop | Cancel | If | For | Repeat
    | BrokenStatement
)  # fmt: skip
Block = tuple[Statement, ...]


def blocks(statement: Statement) -> tuple[Block, ...]:
    match statement:
        case If():
            return tuple(branch.body for branch in statement.branches)
        case For() | Repeat():
            return (statement.body,)
        case Let() | Change() | Roll() | Do() | Ask() | Say() | Require() | Stop() | Cancel():
            return ()
        case Skip() | BrokenStatement():
            return ()
        case _:
            assert_never(statement)


def statements(block: Block) -> Iterator[Statement]:
    """Every statement of a block, at any depth."""
    for statement in block:
        yield statement
        for inner in blocks(statement):
            yield from statements(inner)


# Parts of declarations


@node
class Field(Documented):
    """`[replace] [internal] name: TYPE [in LIST] [= DEFAULT]`: a field, or a parameter."""

    name: Name
    type: Type
    choices: Expression | None = None
    default: Expression | None = None
    internal: bool = False
    replaces: bool = field(default=False, compare=False)
    private: bool = field(default=False, metadata=_SPARSE)
    # What an entity is given for it adds to its preset's.
    cumulative: bool = field(default=False, metadata=_SPARSE)
    # `name(who): TYPE` in a kind: the name by which a member's value can read its holder.
    holder: Name | None = None
    # `from other`: a holder's field that a member gives for this entry starts at that one's value.
    starts_at: Name | None = None


@node
class Cell(Node):
    """A table cell without its padding, and with `\\|` read as `|`."""

    text: str


@node
class Column(Node):
    """A header cell. `name` is the heading as a name: `Spell effect` is `spell_effect`."""

    name: Name
    type: Type | None


@node
class Row(Node):
    """The key, then the other cells. The checker reads them, and counts them."""

    cells: tuple[Cell, ...]


@node
class Grid(Node):
    """A pipe table. The first column is the key, whatever its heading."""

    columns: tuple[Column, ...]
    rows: tuple[Row, ...]


@node
class GridFile(Node):
    """`from "injuries.csv"`, or `from "book.md#Heading"`: rows that stay in a file of their own."""

    path: str


@node
class Option(Documented):
    name: Name
    text: Expression
    when: Expression | None
    body: Block
    default: bool
    replaces: bool = field(default=False, compare=False)


@node
class Answer(Documented):
    """`answer name: TYPE [from low to high | in choices] [= default]`."""

    name: Name
    type: Type
    low: Expression | None
    high: Expression | None
    choices: Expression | None
    default: Expression | None
    body: Block


# Declarations


@node
class Named(Documented):
    """A declaration that takes a name, or with `replace` takes it over."""

    name: Name
    replaces: bool = field(default=False, compare=False, kw_only=True)
    private: bool = field(default=False, kw_only=True, metadata=_SPARSE)


@node
class Setting(Named):
    type: Type
    value: Expression


@node
class Track(Named):
    type: Type
    value: Expression
    internal: bool


@node
class Enum(Named):
    values: tuple[Name, ...]


@node
class Record(Named):
    fields: tuple[Field, ...]


@node
class Entity(Named):
    fields: tuple[Field, ...]


@node
class Event(Named):
    fields: tuple[Field, ...]
    internal: bool


@node
class Define(Named):
    parameters: tuple[Field, ...]
    value: Expression


@node
class Rule(Named):
    """In `behind a, b`, `behind` is `a` and `also_behind` has `b`."""

    phase: Literal["before", "on", "after"]
    event: Name
    ahead_of: Name | None
    behind: Name | None
    when: Expression | None
    body: Block
    also_ahead_of: tuple[Name, ...] = field(default=(), metadata=_SPARSE)
    also_behind: tuple[Name, ...] = field(default=(), metadata=_SPARSE)
    step: Name | None = None


@node
class Step(Named):
    """A named place in the order of an event's rules. Its `when` holds for all that hook it."""

    phase: Literal["before", "on", "after"]
    event: Name
    ahead_of: tuple[Name, ...]
    behind: tuple[Name, ...]
    when: Expression | None


@node
class Modifier(Named):
    """Whoever reads that field of an entity gets `value` added to what is stored in it."""

    entity: Name
    field: Name
    value: Expression


@node
class Kind(Named):
    """`kind name or also(holder) in places`, with the entries that its members can give."""

    also: tuple[Name, ...]
    holder: Field
    places: tuple[Expression, ...]
    fields: tuple[Field, ...]


@node
class Entry(Documented):
    name: Name
    value: Expression


@node
class Hook(Rule):
    """A member's rule, named for its trigger, as in `on attack.damage`.

    `(field: holder)` gives both names and `(field)` the first. `for holder` gives only the second.
    """

    field: Name | None = None
    holder: Name | None = None


@node
class Alias(Named):
    """`event name for event`, in a member: that event for this member, by a name of its own."""

    event: Name


@node
class Member(Named):
    """A member's block. `title` is a name that was written in quotes."""

    kind: Name
    title: str = field(default="", metadata=_SPARSE)
    amends: bool = field(default=False, metadata=_SPARSE)
    entries: tuple[Entry, ...] = ()
    held: Expression | None = None
    # What it adds to its holder's type.
    fields: tuple[Field, ...] = ()
    # The triggers whose hooks an amendment removes.
    removed: tuple[Name, ...] = ()
    declarations: tuple["Declaration", ...] = ()


@node
class Blow(Named):
    event: Name
    default: bool
    body: Block


@node
class Threshold(Named):
    event: Name
    value: Expression
    direction: Literal["falls", "rises"]
    level: Expression
    unless: tuple[Name, ...]
    when: Expression | None


@node
class Table(Named):
    record: Name | None
    key: Literal["dice", "number", "name"]
    dice: Expression | None
    grid: Grid | GridFile


@node
class Prompt(Named):
    """It has `options` or an `answer`, never both."""

    parameters: tuple[Field, ...]
    to: Expression | None
    text: Expression
    options: tuple[Option, ...]
    answer: Answer | None
    internal: bool = field(default=False, kw_only=True, metadata=_SPARSE)


@node
class Situation(Named):
    """What a line of a plan can depend on. Its `doc` follows "when" in a plan's words."""

    parameters: tuple[Field, ...]
    value: Expression


@node
class Question(Named):
    """What `houserule odds` answers. Its `doc` is its title."""

    value: Expression


@node
class Section(Named):
    """A part of a handout. Its `doc` is its prose, and `topics` name what it goes on to tell of."""

    title: "Expression"
    topics: tuple[Name, ...]


@node
class Language(Node):
    """`language 1`."""

    version: int


@node
class Extends(Node):
    """One base: a bundled ruleset's name, or if it was quoted a path. The span is that word."""

    base: str
    quoted: bool


@node
class Spelling(Documented):
    """How a record can be given as one text, or with `near` any name that it has no row for."""

    name: Name
    pattern: Expression | None
    arguments: tuple[Argument, ...]
    near: Name | None


@node
class SetDefault(Documented):
    """`set NAME to VALUE`, outside any rule."""

    name: Name
    value: Expression


@node
class AmendFields(Documented):
    kind: Literal["entity", "record", "event", "kind"]
    name: Name
    fields: tuple[Field, ...]


@node
class AmendEnum(Documented):
    name: Name
    values: tuple[Name, ...]


@node
class AmendPrompt(Documented):
    name: Name
    options: tuple[Option, ...]
    removed: tuple[Name, ...]


@node
class AmendTable(Documented):
    name: Name
    grid: Grid | GridFile


@node
class Remove(Documented):
    """`kind` is a keyword, such as `rule`, or the word for a kind's members."""

    kind: str
    name: Name


@node
class Rename(Documented):
    """`rename [owner.]old to new`. The owner may also be a keyword, such as `track`."""

    owner: Name | None
    old: Name
    new: Name


@node
class Migration(Documented):
    """Declarations that are in force only while an older save is read."""

    title: Name
    declarations: tuple["Declaration", ...]


@node
class Broken(Node):
    """A declaration whose syntax error has been reported, so that its uses need not be.

    `kind` is its keyword (`rule`, `entity`, `extends`…). Either part is None if it is unclear.
    """

    kind: str | None
    name: Name | None


Declaration = (
    Setting | Track | Enum | Record | Entity | Event | Define | Rule | Blow | Threshold | Table
    | Prompt | Question | Language | Extends | SetDefault | AmendFields | AmendEnum | AmendPrompt
    | AmendTable | Remove | Section
    | Spelling | Step | Modifier | Kind | Member | Hook | Alias | Broken
    | Rename | Migration | Situation
)  # fmt: skip


@node
class File(Documented):
    """Its `doc` is the opening `##` lines, when a blank line or an `extends` follows them."""

    declarations: tuple[Declaration, ...]
