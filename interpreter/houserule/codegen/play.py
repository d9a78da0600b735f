"""Compiles a program for play: with a trace, keyed dice, and prompts that wait."""

import ast
from dataclasses import replace
from functools import cached_property, partial
from itertools import takewhile

from houserule.codegen import trees
from houserule.codegen.expressions import SHORT_TEXT
from houserule.codegen.privacy import PrivacyCompiler
from houserule.codegen.rolls import RollCompiler
from houserule.codegen.statements import StatementCompiler
from houserule.codegen.trees import Body, assign, both, call, compare, literal, load, when
from houserule.ir import build, code, effects, expiry, walk
from houserule.ir.lower import Lowering
from houserule.ir.members import InPlay
from houserule.ir.program import (
    Blow,
    Event,
    Field,
    Function,
    Program,
    Prompt,
    Query,
    Setting,
    Table,
    Timer,
    Track,
)
from houserule.ir.secrecy import Secrecy
from houserule.ir.types import DICE, FLAG, NUMBER, TEXT, Entity, Enum, ListOf, Record, Type, present
from houserule.limits import Limits
from houserule.runtime import chance, durations, faults, operations, reading, sites
from houserule.runtime.bytecode import Code, Secrets
from houserule.runtime.world import Missing

_FEW_FIELDS = 8
# What `add`, `subtract`, `remove` and setting an item are made of.
_ADJUSTMENTS = ("+", "-", "dice+", "dice-", "text", "join", "without", "with_item")


