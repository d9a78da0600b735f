"""What a piece of code can name, and what is known there not to be none."""

import dataclasses
from collections import ChainMap
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from houserule.checker.context import Context
from houserule.ir import code
from houserule.ir.effects import Cause
from houserule.ir.program import Event
from houserule.ir.types import NONE, Entity, OrNone, Type, present
from houserule.linker.layers import Layer
from houserule.syntax import nodes

# Expressions that are not none, each with what would have to change to make it so.
Facts = dict[code.Expression, frozenset[Cause]]


@dataclass
class Scope:
    context: Context
    layer: Layer | None
    event: Event | None = None
    locals: ChainMap[str, code.Variable] = field(default_factory=ChainMap)
    facts: Facts = field(default_factory=dict)
    # A prompt's `note`, which is "" wherever text is needed and none was given.
    note: code.Variable | None = None
    # A line above could not be read, and it may have been the guard against none.
    after_mistake: bool = False
    # The event is unknown, so any word might be one of its fields.
    lacks_fields: bool = False
    # This is asked of the odds, so it can use `times` and the names of questions.
    is_question: bool = False
    # In the `when` of a member's rule: the copy that its holder has, by the word for its kind.
    held: tuple[str, code.Expression] | None = None

    def inner(self, variables: Iterable[code.Variable] = ()) -> "Scope":
        names = self.locals.new_child({variable.name: variable for variable in variables})
        inner = object.__new__(Scope)
        # This is done for every block and test, and `dataclasses.replace` takes five times as long.
        inner.__dict__ = {**self.__dict__, "locals": names}
        return inner

    def declare(self, name: nodes.Name, type: Type) -> code.Variable:
        variable = self.locals[name.text] = code.Variable(name.text, type, name.span)
        self.context.mentions.append((name.span, variable))
        return variable

    def given(self, condition: code.Expression | None, holds: bool = True) -> "Scope":
        """The scope of code that runs only when the condition holds, or only when it fails."""
        scope = self.inner()
        if condition is not None:
            scope.learn(_proved(condition, holds))
        return scope

    def learn(self, there: Iterable[code.Expression]) -> None:
        found = {expression: self.context.reads(expression) for expression in there}
        if found:
            steps = len(self.facts) + sum(map(len, found.values())) // 4
            self.context.spend(steps, next(iter(found)).span)
            self.facts = {**self.facts, **found}

    def forget(self, changed: Callable[[Cause], bool]) -> None:
        if self.facts:
            steps = len(self.facts) + sum(map(len, self.facts.values())) // 4
            self.context.spend(steps, next(iter(self.facts)).span)
            self.facts = {
                fact: causes for fact, causes in self.facts.items() if not any(map(changed, causes))
            }
            self.context.fragile.update(each for each in self.facts if not _is_local(each))

    def narrowed(self, expression: code.Expression) -> code.Expression:
        if isinstance(expression.type, OrNone) and self.facts and expression in self.facts:
            self.context.is_delicate |= expression in self.context.fragile
            return dataclasses.replace(expression, type=expression.type.type)
        return expression


def _proved(condition: code.Expression, holds: bool) -> set[code.Expression]:
    """What cannot be none, if the condition came out that way."""
    match condition:
        case code.Apply("not", (operand,)):
            return _proved(operand, not holds)
        case code.Apply("and" | "or" as operation, (left, right)):
            first, second = _proved(left, holds), _proved(right, holds)
            return first | second if holds == (operation == "and") else first & second
        case code.Apply("is" | "same_name", (left, right)):
            for value, other in (left, right), (right, left):
                if other.type == NONE and not holds:
                    return _with_owners(value)
                if holds and isinstance(value.type, OrNone) and not _may_be_none(other.type):
                    return _with_owners(value)
    return set()


def _is_local(value: code.Expression) -> bool:
    """Whether only the rule at hand can change it."""
    while isinstance(value, code.FieldOf) and not isinstance(present(value.owner.type), Entity):
        value = value.owner
    return isinstance(value, code.Read) and isinstance(value.what, code.Variable)


def _may_be_none(type: Type) -> bool:
    return type == NONE or isinstance(type, OrNone)


def _with_owners(value: code.Expression) -> set[code.Expression]:
    """A field read through none is none, so a field that is there proves its owner."""
    found = {value}
    while isinstance(value, code.FieldOf):
        found.add(value := value.owner)
    return found
