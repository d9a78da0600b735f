"""Finds what could give a secret away: a taint analysis of the lowered functions.

A rule makes a value public by saying it, rolling or asking in the open, or making an open change.
All else that players are shown comes from the interpreter: events and their fields, reasons, and
refusals. What is left out of those must not itself depend on a secret, so it is settled here,
before play, and errs on the side of leaving out.
"""

from collections.abc import Iterable
from typing import assert_never

from houserule.ir import code, effects, types, walk
from houserule.ir.lower import Lowering
from houserule.ir.program import Delay, Event, Field, Function, Program, Prompt, Timer, Track

Owner = Event | Prompt


def has_secrets(program: Program) -> bool:
    return any(getattr(each, "secret", False) for each in effects.statements_of(program.owners))


def secret_places(program: Program) -> set[Field | Track]:
    """The fields and tracks that can change without the players seeing it."""
    places: set[Field | Track] = set()
    veiled: set[Owner] = set()
    waiting = [
        each for each in effects.statements_of(program.owners) if getattr(each, "secret", False)
    ]

    def veil(owner: Owner) -> None:
        if owner not in veiled:
            veiled.add(owner)
            waiting.extend(effects.statements_of([owner]))
            for timer in owner.timers if isinstance(owner, Event) else ():
                hide(timer)
            for started in effects.raises(owner):
                veil(started)

    def hide(place: Field | Track) -> None:
        places.add(place)
        if isinstance(place, Timer):
            if isinstance(place.action, Delay):
                veil(place.action.event)
            else:
                places.add(place.action.place)

    for statement in waiting:
        if isinstance(statement, code.Set):
            if not isinstance(place := effects.written(statement), code.Variable):
                hide(place)
        elif isinstance(statement, code.Do):
            veil(statement.event)
    return places


class Secrecy:
    """`functions` are those that were analysed, and so are the ones to compile."""

    def __init__(self, lowering: Lowering) -> None:
        program = lowering.program
        self.functions = {owner: lowering.function(owner) for owner in program.owners}
        self.is_needed = has_secrets(program)
        self.places = secret_places(program) if self.is_needed else set()
        # The statements, events and prompts that run or not according to a secret.
        self.conditional: set[code.Statement | Owner] = set()
        self._tainted: set[effects.Cause] = set(self.places)
        self._asked_in_secret: set[Prompt] = set()
        # Tracks that no output shows, so that a change to one makes nothing public.
        self._unseen = {*lowering.crossings.values()}
        self._unseen.update(each for each in lowering.tracks if isinstance(each, Timer))
        self._reads = effects.Reads()
        self._read: dict[int, tuple[code.Expression, frozenset[effects.Cause]]] = {}
        self._stopped = self._cancelled = False
        size = -1
        while self.is_needed and size < (size := self._size()):
            for function in self.functions.values():
                self._function(function)

    def taints(self, *values: code.Expression | None) -> bool:
        """Whether any of these can differ between games that differ only in secrets."""
        for value in filter(None, values if self.is_needed else ()):
            if id(value) not in self._read:
                self._read[id(value)] = value, self._reads(value)
            if not self._tainted.isdisjoint(self._read[id(value)][1]):
                return True
        return False

    def hidden_fields(
        self, event: Event, values: Iterable[code.Expression | None]
    ) -> frozenset[str]:
        """Of an event that begins with these values, or where they are None with its defaults."""
        pairs = zip(event.fields.values(), values, strict=True)
        return frozenset(
            field.name for field, value in pairs if self.taints(value or field.default)
        )

    def _size(self) -> int:
        return len(self._tainted) + len(self.conditional) + len(self._asked_in_secret)

    def _function(self, function: Function) -> None:
        for field in function.parameters.fields.values():
            self._taint(field.variable, self.taints(field.default))
        self._stopped = self._cancelled = False
        self._block(function.body, function.owner in self.conditional)

    def _taint(self, what: effects.Cause | None, is_tainted: bool) -> None:
        if what and is_tainted:
            self._tainted.add(what)

    def _block(self, block: code.Block, around: bool) -> None:
        for node in block:
            if is_conditional := around or self._stopped or self._cancelled:
                self.conditional.add(node)
            self._statement(node, is_conditional)

    def _statement(self, node: code.Statement, is_conditional: bool) -> None:
        is_tainted = is_conditional or self.taints(*walk.expressions(node))
        match node:
            case code.Set():
                what = effects.written(node)
                if isinstance(what, code.Variable) or what in self._unseen:
                    self._taint(what, is_tainted or node.secret)
            case code.Roll():
                self._taint(node.result, node.secret)
            case code.Do() | code.Ask():
                self._start(node, is_conditional)
            case code.Choose():
                for variable in node.result, node.note:
                    self._taint(variable, node.prompt in self._asked_in_secret)
            case code.Stop():
                self._stopped |= is_conditional
            case code.Cancel():
                self._cancelled |= is_conditional
            case code.Scope():
                outer = self._stopped
                self._block(node.body, is_conditional)
                self._stopped = outer
            case code.If(branches):
                for branch in branches:
                    is_conditional |= self.taints(branch.condition)
                    self._block(branch.body, is_conditional)
            case code.For() | code.Repeat():
                self._taint(node.variable if isinstance(node, code.For) else None, is_tainted)
                self._block(node.body, is_tainted)
                if self._stopped or self._cancelled:
                    self._block(node.body, True)
            case code.Say() | code.Require() | code.Note() | code.Charge() | code.Spawn():
                pass
            case _:
                assert_never(node)

    def _start(self, node: code.Do | code.Ask, is_conditional: bool) -> None:
        started = effects.started(node)
        # Whether an attempt succeeds can depend on anything that it starts.
        is_hidden = node.secret or (isinstance(node, code.Do) and node.attempt)
        self._taint(node.result, is_hidden or self.taints(self.functions[started].result))
        if node.secret and isinstance(node, code.Do):
            return
        if node.secret and isinstance(started, Prompt):
            self._asked_in_secret.add(started)
        if is_conditional:
            self.conditional.add(started)
        for field, value in zip(started.fields.values(), node.values, strict=True):
            self._taint(field.variable, self.taints(value))


