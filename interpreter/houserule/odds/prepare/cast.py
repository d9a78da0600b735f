"""Who is in the game, as IR: constants if that never changes, and otherwise tracks.

Each kind of entity then has a track for what `every` gives, and each id a track that holds the
latest to enter with it. One who has left stays there, so that expressions can still name them.
"""

from collections.abc import Iterable

from houserule.diagnostics import Source, Span
from houserule.ir import build, code, types
from houserule.ir.build import apply, assign, constant, read
from houserule.ir.program import Track
from houserule.ir.types import FLAG, NUMBER, TEXT, ListOf, OrNone
from houserule.names import fold
from houserule.runtime.world import Entity

# The place of generated code that no file wrote.
NOWHERE = Span(Source("scenario", ""), 0, 0)


class Cast:
    """`first` are there before the first event, and `later` enter by one."""

    def __init__(self, first: Iterable[Entity], later: Iterable[Entity], varies: bool) -> None:
        self._first, self.varies = list(first), varies
        self.entities = [*self._first, *later]
        self._rosters: dict[types.Entity, code.Expression] = {}
        # By folded id, and then by kind, since one id can enter as several.
        self._seats: dict[str, dict[types.Entity, code.Expression]] = {}
        self.tracks: list[Track] = []
        for at, each in enumerate(self.entities):
            seats, kind = self._seats.setdefault(fold(each.id), {}), each.declared
            if kind not in seats:
                holder = each if at < len(self._first) else None
                seats[kind] = self._place(each.id, OrNone(kind) if varies else kind, holder)

    def every(self, kind: types.Entity) -> code.Expression:
        if kind not in self._rosters:
            members = tuple(each for each in self._first if each.declared is kind)
            self._rosters[kind] = self._place(f"every {kind.name}", ListOf(kind), members)
        return self._rosters[kind]

    def kinds(self, id: str) -> list[types.Entity]:
        return list(self._seats.get(fold(id), ()))

    def member(self, id: str, kind: types.Entity) -> code.Expression:
        """One who is known to have entered."""
        seat = self._seats[fold(id)][kind]
        return (
            code.Read(seat.what, type=kind, span=NOWHERE) if isinstance(seat, code.Read) else seat
        )

    def named(self, id: str, name: code.Read) -> code.Expression:
        """An id in one of the scenario's expressions."""
        assert isinstance(name.type, types.Entity)
        seat = self._seats.get(fold(id), {}).get(name.type, build.none(name.span))
        if isinstance(seat, code.Constant) and seat.value:
            return seat
        words = constant(f"`{id}` is not in the game", TEXT, name.span)
        return code.Apply("expect", (seat, words), type=name.type, span=name.span)

    def has_entered(self, id: str, kind: types.Type) -> code.Expression | None:
        """None for one who is there from the start."""
        assert isinstance(kind, types.Entity)
        if any(fold(each.id) == fold(id) and each.declared is kind for each in self._first):
            return None
        seat = self._seats.get(fold(id), {}).get(kind, build.none(NOWHERE))
        return build.negated(build.is_none(seat))

    def is_present(self, id: str, kind: types.Entity) -> code.Expression:
        return apply("contains", FLAG, self.every(kind), self._seats[fold(id)][kind])

    def size(self) -> code.Expression:
        total = constant(0, NUMBER, NOWHERE)
        for kind in dict.fromkeys(each.declared for each in self.entities):
            total = apply("+", NUMBER, total, apply("count", NUMBER, self.every(kind)))
        return total

    def seat(self, entity: Entity, value: code.Expression) -> code.Statement:
        return _set(self._seats[fold(entity.id)][entity.declared], value)

    def admit(self, entity: Entity, who: code.Expression) -> code.Block:
        every = self.every(entity.declared)
        longer = apply("join", every.type, every, apply("list", every.type, who))
        return self.seat(entity, who), _set(every, longer)

    def dismiss(self, id: str, kind: types.Entity) -> code.Statement:
        every = self.every(kind)
        return _set(every, apply("without", every.type, every, self.member(id, kind)))

    def _place(self, name: str, type: types.Type, first: object) -> code.Expression:
        value = constant(first, type, NOWHERE)
        if not self.varies:
            return value
        self.tracks.append(Track(f" {name}", NOWHERE, type, value))
        return read(self.tracks[-1])


def _set(place: code.Expression, value: code.Expression) -> code.Statement:
    assert isinstance(place, code.Read)
    return assign(place, value)
