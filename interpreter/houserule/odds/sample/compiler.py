"""Compiles a whole scenario, loops and all, to one function that plays it with random dice."""

import ast
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from houserule import dice
from houserule.codegen import trees
from houserule.codegen.trees import Body, assign, call, compare, literal, load, when
from houserule.ir import code, effects
from houserule.ir.program import Event, Plans
from houserule.names import fold
from houserule.odds.prepare.cast import NOWHERE
from houserule.odds.prepare.compiler import OddsCompiler
from houserule.odds.prepare.hazards import Blame
from houserule.odds.prepare.scripts import scripted_roll
from houserule.odds.prepare.sends import Send
from houserule.odds.prepare.staging import Stage
from houserule.odds.streams import stream_names, thrower
from houserule.runtime import chance, operations, sites
from houserule.runtime.faults import FAILURES, Unmet
from houserule.runtime.world import World
from houserule.scenarios.scenario import Cue, Loop

# The passes that a loop may make before anyone asks whether it can end.
_FIRST_LEASE = 64
# The step that a `roll` costs as a statement covers this many plain dice.
_FREE_DICE = 4


class RunningWorld(World):
    """The outermost loop that is running has been `granted` passes, and has `passes` left."""

    __slots__ = ("granted", "passes")

    granted: int
    passes: int


