"""Finds what could give a secret away: a taint analysis of the lowered functions.

A rule makes a value public by saying it, rolling or asking in the open, or making an open change.
All else that players are shown comes from the interpreter: events and their fields, durations,
reasons, refusals, and the blows and choices on offer. What is left out of those must not itself
depend on a secret, so it is settled here, before play, and errs on the side of leaving out.
`privacy` does the same for the figures that are the game master's alone.
"""

from collections.abc import Iterable, Sized
from typing import TYPE_CHECKING, Literal, assert_never

from houserule.ir import code, effects, walk
from houserule.ir.privacy import Privacy
from houserule.ir.program import Delay, Event, Field, Function, Program, Prompt, Timer, Track
from houserule.ir.types import ListOf, present

if TYPE_CHECKING:
    from houserule.ir.lower import Lowering

Owner = Event | Prompt
# When the words of a refusal are kept from players. `nested` is unless its event is the input.
Withheld = Literal["never", "nested", "always"]


def has_secrets(program: Program) -> bool:
    return any(getattr(each, "secret", False) for each in effects.statements_of(program.owners))


def secret_places(program: Program) -> set[Field | Track]:
    """The fields and tracks that statements can change without the players seeing it."""
    return _done_in_secret(program)[0]


def has_secret_names(program: Program) -> bool:
    names = (entity.fields["name"] for entity in program.entities.values())
    return not secret_places(program).isdisjoint(names)


def _done_in_secret(program: Program) -> tuple[set[Field | Track], set[Owner]]:
    """What statements change `secretly`, and all that can run within a `do … secretly`."""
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
            if place.action.event:
                veil(place.action.event)
            if not isinstance(place.action, Delay):
                places.add(place.action.place)

    for statement in waiting:
        if isinstance(statement, code.Set):
            if not isinstance(place := effects.written(statement), code.Variable):
                hide(place)
        elif isinstance(statement, code.Do):
            veil(statement.event)
    return places, veiled


def _derived_from(program: Program, places: set[Field | Track]) -> set[Field]:
    """The entities' fields whose defaults or modifiers read one of these."""
    reads, sources = effects.Reads(), {}
    for field in (each for entity in program.entities.values() for each in entity.fields.values()):
        values = field.default, field.modified and field.modified.value
        sources[field] = {cause for value in values if value for cause in reads(value)}
    found: set[Field] = set()
    while True:
        secret = {*places, *found, *(each.variable for each in found)}
        if (more := {each for each, read in sources.items() if read & secret}) == found:
            return found
        found = more


