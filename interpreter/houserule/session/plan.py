"""What the manifests' `table` keys say, checked against the rules.

Each key of a later ruleset takes the place of an earlier one's, but lists grow. An action takes the
place of those that earlier rulesets gave for its event.
"""

import re
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Literal

from houserule import cache
from houserule.diagnostics import Source, Span
from houserule.errors import CheckFailed
from houserule.game.dialect import Dialect
from houserule.game.ruleset import Ruleset
from houserule.ir import build, code, types, walk
from houserule.ir.effects import Reads, roll_names
from houserule.ir.program import Event, Field, Query, Track
from houserule.ir.types import FLAG, NUMBER, TEXT, ListOf, OrNone, Type, innermost
from houserule.names import spoken, suggestion
from houserule.scenarios.queries import checked
from houserule.session.controls import as_text

if TYPE_CHECKING:
    from houserule.documents.reading import Document

_READ_ELSEWHERE = "entity", "clock", "tells"


@dataclass(frozen=True)
class Action:
    """A button. `by` and `to` are the event's fields for who does it, and to whom."""

    event: str
    label: str
    by: str | None = None
    to: str | None = None
    at: Literal["foes", "friends", "others"] = "others"
    # How many `to` can take. None is any number.
    most: int | None = 1
    # A field, and the list that gives a button for each of its values. It has the `when` in it.
    each: tuple[str, Query] | None = None
    when: Query | None = None
    asks: tuple[str, ...] = ()
    given: dict[str, Any] = field(default_factory=dict)
    more: tuple[str, ...] = ()
    # Whether `who` is offered as its target, and how many targets a command must name.
    only: Query | None = None
    least: int = 0
    # A field that is asked for, and what to offer for it: a list for each value of `each`.
    menu: tuple[str, Query] | None = None

    @property
    def is_general(self) -> bool:
        """Whether it is about nobody in particular."""
        return not (self.by or self.to or self.each or (self.when and self.when.cast))


@dataclass(frozen=True)
class Correction:
    """What follows from an `override` of any of these fields, `when` it has left `who` so."""

    of: tuple[str, ...]
    when: Query
    set: dict[str, Query]
    refuse: str


@dataclass(frozen=True)
class Fact:
    """A line of a card. With `of`, a number is shown as so many marks out of that many."""

    label: str
    value: Query
    when: Query | None = None
    of: int | None = None


@dataclass(frozen=True)
class CharacterSheet:
    """A player's entity in the builder. schemas/manifest.schema.json describes each of these."""

    asks: tuple[str, ...]
    follows: tuple[str, ...]
    passing: tuple[str, ...]
    starts: dict[str, Any]
    hints: dict[str, str]


@dataclass(frozen=True)
class Plan:
    """schemas/manifest.schema.json describes each of these. A `Query` may read `who`."""

    entity: types.Entity | None = None
    suggests: str | None = None
    editions: dict[str, str] = field(default_factory=dict)
    order: Query | None = None
    round: Query | None = None
    acting: Query | None = None
    over: Query | None = None
    winner: Query | None = None
    down: Query | None = None
    out: Query | None = None
    gone: Query | None = None
    next: str | None = None
    auto: str | None = None
    end: str | None = None
    side: str | None = None
    player: str | None = None
    others: str = "but the players"
    private: tuple[str, ...] | None = None
    dice: dict[str, str] = field(default_factory=dict)
    newcomer: tuple[str, ...] = ()
    sheet: CharacterSheet | None = None
    tactics: tuple[str, ...] = ()
    listed: tuple[str, ...] = ()
    steps: tuple[str, ...] = ()
    hides: tuple[str, ...] = ()
    shows: tuple[Fact, ...] = ()
    actions: tuple[Action, ...] = ()
    actor: tuple[str, ...] = ()
    unsaid: dict[str, Any] = field(default_factory=dict)
    # By the names of the event and of the roll. These read the event's fields.
    bonuses: dict[tuple[str, str], Query] = field(default_factory=dict)
    corrections: tuple[Correction, ...] = ()
    # Where the manifests lie that have `actions`.
    folders: tuple[str, ...] = ()

    @property
    def heading(self) -> set[Track]:
        """The tracks that the line on how the fight stands tells of."""
        reads = (Reads()(each.expression) for each in (self.round, self.winner) if each)
        return {each for some in reads for each in some if isinstance(each, Track)}