class RunningCompiler(OddsCompiler):
    """Its code calls `refused(send, failure)`, and `lingered(loop)` if it is out of passes.

    `thwarted(event, failure)` hears of an attempt that fails. A failure that has come through
    one of the stage's `blames` has the innermost as its `blame`.
    """

    def __init__(
        self,
        stage: Stage,
        refused: Callable[[Send, BaseException], None],
        thwarted: Callable[[Event, Unmet], None],
        lingered: Callable[[Loop | None], None],
    ) -> None:
        super().__init__(stage)
        self._refused, self._lingered = refused, lingered
        # The place of each stream of dice among `states`, by name.
        self.streams: dict[str, int] = {}
        self.states: list[int] = []
        self._names = stream_names(stage.rules.program)
        self._face = thrower(self.states)
        self._log = stage.g.log
        self._append, self._clear = self._log.append, self._log.clear
        self._roll = _roller(stage.g, self._face)
        self._blames = {each.statement: each for each in stage.code.blames}
        self._attempt = _attempter(thwarted)

    def scenario(self) -> str:
        """The function for one run. It returns the values asked about, and then the counts."""
        stage, constant = self.stage, self.unit.constant
        owners: list[Any] = [stage.g.tracks, *stage.cast.entities]
        body = [
            trees.assign_attribute(constant(owner), name, constant(getattr(owner, name)))
            for owner in owners
            for name, place in stage.code.changing(owner).items()
            if not isinstance(place, Plans)
        ]
        body += self._entries(stage.entries, [])
        result = [*map(self.query, stage.question.queries), *map(self.read_track, stage.counts)]
        name = self.unit.name(None, "run")
        self.unit.function(
            name, ["g"], [*body, self._rested(), ast.Return(trees.pack(result))], NOWHERE
        )
        return name

    def _rested(self) -> ast.stmt:
        return trees.assign_attribute(load("g"), "steps", literal(self.limits.steps))

    def _entries(self, entries: Sequence[Cue | Loop], around: list[Loop]) -> Body:
        body: Body = []
        for entry in entries:
            if isinstance(entry, Loop):
                if not around:
                    lease = literal(min(_FIRST_LEASE, self.limits.passes))
                    body += [
                        trees.assign_attribute(load("g"), n, lease) for n in ("granted", "passes")
                    ]
                body.append(trees.run(call(self._loop_function([*around, entry]), load("g"))))
            elif send := self.stage.sends.get(id(entry)):
                played = self._transaction(send)
                # A pass begins with these tests, so its first event needs none of its own.
                body += self._leaving(around) if body or not around else []
                body += [when(self.query(entry.when.query), played)] if entry.when else played
        return body

    def _leaving(self, loops: list[Loop]) -> Body:
        tests = (self.query(loop.until.query) for loop in loops if loop.until)
        return [self._rested(), *(when(test, [ast.Return(None)]) for test in tests)]

    def _loop_function(self, loops: list[Loop]) -> ast.expr:
        """The innermost of these gets a function, which an `until` can leave from any depth."""
        loop, constant = loops[-1], self.unit.constant
        left = ast.BinOp(trees.world("passes"), ast.Sub(), literal(1))
        is_counted = any(each.times is not None for each in loops)
        lingered = self.use(self._lingered, constant(None if is_counted else loop))
        body = [
            *self._leaving(loops),
            ast.Assign(
                [ast.Attribute(load("g"), "passes", ast.Store()), trees.store("left")], left
            ),
            when(compare(load("left"), ast.Lt(), literal(0)), [trees.run(lingered)]),
            *self._entries(loop.events, loops),
        ]
        whole: ast.stmt = ast.While(literal(True), body, [])
        if loop.times is not None:
            whole = trees.loop("_", constant(range(loop.times)), body)
        name = self.unit.name(id(loop), "loop")
        self.unit.function(name, ["g"], [whole], loop.span)
        return load(name)

    def _transaction(self, send: Send) -> Body:
        constant = self.unit.constant
        body = self.cued(send) + self.block(self.lowered(send.owner).body) or [ast.Pass()]
        undo = trees.run(self.use(self._refused, constant(send), load("failure")))
        handler = ast.ExceptHandler(constant(FAILURES), "failure", [undo])
        tried = self.placed(ast.Try(body, [handler], [], []), send.owner.span)
        return [trees.run(self.use(self._clear)), tried]

    def statement(self, node: code.Statement) -> Body:
        body = super().statement(node)
        if node not in self._blames:
            return body
        constant = self.unit.constant
        note = trees.run(self.use(_blame, load("unmet"), constant(self._blames[node])))
        handler = ast.ExceptHandler(constant(Unmet), "unmet", [note, ast.Raise()])
        return [ast.Try(body, [handler], [], [])]

    def start(self, node: code.Do | code.Ask) -> Body:
        if not (isinstance(node, code.Do) and node.attempt):
            return super().start(node)
        event = self.unit.constant(node.event), self.function_of(node.event)
        tried = self.use_world(self._attempt, *event, *self.passed(node))
        return [assign(self.local(node.result), tried) if node.result else trees.run(tried)]

    def write(self, node: code.Set, owner: ast.expr, slot: str, value: ast.expr) -> Body:
        what = effects.written(node)
        assert not isinstance(what, code.Variable)
        site = self.unit.constant(sites.Changed(slot, what, None))
        entry = trees.pack([site, load("owner"), trees.attribute(load("owner"), slot)])
        return [
            assign("owner", owner),
            trees.run(self.use(self._append, entry)),
            trees.assign_attribute(load("owner"), slot, value),
        ]

    def roll(self, node: code.Roll) -> Body:
        result, source = self.local(node.result), self.value(node.source)
        if node.form in ("total", "each"):
            known = node.source.value if isinstance(node.source, code.Constant) else None
            return [assign(result, self._rolled(node, source, known))]
        kept = self.temporary()
        if node.form == "on":
            table = getattr(node.source, "what", None)
            total = self._rolled(
                node, trees.attribute(load(kept), "dice"), getattr(table, "dice", None)
            )
            total = ast.BinOp(total, ast.Add(), self.value(node.plus)) if node.plus else total
            picked = self.numbered_row(load(kept), total)
        else:
            total = self._rolled(node, self.use(chance.die_for, load(kept)), None)
            picked = trees.item(load(kept), ast.BinOp(total, ast.Sub(), literal(1)))
        return [assign(kept, source), assign(result, picked)]

    def _rolled(self, node: code.Roll, rolled: ast.expr, known: dice.Dice | None) -> ast.expr:
        """`known` is the dice, where they are the same every time."""
        stream = literal(self.streams.setdefault(self._names[node.span], len(self.streams)))
        faces = [literal(True)] if node.form == "each" else []
        if fold(node.result.name) in self.stage.rolls:
            given = trees.keep(
                "given", self.use_world(scripted_roll, self.unit.constant(node), rolled)
            )
            is_dice = self.use(isinstance, given, self.unit.constant(dice.Dice))
            thrown = self.use(self._roll, stream, load("given"), *faces)
            return ast.IfExp(is_dice, thrown, load("given"))
        if faces or not (known and known.plain and known.count == 1):
            return self.use(self._roll, stream, rolled, *faces)
        _, sides, flat = known.plain
        return ast.BinOp(self.use(self._face, stream, literal(sides)), ast.Add(), literal(flat))


def _blame(failure: Unmet, blame: Blame) -> None:
    vars(failure).setdefault("blame", blame)


def _attempter(thwarted: Callable[[Event, Unmet], None]) -> Callable[..., Any]:
    def attempt(g: World, event: Event, run: Callable[..., Any], *given: Any) -> Any:
        mark = len(g.log)
        try:
            return run(g, *given)
        except Unmet as failure:
            sites.roll_back(g, g.log[mark:])
            del g.log[mark:]
            thwarted(event, failure)
            return None

    return attempt


def _roller(g: World, face: Callable[[int, int], int]) -> Callable[..., Any]:
    def roll(stream: int, rolled: dice.Dice, wants_faces: bool = False) -> Any:
        if rolled.plain is None or wants_faces:
            operations.spend(g, rolled.count + rolled.size)
            result = dice.roll(rolled, partial(face, stream), g.limits)
            return result.kept if wants_faces else result.total
        count, sides, total = rolled.plain
        if count == 1:
            return total + face(stream, sides)
        if count > _FREE_DICE:
            operations.spend(g, count)
        for _ in range(count):
            total += face(stream, sides)
        return total

    return roll
