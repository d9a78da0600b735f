"""Finds what can affect a question, so that the rest need not be rolled, stored or told apart.

Everything that a rule can do is first listed under what it would affect. Then need spreads from the
question, the refusals and the things counted: a value that is needed needs the statements that set
it, and a statement needs what it reads and all that decides whether it runs.
"""

from collections.abc import Collection, Mapping
from math import inf
from typing import Any, assert_never

from houserule.diagnostics import Span
from houserule.graphs import components
from houserule.ir import build, code, effects, walk
from houserule.ir.operations import OPERATIONS
from houserule.ir.program import Event, Field, Function, Prompt, Track
from houserule.ir.risks import Risks
from houserule.ir.types import (
    FLAG,
    NONE,
    NUMBER,
    TEXT,
    Entity,
    EventView,
    OrNone,
    Record,
    Shape,
    Type,
    innermost,
)
from houserule.names import fold

# A variable, field, track, declaration, statement or branch; or an expression, for all it reads.
Need = Any


def checked(test: code.Expression, words: str, span: Span) -> code.Expression:
    """Fails with these words unless the test holds. Unlike a `require`, that is a slip."""
    held = build.apply("if", OrNone(FLAG), test, build.constant(True, FLAG, span), build.none(span))
    return code.Apply("expect", (held, build.constant(words, TEXT, span)), type=FLAG, span=span)


