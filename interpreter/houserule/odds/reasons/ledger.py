"""Makes a sampled fight keep a list of what the manifests ask: who hurt whom, with what, and when.

It is ordinary IR, so that every engine plays it, and a refusal undoes it with all the rest.
"""

from collections.abc import Iterator
from dataclasses import replace
from enum import IntEnum
from functools import partial

from houserule.ir import build, code, walk
from houserule.ir.build import apply, assign, constant, field_of, read
from houserule.ir.program import Event, Field, Function, Query, Rule, Track
from houserule.ir.types import FLAG, NUMBER, TEXT, Entity, ListOf, Record, Shape, or_none, present
from houserule.names import spoken
from houserule.odds.guide import Deed, Guide, State
from houserule.odds.prepare.cast import NOWHERE
from houserule.odds.prepare.hazards import is_users
from houserule.odds.prepare.lowering import Observer


class Kind(IntEnum):
    """What an entry tells of. After `ROUND` and `END`, everyone has one of `HEALTH`.

    A `HARM` may come after the `MEMBER`, or the user's own `RULE`, that does it.
    """

    ROUND, END, HEALTH, USE, USED, HARM, FATE, MEMBER, RULE = range(9)


class Ledger(Observer):
    """The track is a list of pages, one for each round, since adding to a list copies it."""

    def __init__(self, guide: Guide, entity: Entity, health: Field) -> None:
        self._guide, self._entity, self._health = guide, entity, health
        self._entry = Record(" entry", NOWHERE)
        who = or_none(entity)
        types = {"kind": NUMBER, "name": or_none(TEXT), "by": who, "to": who, "amount": NUMBER}
        for at, (name, type) in enumerate(types.items()):
            variable = code.Variable(name, type, NOWHERE)
            self._entry.fields[name] = Field(name, NOWHERE, at, type, variable)
        page = ListOf(self._entry)
        self._page = Track(" page", NOWHERE, page, constant((), page, NOWHERE))
        # What is about to do harm, and the harming event's own copy of that. Either may be empty.
        self._cause = replace(self._page, name=" cause")
        self._own_cause = build.local("cause", page, NOWHERE)
        super().__init__(" ledger", NOWHERE, ListOf(page), constant((), ListOf(page), NOWHERE))

    @property
    def query(self) -> Query:
        """It ends as a fight does."""
        last = apply("list", self.type, read(self._page), self._roll_call(Kind.END))
        return Query(apply("join", self.type, read(self), last), {})

    @property
    def tracks(self) -> list[Track]:
        return [self, self._page, self._cause]

    def began(self, event: Event) -> Iterator[code.Statement]:
        guide = self._guide
        if event in (guide.round, guide.end):
            full = apply("list", self.type, read(self._page))
            yield assign(read(self), apply("join", self.type, read(self), full))
            kind = Kind.ROUND if event is guide.round else Kind.END
            yield assign(read(self._page), self._roll_call(kind))
        if guide.harm and event is guide.harm.event:
            yield from (assign(self._own_cause, read(self._cause)), self._blame())
        if deed := guide.uses.get(event):
            yield self._note(Kind.USE, _means(deed), by=self._party(deed.by))
        for name, fate in guide.fates.items():
            if isinstance(fate, Deed) and fate.event is event:
                yield self._note(Kind.FATE, _text(name), to=self._party(fate.to))

    def ended(self, event: Event) -> Iterator[code.Statement]:
        if event in self._guide.uses:
            yield self._note(Kind.USED)

    def watching(self, function: Function) -> Function:
        harm = self._guide.harm
        deed = harm if harm and harm.event is function.owner else None

        rules = {e.name: e for e in function.owner.rules} if type(function.owner) is Event else {}

        def block(body: code.Block, rule: Rule | None = None) -> code.Block:
            found: list[code.Statement] = []
            for each in body:
                own = rules.get(each.name, rule) if isinstance(each, code.Scope) else rule
                if harm and isinstance(each, code.Do) and each.event is harm.event:
                    found += self._blame(own), each, self._blame()
                else:
                    found += self._watched(walk.with_blocks(each, partial(block, rule=own)), deed)
            return tuple(found)

        return replace(function, body=block(function.body))

    def _blame(self, rule: Rule | None = None) -> code.Statement:
        causes = []
        if rule and rule.member:
            causes.append(self._made(Kind.MEMBER, _text(rule.member.key)))
        elif rule and is_users(rule.span.source):
            causes.append(self._made(Kind.RULE, _text(spoken(rule.name))))
        cause = self._cause
        return assign(read(cause), apply("list", cause.type, *causes) if causes else cause.value)

    def _watched(self, statement: code.Statement, harm: Deed | None) -> code.Block:
        if not (isinstance(statement, code.Set) and isinstance(statement.place, code.FieldOf)):
            return (statement,)
        field, owner, notes = statement.place.field, statement.place.owner, []
        who, old = (build.local("noted", each, NOWHERE) for each in (owner.type, field.type))
        now = field_of(who, field)
        if harm and field is self._health:
            lost = apply("-", NUMBER, old, now)
            note = self._note(Kind.HARM, _means(harm), self._party(harm.by), who, lost)
            page = read(self._page)
            cause = assign(page, apply("join", page.type, page, self._own_cause))
            notes.append(build.when(apply("<", FLAG, now, old), cause, note, span=NOWHERE))
        for name, fate in self._guide.fates.items():
            if isinstance(fate, State) and fate.field is field and fate.entity is self._entity:
                value = constant(fate.value, field.type, NOWHERE)
                was, has = (apply("is", FLAG, each, value) for each in (old, now))
                note = self._note(Kind.FATE, _text(name), to=who)
                notes.append(build.when(build.both(has, build.negated(was)), note, span=NOWHERE))
        return (assign(who, owner), assign(old, now), statement, *notes) if notes else (statement,)

    def _roll_call(self, kind: Kind) -> code.Expression:
        page, side = self._page.type, self._guide.side
        who = code.Variable("who", self._entity, NOWHERE)
        is_own = side and self._entity.fields.get(side.name) is side
        name = _name(field_of(read(who), side)) if side and is_own else None
        entry = self._made(Kind.HEALTH, name, None, read(who), field_of(read(who), self._health))
        every = code.Every(self._entity, type=ListOf(self._entity), span=NOWHERE)
        each = code.Comprehension(entry, who, every, None, type=page, span=NOWHERE)
        return apply("join", page, apply("list", page, self._made(kind)), each)

    def _note(
        self,
        kind: Kind,
        name: code.Expression | None = None,
        by: code.Expression | None = None,
        to: code.Expression | None = None,
        amount: code.Expression | None = None,
    ) -> code.Statement:
        page = read(self._page)
        more = apply("list", page.type, self._made(kind, name, by, to, amount))
        return assign(page, apply("join", page.type, page, more))

    def _made(
        self,
        kind: Kind,
        name: code.Expression | None = None,
        by: code.Expression | None = None,
        to: code.Expression | None = None,
        amount: code.Expression | None = None,
    ) -> code.Expression:
        middle = (each or build.none(NOWHERE) for each in (name, by, to))
        first, zero = (constant(each, NUMBER, NOWHERE) for each in (int(kind), 0))
        values = first, *middle, amount or zero
        return code.Build(self._entry, values, type=self._entry, span=NOWHERE)

    def _party(self, field: Field | None) -> code.Expression | None:
        return read(field.variable) if field and present(field.type) is self._entity else None


def _text(words: str) -> code.Expression:
    return constant(words, TEXT, NOWHERE)


def _means(deed: Deed) -> code.Expression | None:
    names = [_name(read(each.variable)) for each in deed.using]
    return build.folded("otherwise", or_none(TEXT), names) if names else None


def _name(value: code.Expression) -> code.Expression:
    """A record or an entity goes by its name. None stays none."""
    type, maybe = present(value.type), or_none(TEXT)
    if isinstance(type, Shape) and (name := type.fields.get("name")) and name.type == TEXT:
        return code.FieldOf(value, name, type=TEXT if type is value.type else maybe, span=NOWHERE)
    if type == TEXT:
        return value
    shown = apply("text", TEXT, value)
    if type == value.type:
        return shown
    return apply("if", maybe, build.is_none(value), build.none(NOWHERE), shown)
