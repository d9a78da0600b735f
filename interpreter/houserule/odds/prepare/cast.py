"""Who is in the game, as IR: given values if that never changes, and otherwise tracks.

Each kind of entity then has a track for what `every` gives. An id or a crowd that can enter more
than once has a track too, with the latest to do so. One who has left can still be named.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from houserule.diagnostics import Source, Span
from houserule.ir import build, code, types
from houserule.ir.build import apply, assign, constant, read
from houserule.ir.program import Track
from houserule.ir.types import FLAG, NUMBER, TEXT, ListOf, OrNone, Type
from houserule.names import fold
from houserule.runtime.world import Entity

# The place of generated code that no file wrote.
NOWHERE = Span(Source("scenario", ""), 0, 0)


class Cast:
    """`first` are there before the first event, and `later` enter by one: `again` in a loop.

    `leaving` has the folded ids that are told to leave. If it `is_generic`, rules and queries meet
    no entity as a constant. The `tracks` are all there once each id asked of has been `named`.
    """

    def __init__(
        self,
        kinds: Iterable[types.Entity],
        first: Iterable[Entity],
        later: Iterable[Entity],
        again: Collection[Sequence[Entity]],
        leaving: Collection[str],
        is_generic: bool,
    ) -> None:
        self._first, self._is_generic = dict.fromkeys(first), is_generic
        self.entities = [*self._first, *later]
        has_newcomers = len(self.entities) > len(self._first)
        self.varies = has_newcomers or bool(leaving)
        self.tracks: list[Track] = []
        self._rosters, self._arrivals = {}, {}
        for kind in kinds:
            members = tuple(each for each in self._first if each.declared is kind)
            every = self._place(f"every {kind.name}", ListOf(kind), members, self.varies)
            self._rosters[kind] = self._arrivals[kind] = every
            if has_newcomers and leaving:
                self._arrivals[kind] = self._place(f"entered {kind.name}", ListOf(kind), (), True)
        entries = Counter(fold(each.id) for each in self.entities)
        # By folded id: the track of a crowd that comes and goes as one, and the place in that.
        self._ranks: dict[str, tuple[code.Expression, int]] = {}
        for crowd in again:
            ids, name, kind = [fold(each.id) for each in crowd], crowd[0].crowd, crowd[0].declared
            if name and all(entries[id] == 1 and id not in leaving for id in ids):
                latest = self._place(f"crowd {fold(name)}", ListOf(kind), (), True)
                self._ranks |= {id: (latest, at) for at, id in enumerate(ids, 1)}
            entries.update(ids)
        # By folded id: the one who enters with it, or a track for each kind that it enters as.
        self._only: dict[str, Entity] = {}
        self._seats: dict[str, dict[types.Entity, code.Expression]] = {}
        self._asked_of: dict[str, code.Expression] = {}
        for each in self.entities:
            if entries[id := fold(each.id)] == 1:
                self._only[id] = each
            elif id in self._ranks:
                self._seats[id] = {each.declared: _item_if_any(*self._ranks[id], each.declared)}
            elif (kind := each.declared) not in (seats := self._seats.setdefault(id, {})):
                holder = each if each in self._first else None
                seats[kind] = self._place(f"{id} {kind.name}", OrNone(kind), holder, True)

    def every(self, kind: types.Entity) -> code.Expression:
        return self._rosters[kind]

    def enters_once(self, id: str) -> bool:
        return fold(id) in self._only

    def together(self, crowd: Sequence[Entity]) -> code.Expression | None:
        """The latest to have entered of a crowd of one kind, as a list, where that can be had."""
        ids, kind = [fold(each.id) for each in crowd], crowd[0].declared
        if all(id in self._only for id in ids) and all(each.declared is kind for each in crowd):
            return constant(tuple(crowd), ListOf(kind), NOWHERE)
        lists = {self._ranks[id][0] if id in self._ranks else None for id in ids}
        return lists.pop() if len(lists) == 1 else None

    def kinds(self, id: str) -> list[types.Entity]:
        only = self._only.get(fold(id))
        return [only.declared] if only else list(self._seats.get(fold(id), ()))

    def member(self, id: str, kind: types.Entity) -> code.Expression:
        """For an event that is sent: one who is known to have entered."""
        if only := self._only.get(fold(id)):
            return constant(only, kind, NOWHERE)
        if rank := self._ranks.get(fold(id)):
            return apply("item", kind, rank[0], constant(rank[1], NUMBER, NOWHERE))
        seat = self._seats[fold(id)][kind]
        assert isinstance(seat, code.Read)
        return code.Read(seat.what, type=kind, span=NOWHERE)

    def named(self, id: str, name: code.Read) -> code.Expression:
        """An id in one of the scenario's expressions."""
        assert isinstance(name.type, types.Entity)
        if (seat := self._seat(id, name.type)).type is name.type:
            return seat
        words = constant(f"`{id}` is not in the game", TEXT, name.span)
        return code.Apply("expect", (seat, words), type=name.type, span=name.span)

    def has_entered(self, id: str, kind: Type) -> code.Expression | None:
        """None for one who is there from the start."""
        assert isinstance(kind, types.Entity)
        seat = self._seat(id, kind)
        return None if seat.type is kind else build.negated(build.is_none(seat))

    def is_present(self, id: str, kind: types.Entity) -> code.Expression:
        seat = self.member(id, kind) if self.enters_once(id) else self._seats[fold(id)][kind]
        return apply("contains", FLAG, self.every(kind), seat)

    def size(self) -> code.Expression:
        total = constant(0, NUMBER, NOWHERE)
        for every in self._rosters.values():
            total = apply("+", NUMBER, total, apply("count", NUMBER, every))
        return total

    def admit(self, entity: Entity, who: code.Expression) -> code.Block:
        """The same code serves all who are `together`."""
        id, kind = fold(entity.id), entity.declared
        lists, seated = [self._rosters[kind]], []
        if id in self._only:
            lists.append(self._arrivals[kind])
        elif id in self._ranks:
            lists.append(self._ranks[id][0])
        else:
            seated.append(_set(self._seats[id][kind], who))
        for each in dict.fromkeys(lists):
            seated.append(_set(each, apply("join", each.type, each, apply("list", each.type, who))))
        return tuple(seated)

    def dismiss(self, who: code.Expression, kind: types.Entity) -> code.Statement:
        every = self.every(kind)
        return _set(every, apply("without", every.type, every, who))

    def _seat(self, id: str, kind: types.Entity) -> code.Expression:
        """The latest to have entered with this id. Its type says whether there may be none."""
        only = self._only.get(id := fold(id))
        if not only or only.declared is not kind:
            return self._seats.get(id, {}).get(kind, build.none(NOWHERE))
        if id not in self._asked_of:
            self._asked_of[id] = self._place(f"id {id}", kind, only, False)
        if only in self._first:
            return self._asked_of[id]
        has_come = apply("contains", FLAG, self._arrivals[kind], self._asked_of[id])
        return apply("if", OrNone(kind), has_come, self._asked_of[id], build.none(NOWHERE))

    def _place(self, name: str, type: Type, first: object, changes: bool) -> code.Expression:
        value = constant(first, type, NOWHERE)
        if not (changes or self._is_generic):
            return value
        self.tracks.append(Track(f" {name}", NOWHERE, type, value))
        return read(self.tracks[-1])


def _item_if_any(items: code.Expression, at: int, kind: types.Entity) -> code.Expression:
    place = constant(at, NUMBER, NOWHERE)
    has_it = apply(">=", FLAG, apply("count", NUMBER, items), place)
    return apply("if", OrNone(kind), has_it, apply("item", kind, items, place), build.none(NOWHERE))


def _set(place: code.Expression, value: code.Expression) -> code.Statement:
    assert isinstance(place, code.Read)
    return assign(place, value)