class _ReadsOfEvents(effects.Reads):
    """Tells apart the fields of an event that is held as a value."""

    def __call__(self, expression: code.Expression) -> frozenset[effects.Cause]:
        parts = (each for each in walk.parts(expression) if isinstance(each, code.FieldOf))
        held = (e.field for e in parts if isinstance(types.present(e.owner.type), types.EventView))
        return super().__call__(expression).union(held)


class Derived:
    """The values that are worked out from some fields, and so could quote them.

    Unlike a secret, such a field may decide openly what happens: players see whether a blow hits.
    """

    def __init__(self, program: Program, fields: Iterable[Field]) -> None:
        self._reads = _ReadsOfEvents()
        self._tainted: set[effects.Cause] = set(fields)
        flows = [(to, causes) for to, causes in self._flows(program) if _can_quote(to.type)]
        while found := {to for to, causes in flows if self._tainted & causes} - self._tainted:
            self._tainted |= found

    def taints(self, value: code.Expression) -> bool:
        return _can_quote(value.type) and not self._tainted.isdisjoint(self._reads(value))

    def _flows(
        self, program: Program
    ) -> Iterable[tuple[code.Variable | Field | Track, frozenset[effects.Cause]]]:
        """Each variable or internal place, with what one of its values is made from."""
        for owner in program.owners:
            for field in owner.fields.values():
                yield field, frozenset([field.variable])
                yield field.variable, self._reads(field.default) if field.default else frozenset()
        for event in program.events.values():
            for copy in (each.event.fields for each in event.thresholds):
                for name in copy.keys() & event.fields.keys():
                    yield copy[name].variable, frozenset([event.fields[name].variable])
        for node in effects.statements_of(program.owners):
            match node:
                case code.Set():
                    what = effects.written(node)
                    if isinstance(what, code.Variable) or what.internal:
                        yield what, self._reads(node.value)
                case code.For():
                    yield node.variable, self._reads(node.source)
                case code.Do() | code.Ask():
                    fields = effects.started(node).fields.values()
                    for field, value in zip(fields, node.values, strict=True):
                        yield field.variable, self._reads(value) if value else frozenset()


def _can_quote(type: types.Type) -> bool:
    """A table's row may be chosen by a private number, but has its own numbers."""
    inner = types.innermost(type)
    if isinstance(inner, types.Record):
        return not inner.tables
    return inner in (types.NUMBER, types.DICE, types.TEXT)