class Relevance:
    """`thing in relevance` says whether it is needed. An event is needed if running it is."""

    def __init__(
        self, functions: Mapping[Event | Prompt, Function], scripted_rolls: Collection[str]
    ) -> None:
        """No default is left in the functions."""
        self.functions, self.risks = functions, Risks()
        # Every field and track that some rule can set.
        self.written: set[Field | Track] = set()
        # What can fail in a simple statement, and must be worked out even if that is dropped.
        self.checks: dict[code.Statement, list[code.Expression]] = {}
        # Where each scripted prompt is put.
        self.choices: list[code.Choose] = []
        self._scripted_rolls = scripted_rolls
        self._needed: set[Need] = set()
        self._needs: dict[Need, list[Need]] = {}
        self._waiting: list[Need] = []
        self._stop: code.Stop | None = None
        self._cancel: code.Cancel | None = None
        calls = {owner: effects.calls(function) for owner, function in functions.items()}
        heights: dict[Event | Prompt, float] = {}
        for component in components(calls, calls.__getitem__):
            if len(component) > 1 or component[0] in calls[component[0]]:
                # It may nest past the limit, which is a refusal.
                self._waiting += component
                heights |= dict.fromkeys(component, inf)
            else:
                heights[component[0]] = 1 + max(
                    map(heights.__getitem__, calls[component[0]]), default=0
                )
        # How many of the functions can be running at once.
        self.height = max(heights.values(), default=0)
        for function in functions.values():
            self._function(function)
        self.need()

    def __contains__(self, thing: Need) -> bool:
        return thing in self._needed

    def need(self, *things: Need) -> None:
        waiting = self._waiting
        waiting += things
        while waiting:
            thing = waiting.pop()
            if isinstance(thing, code.Typed):
                self._expression(thing)  # type: ignore[arg-type]
            elif thing is not None and thing not in self._needed:
                self._needed.add(thing)
                waiting += self._needs.pop(thing, ())

    def need_whole(self, type: Type) -> None:
        """Every part of a value of this type."""
        self.need(*self._parts(type))

    def _link(self, thing: Need, *needs: Need) -> None:
        if thing in self._needed:
            self._waiting += needs
        else:
            self._needs.setdefault(thing, []).extend(needs)

    def _guard(self, thing: Need, *values: code.Expression | None) -> None:
        """`thing` works out these values, so it is needed if one of them can fail."""
        self._link(thing, *values)
        if self.risks(*values):
            self._waiting.append(thing)

    def _function(self, function: Function) -> None:
        owner, self._stop, self._cancel = function.owner, None, None
        for field in owner.fields.values():
            self._link(field, field.variable)
            self._link(field.variable, owner)
        self._block(function.body, owner)

    def _block(self, block: code.Block, around: Need) -> None:
        for statement in block:
            reached = around, self._stop, self._cancel
            self._link(statement, *reached)
            self._statement(statement)
            if checks := self._checks(statement):
                self.checks[statement] = checks
                self._waiting += *checks, *reached

    def _checks(self, statement: code.Statement) -> list[code.Expression]:
        if isinstance(statement, code.If | code.For | code.Repeat | code.Require):
            return []
        found = self.risks(*walk.expressions(statement))
        if isinstance(statement, code.Roll) and statement.form == "among":
            words = "there is no rolling among the items of an empty list"
            size = build.apply("count", NUMBER, statement.source)
            has_items = build.apply(">", FLAG, size, build.constant(0, NUMBER, statement.span))
            found.append(checked(has_items, words, statement.span))
        return found

    def _statement(self, node: code.Statement) -> None:
        match node:
            case code.Set():
                what = effects.written(node)
                if not isinstance(what, code.Variable):
                    self.written.add(what)
                self._link(what, node)
                self._link(node, *walk.expressions(node))
            case code.Roll(result):
                self._link(result, node)
                self._link(node, node.source, node.plus)
                if self._scripted_rolls and fold(result.name) in self._scripted_rolls:
                    self._waiting.append(node)
            case code.Do(started, values, result) | code.Ask(started, values, result):
                self._link(started, node)
                self._link(result, started)
                if isinstance(started, Prompt):
                    self._link(result, self.functions[started].result)
                for field, value in zip(started.fields.values(), values, strict=True):
                    self._link(field.variable, value)
            case code.Require(condition):
                self._waiting += node, condition
            case code.Stop():
                self._stop = node
            case code.Cancel():
                self._cancel = node
            case code.If(branches):
                earlier: Need = node
                for branch in branches:
                    self._link(branch, earlier)
                    self._guard(branch, branch.condition)
                    self._block(branch.body, branch)
                    earlier = branch
            case code.For() | code.Repeat():
                self._guard(node, *walk.expressions(node))
                self._block(node.body, node)
                # A `stop` late in one pass comes before all of the next.
                self._link(node, self._stop, self._cancel)
            case code.Scope():
                outer, self._stop = self._stop, None
                self._block(node.body, node)
                self._stop = outer
            case code.Choose():
                self.choices.append(node)
                self._link(node.result, node)
                self._link(node.note, node)
                self._link(node, *walk.expressions(node), *self._parts(node.result.type))
            case code.Spawn(result, original):
                self._link(result, node)
                self._link(node, original)
            case code.Say() | code.Note() | code.Charge():
                pass
            case _:
                assert_never(node)

    def _expression(self, node: code.Expression) -> None:
        waiting = self._waiting
        match node:
            case code.Read(what):
                waiting.append(what)
            case code.FieldOf(owner, field):
                waiting += owner, field
            case code.Apply(operation, operands):
                waiting += operands
                if (reads := OPERATIONS[operation].reads) == "name":
                    shape = innermost(operands[0].type)
                    assert isinstance(shape, Shape)
                    waiting.append(shape.fields["name"])
                elif reads:
                    is_shown = reads == "shown"
                    if is_shown or all(each.type != NONE for each in operands):
                        for each in operands:
                            waiting += self._parts(each.type, is_shown)
            case code.Call(define, arguments):
                if define not in self._needed:
                    waiting.append(define.value)
                    self._needed.add(define)
                waiting += arguments
            case code.Build(Shape() as shape, values):
                for field, value in zip(shape.fields.values(), values, strict=True):
                    self._guard(field, value)
            case code.Let(bindings, body):
                waiting.append(body)
                for variable, value in bindings:
                    self._guard(variable, value)
            case code.With(record, changes):
                waiting.append(record)
                for field, value in changes:
                    self._guard(field, value)
            case _:
                waiting += walk.operands(node)

    def _parts(self, type: Type, is_shown: bool = True) -> list[Field]:
        """The fields that make up a value. An entity is told by identity, and shown by name."""
        found: list[Field] = []
        seen, types = set(), [innermost(type)]
        while types:
            if (each := types.pop()) in seen:
                continue
            seen.add(each)
            if isinstance(each, Record | EventView):
                found += each.fields.values()
                types += (innermost(field.type) for field in each.fields.values())
            elif isinstance(each, Entity) and is_shown:
                found.append(each.fields["name"])
        return found
