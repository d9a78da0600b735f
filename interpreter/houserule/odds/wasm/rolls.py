"""Compiles the points where chance or a scenario's script decides: rolls, and prompts' answers."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any

from houserule import dice
from houserule.ir import build, code
from houserule.ir.program import Field, Prompt
from houserule.ir.types import DICE, FLAG, NUMBER, TEXT, ListOf, Record, Type
from houserule.names import fold
from houserule.odds.prepare.cast import NOWHERE
from houserule.odds.prepare.scripts import scripted_roll
from houserule.odds.prepare.staging import Stage
from houserule.odds.streams import stream_names
from houserule.odds.wasm import binary as w
from houserule.odds.wasm import layout
from houserule.odds.wasm.expressions import ExpressionCompiler
from houserule.odds.wasm.image import OPAQUE
from houserule.odds.wasm.layout import WORD
from houserule.odds.wasm.unit import is_none
from houserule.runtime import script, sites
from houserule.runtime.outputs import Option

_MOST_WRITTEN_OUT = 2


class RollCompiler(ExpressionCompiler):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        # The address of how far the running input event has got through its script.
        self.cued = w.const(self.unit.image.state.put([0]))
        # The address of each stream of dice, by name.
        self.streams: dict[str, int] = {}
        self._names = stream_names(stage.rules.program)

    def roll(self, node: code.Roll) -> bytes:
        unit, kept = self.unit, self.unit.local()
        is_scripted = fold(node.result.name) in self.stage.rolls
        source, thrown = self.value(node.source), self._scripted if is_scripted else self._thrown
        match node.form, node.source:
            case "on", _:
                total = thrown(node, w.load(kept.get, layout.TABLE_DICE))
                total += self.value(node.plus) + w.ADD if node.plus else b""
                return unit.use("numbered_row", source + kept.tee, total)
            case "among", _:
                size = w.load(kept.get)
                total = unit.use("face", self._stream(node), size)
                if is_scripted:
                    die = self.recall(_single, _single, [(NUMBER, size)], DICE)
                    total = w.trap_if(size + w.IS_ZERO) + thrown(node, die)
                return unit.use("item", source + kept.tee, total)
            case "total", code.Constant(dice.Dice(plain=(count, sides, flat))):
                if count <= _MOST_WRITTEN_OUT and not is_scripted:
                    faces = (
                        unit.use("face", self._stream(node), w.const(sides)) for _ in range(count)
                    )
                    return w.const(flat) + b"".join(face + w.ADD for face in faces)
        return thrown(node, source)

    def choose(self, node: code.Choose) -> bytes:
        """Python puts the question, once for each way that it can be put."""
        unit, kind, choices = self.unit, node.default.type, self.unit.local()
        given = [(kind, self.value(node.default)), (ListOf(TEXT), self.optional(node.allowed))]
        given += ((FLAG, self.value(each.offered)) for each in node.offers)
        if not node.offers:
            given += ((NUMBER, self.optional(each)) for each in (node.low, node.high))
            given.append((ListOf(kind), self.optional(node.choices) + choices.tee))
        results = NUMBER if node.choices else kind, TEXT
        put = partial(_request, node.prompt, bool(node.choices))
        if node.offers:
            put = partial(_option, node.prompt, [each.name for each in node.offers])
        body, (value, note) = self._turn(node, put, given, results)
        value = unit.use("item", choices.get, value) if node.choices else value
        return body + value + self.local(node.result).set + note + self.local(node.note).set

    def _stream(self, node: code.Roll) -> bytes:
        if (name := self._names[node.span]) not in self.streams:
            self.streams[name] = self.unit.image.state.put([0])
        return w.const(self.streams[name])

    def _thrown(self, node: code.Roll, rolled: bytes) -> bytes:
        roller = "roll_each" if node.form == "each" else "roll_total"
        return self.unit.use(roller, self._stream(node), rolled)

    def _scripted(self, node: code.Roll, rolled: bytes) -> bytes:
        bare = code.Roll(
            node.result, node.form, build.none(NOWHERE), None, None, False, span=NOWHERE
        )
        kept, kind = self.unit.local(), ListOf(NUMBER) if node.form == "each" else NUMBER
        body, [given] = self._turn(
            node, partial(_scripted, bare), [(DICE, rolled + kept.tee)], (kind,)
        )
        return body + w.when(is_none(given), self._thrown(node, kept.get), given, w.NUMBER)

    def _turn(
        self,
        name: Hashable,
        read: Callable[..., tuple[Any, ...]],
        operands: list[tuple[Type, bytes]],
        results: tuple[Type, ...],
    ) -> tuple[bytes, list[bytes]]:
        """Runs `read(g, *operands)`, which takes a turn of the script; then gives each result."""
        turn = partial(_turn, read)
        found, shape = self.unit.local(), _tuple_of(*results, OPAQUE)
        body = self.recall(name, turn, [(OPAQUE, w.load(self.cued)), *operands], shape) + found.set
        *values, cued = (w.load(found.get, WORD * (1 + at)) for at in range(len(shape.fields)))
        return body + w.store(self.cued, 0, cued), values


def _tuple_of(*types: Type) -> Record:
    variables = (code.Variable(str(index), type, NOWHERE) for index, type in enumerate(types))
    fields = {v.name: Field(v.name, NOWHERE, at, v.type, v) for at, v in enumerate(variables)}
    return Record("tuple", NOWHERE, fields)


def _single(_: Any, sides: int) -> dice.Dice:
    return dice.single(sides)


def _turn(read: Callable[..., tuple[Any, ...]], g: Any, cued: Any, *given: Any) -> tuple[Any, ...]:
    g.tracks.cued = cued
    return *read(g, *given), g.tracks.cued


def _scripted(node: code.Roll, g: Any, rolled: dice.Dice) -> tuple[Any, ...]:
    found = scripted_roll(g, node, rolled)
    return (None if isinstance(found, dice.Dice) else found,)


def _option(
    prompt: Prompt, names: list[str], g: Any, default: str, allowed: Any, *offered: bool
) -> tuple[Any, ...]:
    pairs = zip(names, offered, strict=True)
    options = (Option(name, "") if is_offered else None for name, is_offered in pairs)
    site = sites.Asked(prompt, None, secret=False)
    return script.choose(g, site, None, "", default, allowed, *options)


def _request(
    prompt: Prompt, has_choices: bool, g: Any, default: Any, *terms: Any
) -> tuple[Any, ...]:
    site = sites.Asked(prompt, None, secret=False)
    value, note = script.request(g, site, None, "", default, *terms)
    # Python would give the original of an entity that is a copy, so it gives its place.
    return terms[-1].index(value) + 1 if has_choices else value, note