class Secrecy:
    """`functions` are those that were analysed, and so are the ones to compile."""

    def __init__(self, lowering: "Lowering") -> None:
        program = lowering.program
        self.functions = {owner: lowering.function(owner) for owner in program.owners}
        self.privacy = Privacy(program, self.functions.values())
        self.is_needed = has_secrets(program)
        # The fields and tracks that players cannot follow.
        self.places, self._veiled = _done_in_secret(program)
        # Those among them on which a secret can decide when an open change wears off.
        self.ends_unseen: set[Field | Track] = set()
        # The statements, events and prompts that run or not according to a secret.
        self.conditional: set[code.Statement | Owner] = set()
        self.withheld: dict[code.Require, Withheld] = {}
        self._tainted: set[effects.Cause] = set(self.places)
        self._asked_in_secret: set[Prompt] = set()
        # Those that a secret can have refused, and those that can start once one has let them by.
        self._gates: set[Owner] = set()
        self._past_gates: set[Owner] = set()
        # Tracks that no output shows, so that a change to one makes nothing public.
        self._unseen = {*lowering.crossings.values()}
        self._unseen.update(each for each in lowering.tracks if isinstance(each, Timer))
        self._reads = effects.Reads()
        self._read: dict[int, tuple[code.Expression, frozenset[effects.Cause]]] = {}
        # Whether a secret may by now have stopped, cancelled or refused the function at hand.
        self._stopped = self._cancelled = self._gated = False
        if self.is_needed:
            self._analyse(program)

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
            field.name
            for field, value in pairs
            if self.taints(value or field.default) or self.privacy.is_opaque(field.type)
        )

    def unreadable(self, event: Event) -> set[Field]:
        """The fields of an input whose values, or whether they are valid, depend on a secret."""
        found: set[Field] = set()
        for field in event.reading_order:
            if not self.is_open(found, field.default, field.choices):
                found.add(field)
        return found

    def is_open(self, unreadable: set[Field], *values: code.Expression | None) -> bool:
        """Whether these can be worked out for players, and so without those fields."""
        read = {cause for value in filter(None, values) for cause in self._reads(value)}
        return not self.taints(*values) and read.isdisjoint(each.variable for each in unreadable)

    def names_secret(self, timer: Timer) -> bool:
        """Whether telling of it in words can give a name that was changed in secret."""
        return not self.places.isdisjoint(effects.names_within(timer.record))

    def _analyse(self, program: Program) -> None:
        self._refusing = effects.leading_to(self.functions, lambda s: isinstance(s, code.Require))
        # An item that is taken out of a list early takes its duration with it.
        self.ends_unseen |= self.places.intersection(
            effects.written(each)
            for each in effects.statements_of(program.owners)
            if isinstance(each, code.Set) and isinstance(present(each.place.type), ListOf)
            if not walk.added(each.place, each.value)
        )
        growing: tuple[Sized, ...] = (
            self._tainted, self.conditional, self._asked_in_secret, self._gates, self._past_gates,
            self.ends_unseen,
        )  # fmt: skip
        size = -1
        while size < (size := sum(map(len, growing))):
            for function in self.functions.values():
                self._function(function)
            for event in program.events.values():
                self._durations(event)
            self.places |= self.ends_unseen
            self.places |= _derived_from(program, self.places)
            self._tainted |= self.places

    def _durations(self, event: Event) -> None:
        """No rule makes a change wear off, so that must not tell of an event that is hidden."""
        is_hidden = event in self.conditional or event in self._veiled
        for timer in event.timers:
            awaited = [f for each in timer.moments if each.event is event for f in each.fields]
            awaited += event.fields.values() if event.skips else ()
            is_secret = is_hidden or any(each.variable in self._tainted for each in awaited)
            if is_secret and not isinstance(timer.action, Delay):
                self.ends_unseen.add(timer.action.place)

    def _function(self, function: Function) -> None:
        self._owner, fields = function.owner, function.parameters.fields.values()
        for field in fields:
            self._taint(field.variable, self.taints(field.default))
        self._stopped = self._cancelled = False
        self._gated = self.taints(*(field.choices for field in fields))
        self._block(function.body, False)

    def _taint(self, what: effects.Cause | None, is_tainted: bool) -> None:
        if what and is_tainted:
            self._tainted.add(what)

    def _block(self, block: code.Block, around: bool) -> None:
        for node in block:
            is_decided = around or self._stopped or self._cancelled
            if is_decided or self._owner in self.conditional:
                self.conditional.add(node)
            self._statement(node, is_decided)

    def _statement(self, node: code.Statement, is_decided: bool) -> None:
        """`is_decided`: once its function has begun, a secret can decide whether this runs."""
        is_tainted = is_decided or self.taints(*walk.expressions(node))
        match node:
            case code.Set():
                what = effects.written(node)
                if isinstance(what, code.Variable):
                    self._taint(what, is_tainted or node.secret)
                elif what in self._unseen:
                    self._taint(what, is_tainted or node.secret or node in self.conditional)
            case code.Roll():
                # A roll among a list shows a position, and not the item that is there.
                is_unseen = node.form == "among" and self.taints(node.source)
                self._taint(node.result, node.secret or is_unseen)
            case code.Do() | code.Ask():
                self._start(node, is_decided)
            case code.Choose():
                for variable in node.result, node.note:
                    self._taint(variable, node.prompt in self._asked_in_secret)
            case code.Require():
                self._require(node, is_decided)
            case code.Stop():
                self._stopped |= is_decided
            case code.Cancel():
                self._cancelled |= is_decided
            case code.Scope():
                outer = self._stopped
                self._block(node.body, is_decided)
                self._stopped = outer
            case code.If(branches):
                before = after = self._gated
                for branch in branches:
                    is_decided |= self.taints(branch.condition)
                    self._gated = before
                    self._block(branch.body, is_decided)
                    after |= self._gated
                self._gated = after
            case code.For() | code.Repeat():
                self._taint(node.variable if isinstance(node, code.For) else None, is_tainted)
                # What one pass may have stopped or refused bears on the whole of the next.
                before_pass = None
                while before_pass != (before_pass := (self._stopped, self._cancelled, self._gated)):
                    self._block(node.body, is_tainted)
            case code.Say() | code.Note() | code.Charge() | code.Spawn():
                pass
            case _:
                assert_never(node)

    def _require(self, node: code.Require, is_decided: bool) -> None:
        """Its words tell that it was reached, and so that every `require` before it held."""
        if is_decided or self.taints(node.condition):
            self._gate()
        if self._gated or self.taints(node.text):
            self.withheld[node] = "always"
        elif node in self.conditional or self._owner in self._past_gates:
            self.withheld[node] = "nested"

    def _gate(self) -> None:
        self._gated = True
        self._gates.add(self._owner)

    def _start(self, node: code.Do | code.Ask, is_decided: bool) -> None:
        started = effects.started(node)
        is_attempt = isinstance(node, code.Do) and node.attempt
        is_veiled = isinstance(node, code.Do) and node.secret
        if self._gated or self._owner in self._past_gates:
            self._past_gates.add(started)
        # An attempt that fails leaves no trace, so one that shows has succeeded.
        is_undecided = is_attempt and started in self._gates
        if is_undecided:
            self.conditional.add(node)
        is_risked = (is_decided or is_veiled) and started in self._refusing
        if not is_attempt and (is_risked or started in self._gates):
            self._gate()
        is_hidden = node.secret or is_undecided
        self._taint(node.result, is_hidden or self.taints(self.functions[started].result))
        if is_veiled:
            return
        if node.secret and isinstance(started, Prompt):
            self._asked_in_secret.add(started)
        if node in self.conditional:
            self.conditional.add(started)
        for field, value in zip(started.fields.values(), node.values, strict=True):
            self._taint(field.variable, self.taints(value))