def plan_of(rules: Ruleset) -> Plan:
    """Raises `CheckFailed`, with the manifest's line."""
    if not rules.compiled.tables:
        return Plan()
    if not (shared := rules.compiled.declared):
        return _read(rules)
    return cache.remember(("plan", rules.compiled.fingerprint), lambda: _read(rules), shared)


def _read(rules: Ruleset) -> Plan:
    plan = Plan(next(iter(rules.program.entities.values()), None))
    for source, dialect in rules.compiled.tables:
        plan = _Reader(rules, source, dialect, plan).plan()
    return plan


def _number(written: str | int | None) -> int | None:
    """The schema has made sure that it is one."""
    return None if written is None else int(written)


class _Reader:
    def __init__(self, rules: Ruleset, source: Source, dialect: Dialect, earlier: Plan) -> None:
        from houserule.documents.reading import read_document

        self._rules, self._earlier, self._words = rules, earlier, dialect.words
        self._document: Document = read_document(source)
        self._keys = self._document.data["table"]
        entities = rules.program.entities
        entity = earlier.entity
        if entity is next(iter(entities.values()), None) and dialect.entity:
            entity = entities[dialect.entity]
        if "entity" in self._keys:
            entity = entities[self._name(entities, "entity", "entity")]
        if entity is None:
            raise CheckFailed("`table` is for rules that declare an entity", self._span(key=True))
        self._entity = entity

    def plan(self) -> Plan:
        found = {key: self._key(key) for key in self._keys if key not in _READ_ELSEWHERE}
        for at in self._places("clock", "ticks") if "clock" in self._keys else ():
            self._name(self._rules.program.events, "event", "clock", "ticks", at)
        # A base's rolls may have been replaced, or passed over by a quick check.
        if tuple(self._keys.get("tells", ())) == self._rules.compiled.about.tells:
            for at in self._places("tells"):
                self._name(roll_names(self._rules.program), "roll", "tells", at)
        events = {each.event for each in found.get("actions", ())}
        older = self._earlier
        kept = tuple(each for each in older.actions if each.event not in events)
        found["actions"] = (*found.get("actions", ()), *kept)
        for key in "tactics", "hides", "shows", "actor", "corrections":
            found[key] = (*getattr(older, key), *found.get(key, ()))
        for key in "unsaid", "bonuses":
            found[key] = getattr(older, key) | found.get(key, {})
        if "actions" in self._keys:
            folder = re.sub(r"[^/\\]*$", "", self._span().source.name)
            found["folders"] = (*older.folders, folder)
        if "private" in found:
            found["private"] += older.private or ()
        return replace(older, entity=self._entity, **found)

    def _key(self, key: str) -> Any:
        whole: dict[str, Type] = {
            "order": ListOf(self._entity), "round": NUMBER, "over": FLAG, "winner": OrNone(TEXT),
        }  # fmt: skip
        match key:
            case "acting" | "down" | "out" | "gone":
                return self._query(FLAG, key)
            case "next" | "auto" | "end":
                return self._event(key).name
            case "side" | "player":
                return self._field(key)
            case "steps":
                return tuple(self._event(key, at).name for at in self._places(key))
            case "newcomer" | "tactics" | "listed" | "hides" | "private":
                return tuple(self._field(key, at) for at in self._places(key))
            case "sheet":
                return self._sheet(key)
            case "shows":
                return tuple(self._fact(key, at) for at in self._places(key))
            case "actions":
                return tuple(self._action(key, at) for at in self._places(key))
            case "actor":
                return tuple(
                    self._name(self._blanks, "field of an event", key, at)
                    for at in self._places(key)
                )
            case "unsaid":
                self._check_keys(self._blanks, key)
                return self._value(key)
            case "bonuses":
                return dict(self._bonus(key, each) for each in self._value(key))
            case "corrections":
                return tuple(self._correction(key, at) for at in self._places(key))
            case "suggests" | "editions" | "others" | "dice":
                return self._value(key)
        return self._query(whole[key], key, of_one=False)

    @property
    def _blanks(self) -> list[str]:
        events = self._rules.program.inputs.values()
        return [name for each in events for name, f in each.fields.items() if not f.internal]

    def _bonus(self, key: str, written: str) -> tuple[tuple[str, str], Query]:
        name, _, roll = written.partition(".")
        events = self._rules.program.events
        name = next((each for each in self._words.get(name, ()) if each in events), name)
        if name not in events or not roll:
            cure = suggestion(name, events) if roll else "write it as `EVENT.ROLL`"
            raise CheckFailed(f"`{written}` is no roll", self._span(key, written, key=True), cure)
        fields = {each.name: each.type for each in events[name].fields.values()}
        return (name, roll), self._query(NUMBER, key, written, of_one=False, more=fields)

    def _correction(self, *path: Any) -> Correction:
        keys, fields = self._value(*path), self._entity.fields
        of = tuple(self._field(*path, "of", at) for at in self._places(*path, "of"))
        self._check_keys([name for name in fields if not fields[name].internal], *path, "set")
        sets = {e: self._query(fields[e].type, *path, "set", e) for e in keys.get("set", ())}
        return Correction(of, self._query(FLAG, *path, "when"), sets, keys.get("refuse", ""))

    def _sheet(self, key: str) -> CharacterSheet:
        asks, follows, passing = (
            tuple(self._field(key, part, at) for at in self._places(key, part))
            for part in ("asks", "follows", "passing")
        )
        for part in "starts", "hints":
            self._check_keys(self._entity.fields, key, part)
        keys = self._value(key)
        sheet = CharacterSheet(
            asks, follows, passing, keys.get("starts", {}), keys.get("hints", {})
        )
        if not (older := self._earlier.sheet):
            return sheet
        return replace(older, **{part: getattr(sheet, part) for part in keys})

    def _fact(self, *path: Any) -> Fact:
        keys = self._value(*path)
        value = self._query(NUMBER if "of" in keys else None, *path, "value")
        return Fact(keys["label"], value, self._when(*path), _number(keys.get("of")))

    def _action(self, *path: Any) -> Action:
        keys = self._value(*path)
        label = keys.get("label") or spoken(keys["event"]).capitalize()
        when = None if "each" in keys else self._when(*path)
        action = Action(keys["event"], label, when=when, given=keys.get("with", {}))
        if keys["event"] == "override":
            self._check_keys(self._entity.fields, *path, "with")
            return replace(action, to="id")
        fields = {
            name: f for name, f in self._event(*path, "event").fields.items() if not f.internal
        }
        parties = [name for name, f in fields.items() if innermost(f.type) is self._entity]
        what = f"field of `{action.event}`"
        by, to = (
            self._name(parties, f"{self._entity.name} {what}", *path, key) if key in keys else None
            for key in ("by", "to")
        )
        asks, more = (
            tuple(self._name(fields, what, *path, key, at) for at in self._places(*path, key))
            for key in ("asks", "more")
        )
        only = self._query(FLAG, *path, "only") if "only" in keys else None
        action = replace(action, more=more, only=only, least=int(keys.get("least", 0)))
        self._check_keys(fields, *path, "with")
        if "each" in keys:
            action = replace(action, each=self._each(fields, by or to, *path))
        if "menu" in keys:
            action = replace(action, menu=self._menu(fields, action.each, (*asks, *more), *path))
        is_list = to is not None and isinstance(types.present(fields[to].type), ListOf)
        most = _number(keys.get("most")) if is_list else 1
        return replace(action, by=by, to=to, at=keys.get("at", "others"), most=most, asks=asks)

    def _each(self, fields: dict[str, Field], who: str | None, *path: Any) -> tuple[str, Query]:
        """The values that pass the action's `when`, which reads each by the field's name."""
        keys = self._value(*path)
        if isinstance(keys["each"], str):
            name = self._name(fields, f"field of `{keys['event']}`", *path, "each")
            values = self._offered(fields[name], fields.get(who or ""), self._span(*path, "each"))
        else:
            self._check_keys(fields, *path, "each")
            [name] = keys["each"]
            values = self._query(ListOf(types.present(fields[name].type)), *path, "each", name)
        if "when" not in keys:
            return name, values
        return name, self._over(values, fields[name], FLAG, *path, "when")

    def _menu(
        self, fields: dict[str, Field], each: tuple[str, Query] | None, asked: Any, *path: Any
    ) -> tuple[str, Query]:
        if each is None:
            span = self._span(*path, "menu", key=True)
            raise CheckFailed("`menu` is for an action that has an `each`", span)
        self._check_keys(asked, *path, "menu")
        [name] = self._value(*path, "menu")
        type = ListOf(types.present(fields[name].type))
        return name, self._over(each[1], fields[each[0]], type, *path, "menu", name)

    def _over(self, values: Query, field: Field, expected: Type, *path: Any) -> Query:
        """What an expression makes of each value. A flag keeps the value, or leaves it out."""
        source, item = values.expression, types.present(field.type)
        inner = self._query(expected, *path, more={field.name: item})
        cast = {variable: id for variable, id in inner.cast.items() if id != field.name}
        value = next(iter(inner.cast.keys() - cast), code.Variable(field.name, item, source.span))
        made, where = inner.expression, None
        if expected == FLAG:
            made, where = build.read(value), made
        listed = code.Comprehension(
            made, value, source, where, type=ListOf(made.type), span=source.span
        )
        return Query(listed, values.cast | cast)

    def _offered(self, field: Field, who: Field | None, span: Span) -> Query:
        """All that a field can be given: the list that it is `in`, or its enum's values."""
        values, type = field.choices, types.present(field.type)
        if values is None and isinstance(type, types.Enum):
            values = build.constant(tuple(type.values), ListOf(type), span)
        cast = {who.variable: "who"} if who and who.type is self._entity else {}
        if values is None or walk.free_variables(values) - cast.keys():
            message = f"`{field.name}` has no choices that depend only on who acts"
            raise CheckFailed(message, span, f"give a list, as in `each: {{{field.name}: …}}`")
        return Query(values, cast)

    def _when(self, *path: Any) -> Query | None:
        return self._query(FLAG, *path, "when") if "when" in self._value(*path) else None

    def _query(
        self,
        expected: Type | None,
        *path: Any,
        of_one: bool = True,
        more: dict[str, Type] | None = None,
    ) -> Query:
        span, text = self._span(*path), as_text(self._value(*path))
        # Quotes and folded lines are YAML's own, and no part of the expression.
        if (at := span.text.find(text)) >= 0:
            inner = Span(span.source, span.start + at, span.start + at + len(text))
        else:
            inner = Span(Source(span.source.name, text, first_line=span.line), 0, len(text))
        names: dict[str, Type] = {"who": self._entity} if of_one else {}
        found = checked(inner, self._rules, names | (more or {}), expected, words=self._words)
        if not isinstance(found, Query):
            raise CheckFailed.of(found.diagnostics)
        return found

    def _event(self, *path: Any) -> Event:
        inputs = self._rules.program.inputs
        return inputs[self._name(inputs, "event that can be sent", *path)]

    def _field(self, *path: Any) -> str:
        return self._name(self._entity.fields, f"field of `{self._entity.name}`", *path)

    def _name(self, known: Any, what: str, *path: Any) -> str:
        name: str = self._value(*path)
        name = next((each for each in self._words.get(name, ()) if each in known), name)
        if name not in known:
            raise CheckFailed(f"`{name}` is no {what}", self._span(*path), suggestion(name, known))
        return name

    def _check_keys(self, fields: Any, *path: Any) -> None:
        for name in self._value(*path[:-1]).get(path[-1], ()):
            if name not in fields:
                span = self._span(*path, name, key=True)
                raise CheckFailed(f"there is no field `{name}`", span, suggestion(name, fields))

    def _places(self, *path: Any) -> range:
        return range(len(self._value(*path[:-1]).get(path[-1], ())))

    def _value(self, *path: Any) -> Any:
        value = self._keys
        for step in path:
            value = value[step]
        return value

    def _span(self, *path: Any, key: bool = False) -> Span:
        return self._document.span("table", *path, key=key)
