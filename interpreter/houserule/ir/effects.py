"""What checked code reads, writes and raises."""

from collections.abc import Callable, Iterable, Mapping

from houserule.graphs import components
from houserule.ir import code, walk
from houserule.ir.operations import OPERATIONS
from houserule.ir.program import (
    Define,
    Event,
    Field,
    Function,
    Program,
    Prompt,
    Setting,
    Table,
    Track,
)
from houserule.ir.types import Entity, EventView, Record, Type, innermost, present

# A `Field` is that field of any entity. An `Entity` is the list that `every` gives.
Cause = code.Variable | Setting | Table | Track | Field | Entity


def bodies(owner: Event | Prompt) -> list[code.Block]:
    if isinstance(owner, Event):
        return [*(blow.body for blow in owner.blows.values()), *(rule.body for rule in owner.rules)]
    return [owner.answer.body] if owner.answer else [option.body for option in owner.options]


def statements_of(owners: Iterable[Event | Prompt]) -> list[code.Statement]:
    """All that their authors wrote, at any depth."""
    return [each for owner in owners for body in bodies(owner) for each in walk.statements(body)]


def changed_fields(program: Program) -> set[Field]:
    places = (each.place for each in statements_of(program.owners) if isinstance(each, code.Set))
    return {place.field for place in places if isinstance(place, code.FieldOf)}


def started(statement: code.Do | code.Ask) -> Event | Prompt:
    return statement.event if isinstance(statement, code.Do) else statement.prompt


def starts(owner: Event | Prompt) -> list[code.Do | code.Ask]:
    return [each for each in statements_of([owner]) if isinstance(each, code.Do | code.Ask)]


def raises(owner: Event | Prompt) -> list[Event | Prompt]:
    """The events and prompts that an event or a prompt can start directly."""
    thresholds = owner.thresholds if isinstance(owner, Event) else ()
    return [*map(started, starts(owner)), *(each.event for each in thresholds), *delayed(owner)]


def delayed(owner: Event | Prompt) -> list[Event]:
    """The events that this one's timers can run, each any number of times."""
    timers = owner.timers if isinstance(owner, Event) else ()
    return [event for each in timers if (event := each.action.event)]


def calls(function: Function) -> list[Event | Prompt]:
    """The events and prompts that a lowered function starts."""
    found = walk.statements(function.body)
    return [started(each) for each in found if isinstance(each, code.Do | code.Ask)]


def leading_to(
    functions: Mapping[Event | Prompt, Function], test: Callable[[code.Statement], bool]
) -> set[Event | Prompt]:
    """Those that have such a statement, and all that can start them."""
    started = {owner: calls(function) for owner, function in functions.items()}
    found = {owner for owner in functions if any(map(test, walk.statements(functions[owner].body)))}
    for component in components(started, started.__getitem__):
        if any(owner in found or found.intersection(started[owner]) for owner in component):
            found.update(component)
    return found


def written(statement: code.Set) -> code.Variable | Track | Field:
    if isinstance(statement.place, code.FieldOf):
        return statement.place.field
    assert isinstance(statement.place.what, code.Variable | Track)
    return statement.place.what


def stops(block: code.Block) -> bool:
    """Whether a `Stop` in this block ends the scope around it."""
    return any(
        isinstance(each, code.Stop) or any(map(stops, walk.blocks(each)))
        for each in block
        if not isinstance(each, code.Scope)
    )


class Reads:
    """Gives all that an expression's value depends on, through defines and defaults too."""

    def __init__(self) -> None:
        self._known: dict[Define | Field, frozenset[Cause]] = {}

    def __call__(self, expression: code.Expression) -> frozenset[Cause]:
        found: set[Cause] = set()
        own: set[Cause] = set()
        for part in walk.parts(expression):
            match part:
                case code.Read(what):
                    found.add(what)
                case code.Every(entity):
                    found.add(entity)
                case code.FieldOf(owner, field) if isinstance(present(owner.type), Entity):
                    found.add(field)
                case code.Comprehension(variable=variable):
                    own.add(variable)
                case code.Let(bindings):
                    own.update(variable for variable, _ in bindings)
                case code.Call(define):
                    found |= self._beyond_variables(define, define.value)
                case code.Build(Record() as record, values):
                    for field, value in zip(record.fields.values(), values, strict=True):
                        if value is None and field.default is not None:
                            found |= self._beyond_variables(field, field.default)
                case code.Apply(name, shown) if OPERATIONS[name].reads in ("name", "shown"):
                    found.update(*(names_within(each.type) for each in shown))
        return frozenset(found - own)

    def _beyond_variables(self, owner: Define | Field, value: code.Expression) -> frozenset[Cause]:
        if owner not in self._known:
            self._known[owner] = frozenset()
            causes = (cause for cause in self(value) if not isinstance(cause, code.Variable))
            self._known[owner] = frozenset(causes)
        return self._known[owner]


def names_within(shown: Type) -> set[Cause]:
    """The `name` of each kind of entity that showing such a value could show."""
    seen, waiting = set(), [innermost(shown)]
    while waiting:
        if (type := waiting.pop()) not in seen:
            seen.add(type)
            if isinstance(type, Record | EventView):
                waiting += [innermost(field.type) for field in type.fields.values()]
    return {type.fields["name"] for type in seen if isinstance(type, Entity)}


def roll_names(program: Program) -> set[str]:
    written = statements_of(program.owners)
    return {each.result.name for each in written if isinstance(each, code.Roll)}
