"""Makes scenarios from the standards under one ruleset, and plays them on one compiled module."""

import functools
import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import log
from typing import Any

from houserule import cache
from houserule.balance.standards import Key, Standards
from houserule.diagnostics import Diagnostic
from houserule.errors import CheckFailed, Invalid, Unreadable
from houserule.game import roster
from houserule.game.ruleset import Ruleset
from houserule.ir.program import Event, Prompt, Query
from houserule.ir.types import FLAG, NUMBER, TEXT, Entity, Type
from houserule.names import fold, suggestion
from houserule.odds.incidents import Failed, Failure, measured
from houserule.odds.prepare.question import Question
from houserule.odds.prepare.staging import Stage
from houserule.odds.sample.sampler import Sampler
from houserule.runtime.faults import FAILURES, as_error
from houserule.runtime.reading import match_name
from houserule.runtime.world import World
from houserule.scenarios.queries import checked
from houserule.scenarios.scenario import Cue, Loop, Scenario

# What an expression can name, with the type and the value of each.
Names = Mapping[str, tuple[Type, Any]]
# One fight's value for each expression, and then each count.
Row = tuple[Any, ...]
PARTY, FOES = "party", "foes"


def at_level(level: int) -> Names:
    return {"level": (NUMBER, level)}


@dataclass
class Arena:
    """`changes` has more fields for all of the `PARTY`, and for all `FOES`."""

    rules: Ruleset
    name: str
    standards: Standards
    changes: Mapping[str, Mapping[str, Any]]
    warnings: dict[str, Diagnostic] = field(default_factory=dict)
    _queries: dict[object, Query] = field(default_factory=dict)
    _types: dict[str, Entity] = field(default_factory=dict)

    @functools.cached_property
    def fight(self) -> Event:
        named = [each.whole_fight for each in self.rules.compiled.abouts if each.whole_fight]
        inputs = self.rules.program.inputs
        if not (name := named and match_name(named[-1], inputs)):
            raise CheckFailed(
                f"under `{self.name}`, no event is known to play a whole fight",
                self.standards.last.document.span("balance", key=True),
                "name one in the manifest, as in `whole_fight: fight`",
            )
        return inputs[name]

    @functools.cached_property
    def outcome(self) -> dict[str, Query]:
        """What the fights have cost the party, and whether it has lost."""
        wanted = {"toll": NUMBER, "lost": FLAG}
        return {name: self.query(self.standards[name], type) for name, type in wanted.items()}

    def query(self, key: Key, expected: Type, names: Names | None = None, text: str = "") -> Query:
        """With no `names`, it is a question about a whole scenario."""
        text = text or " ".join(str(key.value).split("\n")).strip()
        types = {name: type for name, (type, _) in (names or {}).items()}
        known = text, expected, *types.items()
        if known not in self._queries:
            path = key.document.source.path
            words = next((d.words for s, d in self.rules.compiled.tables if s.path == path), None)
            found = checked(key.inside(text), self.rules, types, expected, names is None, words)
            if not isinstance(found, Query):
                raise CheckFailed.of(found.diagnostics)
            self._queries[known] = found
        return self._queries[known]

    def value(self, key: Key, expected: Type, names: Names, text: str = "") -> Any:
        query, machine = self.query(key, expected, names, text), self.rules.machine
        g = machine.new_world()
        try:
            return machine.query_function(query)(g, *(names[e][1] for e in query.cast.values()))
        except FAILURES as failure:
            text = f"this cannot be worked out: {as_error(g, failure).text}"
            raise CheckFailed(text, key.span) from None

    def filled(self, key: Key, names: Names) -> Any:
        """Data in whose texts braces show values. An item that comes out empty is left out."""
        match key.value:
            case str(text) if "{" in text:
                return self.value(key, TEXT, names, f'"{text}"')
            case list():
                return [e for e in (self.filled(each, names) for each in key) if e != ""]
            case dict():
                return {name: self.filled(key[name], names) for name in key.value}
        return key.value

    def entering(self, key: Key, id: str, side: str, given: str | Mapping[str, Any]) -> Cue:
        """`given` is a preset's key, or fields. A mistake in it is reported at `key`."""
        fields = {"from": given} if isinstance(given, str) else dict(given)
        known = self._type_of(key, fields).fields
        changes = self.changes.get(side, {}).items()
        fields |= {found: e for name, e in changes if (found := match_name(name, known))}
        return Cue(fields | {"event": "enter", "id": id}, key.document, key.path)

    def party(self, cast: Key, names: Names, first: int = 1) -> list[Cue]:
        return [
            self.entering(each, f"hero {number}", PARTY, self.filled(each, names))
            for number, each in enumerate(cast, first)
        ]

    def figure(self, preset: str, name: str) -> Any:
        """What a preset gives for a field, or None."""
        given = self.rules.presets[fold(preset)].items()
        return next((value for key, value in given if fold(key) == fold(name)), None)

    def price(self, preset: str) -> int:
        text = str(self.figure(preset, self.standards["price"].value))
        return int(text) if text.isdecimal() else 0

    def foes_near(self, budget: float, turn: int = 0) -> list[Key]:
        """The standard foes, the nearest in price first. Equals take turns to be first."""
        prices = self._prices
        order = sorted(prices, key=lambda each: (abs(log(prices[each] / budget)), prices[each]))
        equals = sum(prices[each] == prices[order[0]] for each in order)
        return [*order[turn % equals : equals], *order[: turn % equals], *order[equals:]]

    def entered(self, preset: str) -> tuple[Entity, Any] | None:
        """None for one that cannot enter unless it is given more."""
        g = self.rules.machine.new_world()
        try:
            roster.enter(self.rules, g, {"id": preset, "from": preset})
        except Invalid:
            return None
        entity = next(iter(g.entities.values()))
        return entity.declared, entity

    def scenario(self, cast: Iterable[Cue], events: Sequence[Cue | Loop] = ()) -> Scenario:
        """With no `events`, it is one fight."""
        key, cast = self.standards.last, tuple(cast)
        events = events or [Cue({"event": self.fight.name}, key.document, key.path)]
        types = {each.event["id"]: self._type_of(key, each.event) for each in cast}
        return Scenario(self.rules, cast=cast, events=tuple(events), types=types)

    @functools.cached_property
    def _prices(self) -> dict[Key, int]:
        prices, name = {}, self.standards["price"].value
        for each in self.standards["foes"]:
            self._type_of(each, {"from": each.value})
            if not (price := self.price(each.value)):
                text = f"the preset `{each.value}` has no `{name}` to say what it costs"
                raise CheckFailed(text, each.span, "give it one above 0, or take it off this list")
            prices[each] = price
        return prices

    def _type_of(self, key: Key, fields: Mapping[str, Any]) -> Entity:
        framing = {name: fields[name] for name in ("from", "entity") if name in fields}
        if (known := repr(framing)) in self._types:
            return self._types[known]
        preset = fields.get("from")
        if preset is not None and fold(str(preset)) not in self.rules.presets:
            cure = suggestion(str(preset), self.rules.presets)
            raise NoPreset(f"`{self.name}` has no preset `{preset}`", key.span, cure)
        try:
            return self._types.setdefault(known, self.rules.entity_type(framing))
        except Invalid as error:
            raise Unreadable(error.text, key.span, error.cure) from None


