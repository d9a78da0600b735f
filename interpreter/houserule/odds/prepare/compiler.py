"""The engine's compiler on a slice of the rules, with no trace and nobody to wait for.

The solver and the sampler each add how dice are rolled and how a change is kept.
"""

import ast
from abc import abstractmethod
from dataclasses import replace
from typing import Any

from houserule.codegen import trees
from houserule.codegen.statements import StatementCompiler
from houserule.codegen.trees import Body, assign, literal
from houserule.errors import Invalid, Refused
from houserule.ir import build, code, types, walk
from houserule.ir.program import Event, Function, Prompt, Query
from houserule.ir.types import Shape
from houserule.names import fold
from houserule.odds.prepare.staging import Send, Stage
from houserule.runtime import faults, reading, sites
from houserule.runtime.world import Entity, Missing, World

# `any` and `all` over a cast of this size are written out, which spares a list at each test.
_MOST_UNROLLED = 8


class OddsCompiler(StatementCompiler):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage.lowering, stage.rules.limits)
        self.stage, self.needed = stage, stage.relevance
        self.counts_depth = stage.counts_depth
        # What the variables of a query, or of a comprehension that is written out, stand for.
        self._members: dict[code.Variable, str] = {}

    @abstractmethod
    def count(self, counter: int) -> ast.expr:
        """Adds one to a count."""

    def lowered(self, owner: Event | Prompt) -> Function:
        return self.stage.slice.functions[owner]

    def bound(self) -> dict[str, Any]:
        """The globals of all that has been compiled."""
        self.drain()
        namespace = self.unit.finish().bind(self.stage.rules.machine.values)
        namespace["g"] = self.stage.g
        return namespace

    def query(self, query: Query) -> ast.expr:
        self._members |= query.cast
        value = query.expression
        # An `until` is tested before every event, and is usually the name of a define.
        if isinstance(value, code.Call) and not value.arguments:
            value = value.define.value
        return self.placed(self.value(value), query.expression.span)

    def answers(self) -> ast.expr:
        """The value of every expression that is asked about."""
        return trees.pack(map(self.query, self.stage.question.of.values()))

    def reading(self, send: Send, event: Event) -> tuple[Body, list[ast.expr]]:
        """Reads those of an input event's fields that are not known, and gives what to pass it."""
        constant, body = self.unit.constant, []
        if self.stage.rolls or self.stage.answers:
            cued = constant((send.given, ()))
            body.append(trees.assign_attribute(trees.world("tracks"), "cued", cued))
        fields = event.reading_order
        unread = [each for each in fields if each.name in send.data and each not in send.known]
        # A list of choices may read the fields above it, which must then be worked out here.
        early = max((fields.index(each) + 1 for each in unread if each.choices), default=0)
        values = [literal(None) for _ in fields]
        for position, field in enumerate(fields):
            if field in send.known:
                value = constant(send.known[field] if field.variable in self.needed else None)
            elif field in unread:
                given = [constant(field), constant(send.data[field.name])]
                if field.choices:
                    value = self.use_world(reading.read_choice, *given, self.value(field.choices))
                else:
                    value = self.use_world(reading.read_field, *given)
            elif field.variable not in self.needed:
                value = literal(None)
            elif position < early or isinstance(field.default, code.Constant):
                value = self.optional(field.default)
            else:
                value = constant(Missing)
            if position < early:
                body.append(assign(self.local(field.variable), value))
                value = self.read_variable(field.variable)
            values[field.index] = value
        return body, [literal(0), literal(None), *values]

    def defaults(self, shape: Shape) -> Body:
        fields = shape.fields.items()
        wanted = {name: f for name, f in fields if f.variable in self.needed or f in self.needed}
        return super().defaults(replace(shape, fields=wanted))

    def read_variable(self, variable: code.Variable) -> ast.expr:
        if (id := self._members.get(variable)) is None:
            return super().read_variable(variable)
        if self.stage.roster_varies or fold(id) not in self.stage.g.folded:
            return self.use_world(_member, literal(id), self.unit.constant(variable.type))
        return self.unit.constant(self.stage.g.folded[fold(id)])

    def read_every(self, entity: types.Entity) -> ast.expr:
        if self.stage.roster_varies:
            return super().read_every(entity)
        return self.unit.constant(self.stage.g.every[entity.name])

    def value(self, node: code.Expression) -> ast.expr:
        match node:
            case code.Build(Shape() as shape, values):
                given = zip(shape.fields.values(), values, strict=True)
                kept = (
                    each if field in self.needed else build.none(node.span) for field, each in given
                )
                node = replace(node, values=tuple(kept))
            case code.With(_, changes):
                node = replace(node, changes=tuple(c for c in changes if c[0] in self.needed))
            case code.Apply("any" | "all", (code.Comprehension(source=code.Every()) as each,)):
                if tests := self._unrolled(each, node.operation):
                    return self.placed(tests, node.span)
        return super().value(node)

    def _unrolled(self, node: code.Comprehension, operation: str) -> ast.expr | None:
        assert isinstance(node.source, code.Every)
        cast = self.stage.g.every[node.source.entity.name]
        is_simple = not any(isinstance(part, code.Comprehension) for part in _inside(node))
        if self.stage.roster_varies or not 2 <= len(cast) <= _MOST_UNROLLED or not is_simple:
            return None
        if self.needed.risks(node):
            return None
        tests = []
        for entity in cast:
            self._members[node.variable] = entity.id
            test = self.value(node.item)
            if node.where:
                test = ast.IfExp(self.value(node.where), test, literal(operation == "all"))
            tests.append(test)
        del self._members[node.variable]
        return ast.BoolOp(ast.Or() if operation == "any" else ast.And(), tests)

    def say(self, node: code.Say) -> Body:
        return []

    def refuse(self, node: code.Require) -> Body:
        # The text as it is written: working it out would make all that it shows matter.
        text = node.text.value if isinstance(node.text, code.Constant) else node.text.span.text
        return [trees.run(self.use(faults.refuse, literal(" ".join(text.split()).strip('"'))))]

    def site_of(self, start: code.Do | code.Ask) -> ast.expr:
        if isinstance(start, code.Do) or fold(start.prompt.name) not in self.stage.answers:
            return literal(None)
        return self.unit.constant(sites.Asked(start.prompt, None, secret=False))

    def note(self, node: code.Note) -> Body:
        counted = enumerate(self.stage.question.counts.values())
        return [trees.run(self.count(index)) for index, each in counted if each is node.what]


def _inside(node: code.Comprehension) -> list[code.Expression]:
    return list(walk.parts(node))[1:]


def _member(g: World, id: str, type: types.Entity) -> Entity:
    """Unlike a game, the odds keep nothing of one who has left, so they cannot be asked of it."""
    try:
        return g.reader.entity(g, id, type)
    except Invalid:
        raise Refused(f"`{id}` is not in the game") from None