class PlayCompiler(StatementCompiler):
    """The functions that it makes, by their role in `Code.names`:

    - `start(g)` for a setting, a table or a track: its first value, or its rows.
    - `fill(g, *arguments)` for a record or an entity.
    - `modified(g, entity)` for a field with modifiers: what reading it gives.
    - `initial(g, entity)` for a field that starts at an entry of a member.
    - `send(g, data)` for an input event: reads its fields from a dict, then runs it.
    - `read(g, data)` for an input event with blows: only reads its fields.
    - `legal(g, *fields)` for a blow: whether its leading `require` lines hold.
    - `offered(g, data)` for a blow, in rules with secrets: the same, as far as players can tell.
    """

    lowers = Lowering

    def __init__(self, program: Program, limits: Limits, in_play: InPlay | None = None) -> None:
        super().__init__(self.lowers(program, in_play), limits)

    @cached_property
    def secrecy(self) -> Secrecy:
        return Secrecy(self.lowering)

    @cached_property
    def privacy(self) -> PrivacyCompiler:
        return PrivacyCompiler(self, self.secrecy.privacy)

    def function_body(self, function: Function) -> Body:
        return self.privacy.opening(function) + super().function_body(function)

    def statement(self, node: code.Statement) -> Body:
        return self.privacy.before(node) + super().statement(node)

    def words(self, text: code.Expression, *terms: code.Expression | None) -> ast.expr:
        return self.privacy.text(text, self.value(text), *terms)

    def tells_of_secret(self, node: code.Statement) -> bool:
        return node in self.secrecy.conditional or self.secrecy.taints(*walk.expressions(node))

    def lowered(self, owner: Event | Prompt) -> Function:
        function = self.secrecy.functions[owner]
        if owner not in self.lowering.calls.nested:
            function = replace(function, result=build.none(owner.span))
        return self.costs.metered(function)

    def start_up(self) -> Code:
        """The functions for values and fields, which are all that the odds need."""
        self._build_start_up()
        self.drain()
        return self.unit.finish()

    def first_values(self) -> Code:
        """Only those for settings, tables, tracks and records, which can show mistakes."""
        self._build_first_values()
        self.drain()
        return self.unit.finish()

    def events(self) -> Code:
        """All the other functions."""
        program = self.program
        for event in program.inputs.values():
            self._build_input(event)
        for event in program.heard.values():
            self.function_of(event)
        self.drain()
        screen = self.privacy.screen()
        made = replace(self.unit.finish(), screen=screen)
        if not self.secrecy.is_needed:
            return made
        choices = frozenset(
            field
            for event in program.inputs.values()
            for unreadable in [self.secrecy.unreadable(event)]
            for field in unreadable
            if not self.secrecy.is_open(unreadable, field.choices)
        )
        return replace(made, secrets=Secrets(frozenset(self.secrecy.places), choices))

    def query(self, query: Query) -> Code:
        """One function, for the query in the role `run`, that takes the entities of its cast."""
        parameters, value = ["g", *map(self.local, query.cast)], query.expression
        body = [ast.Return(self.value(value))]
        self.unit.function(self.unit.name(None, "run"), parameters, [*body], value.span)
        self.drain()
        return self.unit.finish()

    def choices(self, event: Event, field: Field) -> Code:
        """One function from an event's data to the list that `field` is chosen from."""
        assert field.choices is not None
        needed = set(effects.Reads()(field.choices))
        above = list(takewhile(lambda each: each is not field, event.reading_order))
        for each in reversed(above):
            for value in filter(None, (each.default, each.choices)):
                needed |= effects.Reads()(value) if each.variable in needed else set()
        body = self._read(event, [each for each in above if each.variable in needed])
        body.append(ast.Return(self.value(field.choices)))
        self.unit.function(self.unit.name(None, "run"), ["g", "data"], body, field.span)
        self.drain()
        return self.unit.finish()

    def log(self, site: object, *values: ast.expr) -> ast.stmt:
        first = site if isinstance(site, ast.expr) else self.unit.constant(site)
        return trees.append(trees.world("log"), trees.pack([first, *values]))

    def write(self, node: code.Set, owner: ast.expr, slot: str, value: ast.expr) -> Body:
        what = effects.written(node)
        assert not isinstance(what, code.Variable)
        is_adjusted = what in self.secrecy.places and _adjusts(node)
        # What a `set` stores in a field with modifiers depends on those.
        shows_old = is_adjusted or (isinstance(what, Field) and what.modified is not None)
        site: object = sites.Changed(slot, what, self.rule, node.secret, shows_old)
        if what in self.lowering.crossings.values():
            site = sites.Scratch(slot)
        if isinstance(what, Timer) and isinstance(node.value, code.Apply):
            may_be_veiled = what in self.secrecy.places
            timed = sites.Timed(what, self.rule, False, may_be_veiled, self._hides(what, node))
            value = self.use_world(durations.begin, self.unit.constant(timed), value)
        return [
            assign("owner", owner),
            assign("new", value),
            *self._recorded(what.type, "new"),
            *(self._adjustment(node, what) if is_adjusted and not node.secret else ()),
            self.log(site, load("owner"), trees.attribute(load("owner"), slot), load("new")),
            trees.assign_attribute(load("owner"), slot, load("new")),
        ]

    def _adjustment(self, node: code.Set, what: Field | Track) -> Body:
        """Logs what is added or taken off, for players, who may see neither side of the change."""
        assert isinstance(node.value, code.Apply)
        operation, wears_off = node.value.operation, self.rule == expiry.RULE
        if wears_off and what in self.secrecy.ends_unseen:
            return []
        # Rules remove an item just in case it is there, which players may not be told.
        if isinstance(what, Timer) or operation not in ("+", "-", "join", *["without"] * wears_off):
            return []
        site = sites.Adjusted(what, self.rule, adds=operation in ("+", "join"))
        amount = self.value(node.value.operands[1])
        return [
            self.log(
                site, load("owner"), trees.pack([amount]) if operation == "without" else amount
            )
        ]

    def _hides(self, timer: Timer, node: code.Statement) -> bool:
        return self.tells_of_secret(node) or self.secrecy.names_secret(timer)

    def roll(self, node: code.Roll) -> Body:
        owner, names = self.function.owner, self.locals_of(self.function.parameters)
        within = (owner, tuple(names)) if isinstance(owner, Event) else None
        return RollCompiler(self, node, within).compile(node in self.lowering.calls.single_rolls)

    def say(self, node: code.Say) -> Body:
        # A text that was built has been paid for, but a long one can be said many times.
        steps = len(node.text.value) // 16 if isinstance(node.text, code.Constant) else 0
        text = self.value(node.text)
        if (
            not isinstance(node.text, code.Constant)
            and getattr(node.text, "operation", "") != "text"
        ):
            text = self.use_world(operations.text, text)
        text = self.privacy.text(node.text, text)
        return [*self.charge(steps), self.log(sites.Said(self.rule, node.secret), text)]

    def refuse(self, node: code.Require) -> Body:
        withheld = self.secrecy.withheld.get(node, "never")
        is_nested = compare(load("depth"), ast.Gt(), literal(0))
        is_secret = is_nested if withheld == "nested" else literal(withheld == "always")
        if is_private := self.privacy.test(node.text):
            is_secret = ast.BoolOp(ast.Or(), [is_secret, is_private])
        return [trees.run(self.use(faults.refuse, self.value(node.text), is_secret))]

    def start(self, node: code.Do | code.Ask) -> Body:
        if isinstance(node, code.Do) and node.secret:
            return [self.log(sites.Veil(1)), *super().start(node), self.log(sites.Veil(-1))]
        return super().start(node)

    def site_of(self, start: code.Do | code.Ask) -> ast.expr:
        site: object
        if isinstance(start, code.Ask):
            site = sites.Asked(start.prompt, self.rule, start.secret)
        else:
            hidden = self.secrecy.hidden_fields(start.event, start.values)
            site = sites.Began(start.event, self.rule, hidden, start in self.secrecy.conditional)
        fields = effects.started(start).fields.values()
        return self.privacy.site(self.unit.constant(site), fields, start.values)

    def note(self, node: code.Note) -> Body:
        if isinstance(node.what, Timer):
            ended = sites.Timed(node.what, self.rule, True, False, self._hides(node.what, node))
            given = self.unit.constant(ended), self.value(node.values[0])
            return [trees.run(self.use_world(durations.log, *given))]
        if not isinstance(event := node.what, Event) or event.kind == "built in":
            return []
        shown = (field for field in event.fields.values() if not field.internal)
        paid = [s for each in shown for s in self._recorded(each.type, self.local(each.variable))]
        # An input event is recorded only once, so a few fields of it cannot amount to much.
        if 0 < len(paid) <= _FEW_FIELDS:
            paid = [when(load("depth"), paid)] if event in self.lowering.calls.nested else []
        site = self.privacy.own_site(event.fields.values())
        entry = self.log(site, load("depth"), *map(load, self.locals_of(event.view)))
        return [*paid, entry]

    def _recorded(self, type: Type, name: str) -> Body:
        """Pays for the local `name`, if it is large, before it goes into the log."""
        tests, held = [load(name)], present(type)
        if held == DICE:
            tests.append(trees.negated(trees.attribute(load(name), "plain")))
        elif held == TEXT:
            tests.append(self.is_longer(load(name), SHORT_TEXT))
        elif not isinstance(held, ListOf | Record):
            return []
        return [when(both(*tests), [trees.run(self.use_world(operations.recorded, load(name)))])]

    def _build_first_values(self) -> None:
        for declared in self.program.start_up:
            self._build_start(declared)
        for record in self.program.records.values():
            self.filler(record)

    def _build_start_up(self) -> None:
        self._build_first_values()
        for shape in self.program.entities.values():
            self.filler(shape)
            for field in shape.fields.values():
                for role, define in ("modified", field.modified), ("initial", field.initial):
                    if define:
                        parameters = ["g", *self.locals_of(define.parameters)]
                        body: Body = [ast.Return(self.value(define.value))]
                        self.unit.function(
                            self.unit.name(field, role), parameters, body, define.span
                        )

    def _build_start(self, declared: Setting | Table | Track) -> None:
        if isinstance(declared, Table):
            values = [row.value for row in declared.rows]
            fixed = tuple(each.value for each in values if isinstance(each, code.Constant))
            is_fixed = len(fixed) == len(values)
            value = self.unit.constant(fixed) if is_fixed else trees.pack(map(self.value, values))
        else:
            value = self.value(declared.value)
        name = self.unit.name(declared, "start")
        self.unit.function(name, ["g"], [ast.Return(value)], declared.span)

    def _build_input(self, event: Event) -> None:
        names, fields = self.locals_of(event.view), event.reading_order
        hidden = self.secrecy.hidden_fields(event, [None] * len(fields))
        site = self.unit.constant(sites.Began(event, None, hidden))
        if event in self.lowering.calls.nested:
            run = call(self.function_of(event), load("g"), literal(0), site, *map(load, names))
            rest = [trees.run(run)]
        else:
            rest = [assign("depth", literal(0)), assign("site", site)]
            rest += self.function_body(self.lowered(event))
        body = [*self._read(event, fields), *self._planned_blow(event), *rest]
        self.unit.function(self.unit.name(event, "send"), ["g", "data"], body, event.span)
        if event.blows:
            body = [*self._read(event, fields), ast.Return(trees.pack(map(load, names)))]
            self.unit.function(self.unit.name(event, "read"), ["g", "data"], body, event.span)
        for blow in event.blows.values():
            self.rule = blow.name
            leading = takewhile(lambda each: isinstance(each, code.Require), blow.body)
            tests = [walk.expressions(each)[0] for each in leading]
            body = [ast.Return(both(literal(True), *map(self.value, tests)))]
            self.unit.function(self.unit.name(blow, "legal"), ["g", *names], body, blow.span)
            if self.secrecy.is_needed:
                self._build_offer(event, blow, tests)
        self.rule = None

    def _planned_blow(self, event: Event) -> Body:
        """Where an input leaves its blow unsaid, a plan can pick it. Defaults then follow it."""
        if not event.blows:
            return []

        def is_unsaid(field: Field) -> ast.expr:
            return compare(literal(field.name), ast.NotIn(), load("data"))

        blow, *others = event.reading_order
        values = [build.read(each.variable) for each in event.fields.values()]
        body = self.block((self.lowering.planned_blow(event, values, values[blow.index]),))
        changed = {blow.variable}
        for field in others:
            if field.default and changed & walk.free_variables(field.default):
                changed.add(field.variable)
                body.append(self.placed(when(is_unsaid(field), [self.default(field)]), field.span))
        test = both(self.read_track(self.program.planning.lines), is_unsaid(blow))
        return [self.placed(when(test, body), event.span)]

    def _build_offer(self, event: Event, blow: Blow, tests: list[code.Expression]) -> None:
        unreadable = self.secrecy.unreadable(event)
        body = self._read(event, [each for each in event.reading_order if each not in unreadable])
        # A later test may be safe only once an earlier one has held.
        known = takewhile(partial(self.secrecy.is_open, unreadable), tests)
        body.append(ast.Return(both(literal(True), *map(self.value, known))))
        self.unit.function(self.unit.name(blow, "offered"), ["g", "data"], body, blow.span)

    def _read(self, event: Event, fields: list[Field]) -> Body:
        """The check specialised from the declarations: usual values pass at a glance."""
        body: Body = []
        missing = self.unit.constant(Missing)
        for field in fields:
            name, declared = self.local(field.variable), self.unit.constant(field)
            if field.default is None:
                view = self.unit.constant(event.view)
                absent = [trees.run(self.use(reading.lacking, view, load("data")))]
            else:
                absent = [self.default(field)]
            if field.internal:
                body += [self.placed(each, field.span) for each in absent]
                continue
            if field.choices:
                choices = self.value(field.choices)
                read = self.use_world(reading.read_choice, declared, load("given"), choices)
            else:
                read = self.use_world(chance.read_or_roll, declared, load("given"))
            fetch = call(trees.attribute(load("data"), "get"), literal(field.name), missing)
            rest = when(compare(load("given"), ast.Is(), missing), absent, [assign(name, read)])
            usual = None if field.choices else self._usual(field, name)
            steps = [assign("given", fetch), when(trees.negated(usual), [rest]) if usual else rest]
            if field.default is None and isinstance(field.type, Entity) and not field.choices:
                steps = self._by_exact_id(field, name, steps)
            body += [self.placed(each, field.span) for each in steps]
        return body

    def _by_exact_id(self, field: Field, name: str, otherwise: Body) -> Body:
        """Most events are mostly entities that must be given, so those get the shortest way."""
        found = trees.item(trees.world("entities"), trees.item(load("data"), literal(field.name)))
        failures = self.unit.constant((KeyError, TypeError))
        handler = ast.ExceptHandler(failures, None, [assign(name, literal(None))])
        is_other = compare(
            self.use(type, load(name)), ast.IsNot(), load(self.unit.name(field.type))
        )
        return [ast.Try([assign(name, found)], [handler], [], []), when(is_other, otherwise)]

    def _usual(self, field: Field, name: str) -> ast.expr | None:
        """A test that `given` needs no reading, which also sets the local `name`."""

        def has_type(value: ast.expr, wanted: ast.expr) -> ast.expr:
            return compare(self.use(type, value), ast.Is(), wanted)

        declared, constant = present(field.type), self.unit.constant
        kept = trees.keep(name, load("given"))
        if isinstance(declared, Entity):
            found = call(trees.attribute(trees.world("entities"), "get"), load("given"))
            is_one = has_type(trees.keep(name, found), load(self.unit.name(declared)))
            return both(has_type(load("given"), constant(str)), is_one)
        if isinstance(declared, Enum):
            known = compare(load(name), ast.In(), constant(frozenset(declared.values)))
            return both(has_type(kept, constant(str)), known)
        if declared == NUMBER:
            return both(has_type(kept, constant(int)), self.is_small(load(name)))
        return has_type(kept, constant(bool)) if declared == FLAG else None


def _adjusts(node: code.Set) -> bool:
    """Whether the new value is the old one, but for a part that the statement names."""
    match node.value:
        case code.Apply(operation, (first, *_)) if operation in _ADJUSTMENTS:
            return first == node.place
    return False