class NoPreset(Unreadable):
    """The standards name a preset that the rules lack."""


class Series:
    """Scenarios of which the same is asked. Between them, `cast` bring every member into play."""

    def __init__(
        self,
        arena: Arena,
        cast: Iterable[Cue],
        of: Mapping[str, Query],
        counts: Iterable[Event] = (),
    ) -> None:
        self._arena = arena
        distinct = {_whom(each): each for each in cast}.values()
        cast = (replace(e, event=e.event | {"id": f"{at} "}) for at, e in enumerate(distinct))
        everyone = arena.scenario(cast)
        counted: dict[str, Event | Prompt] = {each.name: each for each in counts}
        self._question = Question(everyone, dict(of), counted, among=(everyone,))

    @property
    def in_play(self) -> set[str]:
        """The keys of the members that anyone can come to hold or use in a fight."""
        rules = self._arena.rules
        return Stage(replace(self._question, among=()), World(rules.limits)).in_play.keys

    def player(
        self, scenario: Scenario, seed: int, where: str, is_kept: bool = False
    ) -> Callable[[range], list[Row]]:
        """Gives what plays those fights of it. That raises `Failed`, which says `where`.

        If it `is_kept`, a later run finds the results in the cache.
        """
        arena = self._arena

        @functools.cache
        def sampler() -> Sampler:
            made = Sampler(replace(self._question, scenario=scenario), seed)
            if made.fallback:
                text = f"this is played in Python, which is slower: {made.fallback}"
                arena.warnings[text] = Diagnostic(text, severity="warning", code="slow_engine")
            return made

        def play(fights: range) -> list[Row]:
            batch = sampler().run(fights)
            if batch.failures:
                label, played = f"`{arena.name}` {where}", len(batch.fates)
                found = (Failure(**measured(e, played, seed)) for e in batch.failures.values())
                raise Failed([replace(each, cue=None, label=label) for each in found])
            columns = (json.loads(f"[{','.join(map(str, each))}]") for each in batch.columns)
            return list(zip(*columns, strict=True))

        if not is_kept:
            return play
        rules, written = (
            arena.rules,
            sorted({e.document.source.text for e in arena.standards.keys.values()}),
        )
        asked = cache.digest(
            ascii((written, [each.event for each in cast_of([scenario])])).encode()
        )
        key = "balance", rules.compiled.fingerprint, rules.chosen, asked, seed
        return lambda fights: cache.remember((key, fights), lambda: play(fights))


def cast_of(scenarios: Iterable[Scenario]) -> Iterable[Cue]:
    """All who enter them, at any time."""
    entries: list[Cue | Loop] = [e for each in scenarios for e in (*each.cast, *each.events)]
    for each in entries:
        if isinstance(each, Loop):
            entries += each.events
        elif each.event["event"] == "enter":
            yield each


def _whom(cue: Cue) -> str:
    return repr([each for each in cue.event.items() if each[0] not in ("id", "count")])
