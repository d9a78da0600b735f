"""Checked expressions and statements: the intermediate representation (IR).

Every name is resolved and every conversion is explicit. An expression changes nothing, and two
that are equal have the same value in the same state.
"""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal

from houserule.diagnostics import Span
from houserule.immutable import node, unique_node
from houserule.ir.operations import Operation as Operation
from houserule.ir.types import Entity, Type

if TYPE_CHECKING:
    from houserule.ir.program import Define, Event, Field, Prompt, Setting, Table, Track


@dataclass(eq=False, repr=False)
class Variable:
    """A local, a parameter, or a field of the running event. Equal only to itself."""

    name: str
    type: Type
    span: Span

    def __repr__(self) -> str:
        return f"<Variable {self.name}>"


@node
class Typed:
    type: Type = field(compare=False, kw_only=True)
    span: Span = field(compare=False, repr=False, kw_only=True)


@node
class Constant(Typed):
    value: Any


@node
class Read(Typed):
    """The value of something named."""

    what: "Variable | Setting | Track | Table"


@node
class Every(Typed):
    entity: Entity


@node
class FieldOf(Typed):
    """A field of an entity, a record or an event. If `owner` may be none, so may the result."""

    owner: "Expression"
    field: "Field"


@node
class Build(Typed):
    """A record or, for `this`, an event view. `values` has None where the default applies."""

    shape: Type
    values: tuple["Expression | None", ...]


@node
class With(Typed):
    record: "Expression"
    changes: tuple[tuple["Field", "Expression"], ...]


@node
class Comprehension(Typed):
    item: "Expression"
    variable: Variable
    source: "Expression"
    where: "Expression | None"


@node
class Call(Typed):
    define: "Define"
    arguments: tuple["Expression", ...]


@node
class Apply(Typed):
    operation: Operation
    operands: tuple["Expression", ...]


@node
class Let(Typed):
    """Gives each variable its value, in order, and then works out `body`. The checker makes none.

    Like a call, it holds each of these to the limit on numbers.
    """

    bindings: tuple[tuple[Variable, "Expression"], ...]
    body: "Expression"


@node
class Fused(Typed):
    """An operation on a comprehension in which nothing can fail. The checker makes none.

    The list is never made, and the pass ends as soon as the result is known.
    """

    operation: Literal["first", "any", "all", "count"]
    each: Comprehension


Expression = (
    Constant | Read | Every | FieldOf | Build | With | Comprehension | Call | Apply | Let | Fused
)


@unique_node
class Located:
    span: Span = field(repr=False, kw_only=True)


@unique_node
class Set(Located):
    """Every `let`, `set`, `add`, `subtract` and `remove`.

    The place is a variable, a track, or a field of an entity that is not none.
    """

    place: Read | FieldOf
    value: Expression
    secret: bool = False


@unique_node
class Roll(Located):
    """`source` is dice for `total` and `each`, a table for `on`, and a list for `among`."""

    result: Variable
    form: Literal["total", "each", "on", "among"]
    source: Expression
    plus: Expression | None
    by: Expression | None
    secret: bool
    # For the trace alone: the table that a `total` is then looked up in, and what is added to it.
    shown_on: tuple[Expression, Expression] | None = None


@unique_node
class Do(Located):
    """`values` has one entry for each of the event's fields: None where the default applies.

    In an `attempt`, a `require` that fails undoes only this event, and `result` is then none.
    """

    event: "Event"
    values: tuple[Expression | None, ...]
    result: Variable | None = None
    secret: bool = False
    attempt: bool = False


@unique_node
class Ask(Located):
    prompt: "Prompt"
    values: tuple[Expression | None, ...]
    result: Variable | None
    secret: bool


@unique_node
class Say(Located):
    text: Expression
    secret: bool


@unique_node
class Require(Located):
    condition: Expression
    text: Expression


@unique_node
class Stop(Located):
    """Ends the rule, blow or option that it is in: once lowered, the innermost `Scope`."""


@unique_node
class Cancel(Located):
    """Ends the running event: once lowered, it returns from the function."""


@unique_node
class Branch(Located):
    condition: Expression | None
    body: "Block"


@unique_node
class If(Located):
    """One that is `implied` is no author's, so coverage and `--why` leave it out."""

    branches: tuple[Branch, ...]
    implied: bool = False


@unique_node
class For(Located):
    """The list is fixed at the start; `where` is tested when each item's turn comes.

    Once lowered, it has no `where`.
    """

    variable: Variable
    source: Expression
    where: Expression | None
    body: "Block"


@unique_node
class Repeat(Located):
    """`times` is fixed at the start; `condition` is tested before each pass."""

    times: Expression
    condition: Expression | None
    body: "Block"


# The rest are made by lowering. The checker makes only a `Scope`, for each holder of a member.


@unique_node
class Scope(Located):
    """The code of the rule, blow, threshold or prompt called `name`.

    One that is `implied` has statements that no author wrote, which together cost one step.
    """

    name: str
    body: "Block"
    implied: bool = False


@node
class Offer:
    """A prompt's option. `text` is none while it is not `offered`."""

    name: str
    offered: Expression
    text: Expression


@unique_node
class Choose(Located):
    """Puts a prompt's question, and sets `result` and `note` from the reply.

    It has `offers`, or else takes a value that `low`, `high` and `choices` may restrict. `default`
    is always one of the things that can be chosen. `allowed` has the names of those that a plan
    leaves for a standing answer, and is empty if no plan has a say.
    """

    prompt: "Prompt"
    result: Variable
    note: Variable
    default: Expression
    to: Expression | None
    text: Expression
    offers: tuple[Offer, ...] = ()
    low: Expression | None = None
    high: Expression | None = None
    choices: Expression | None = None
    allowed: Expression | None = None


@unique_node
class Note(Located):
    """Tells whoever traces or counts that play has got here. It changes nothing.

    `what` is an event that has begun, a prompt that is being put, or a reason for `--why`.
    """

    what: Any
    values: tuple[Expression, ...] = ()


@unique_node
class Charge(Located):
    """Takes from the steps that the input event has left, and refuses it if they run out."""

    steps: int


@unique_node
class Spawn(Located):
    """Makes a new entity that is a copy of `original`. Only the odds have it, for an `enter`."""

    result: Variable
    original: Expression


Statement = (
    Set | Roll | Do | Ask | Say | Require | Stop | Cancel | If | For | Repeat
    | Scope | Choose | Note | Charge | Spawn
)  # fmt: skip
Block = tuple[Statement, ...]
