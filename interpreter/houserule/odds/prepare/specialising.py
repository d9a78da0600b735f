"""The code that a stage's fights run: lowered, bound to the cast, specialised and sliced."""

from collections.abc import Iterable
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any

from houserule.ir import code, effects
from houserule.ir.costs import Costs
from houserule.ir.program import Field, Setting, Table, Track
from houserule.ir.specialise import Specialiser
from houserule.ir.types import innermost, kind_of
from houserule.ir.value_sets import ValueSets
from houserule.names import fold
from houserule.odds.prepare import hazards
from houserule.odds.prepare.assumptions import first_values
from houserule.odds.prepare.binding import Binder
from houserule.odds.prepare.hazards import Blame
from houserule.odds.prepare.relevance import Relevance
from houserule.odds.prepare.sends import Send
from houserule.odds.prepare.slicing import Slice
from houserule.runtime.world import Entity, Tracks, slot

if TYPE_CHECKING:
    from houserule.odds.prepare.staging import Stage


class Specialised:
    """`functions` has each that the scenario can start, and `queries` each of its expressions."""

    def __init__(self, stage: "Stage") -> None:
        self._stage, self._reads = stage, effects.Reads()
        self._slots = {track: slot(at) for at, track in enumerate(stage.tracks)}
        self.is_fixed = cache(self._is_fixed)
        values, sends = stage.rules.machine.values, stage.sends.values()
        binder = Binder(
            stage.cast, stage.members, values, self.is_fixed, stage.in_play, stage.lowering.planned
        )
        roots = (send.owner for send in sends)
        sets = ValueSets(roots, lambda owner: binder.function(stage.whole[owner]), self._first)
        rewriter = Specialiser(sets)
        functions = {owner: rewriter.function(each) for owner, each in sets.functions.items()}
        queries = {each: rewriter.value(binder.value(each.expression)) for each in stage.queries}

        # In play, reading an event takes no steps.
        free = {send.owner for send in sends}
        self.relevance = needs = Relevance(functions, stage.rolls)
        needs.need(*queries.values(), *stage.counts)
        for query in stage.question.queries:
            needs.need_whole(query.expression.type)
        # An event's own answer that is not on offer is a refusal.
        needs.need(*(each for each in needs.choices if fold(each.prompt.name) in stage.answered))
        rules = (each for each in functions.values() if each.owner not in free)
        self.may_run_away = hazards.may_run_away(rules, needs)
        sliced, costs = Slice(needs), Costs()
        self.queries = {query: sliced.value(each) for query, each in queries.items()}
        self.functions = {
            owner: each if owner in free else costs.metered(each)
            for owner, each in sliced.functions.items()
        }
        # Whether events could be nested past the limit, so that their depth must be counted.
        self.counts_depth = needs.height > stage.rules.limits.nested_events

    def changing(self, owner: Entity | Tracks) -> dict[str, Field | Track]:
        """What matters and can change, by the attribute that holds it."""
        places = owner.declared.fields.values() if isinstance(owner, Entity) else self._stage.tracks
        return {slot(at): each for at, each in enumerate(places) if each in self._changing}

    @cached_property
    def state(self) -> frozenset[Field | str]:
        """The fields, and the names of the tracks, that make one state differ from another."""
        places = self._changing.difference(self._stage.counts)
        return frozenset(each if isinstance(each, Field) else each.name for each in places)

    @cached_property
    def blames(self) -> list[Blame]:
        return hazards.blames(self.functions)

    @cached_property
    def refusers(self) -> dict[Send | code.Statement, int]:
        """The place of each thing whose refusals are counted: a send, or a statement of `blames`.

        A statement is counted when its refusal, being the innermost, ends a `do … if able`.
        """
        within = hazards.attempted(self.functions) if self.blames else ()
        blamed = (each.statement for each in self.blames if each.statement in within)
        return {each: place for place, each in enumerate((*self._stage.sends.values(), *blamed))}

    @cached_property
    def _changing(self) -> set[Field | Track]:
        return {each for each in self.relevance.written if each in self.relevance}

    def _is_fixed(self, what: Setting | Table) -> bool:
        """Whether it has the same value wherever this code is used."""
        if not self._stage.is_generic or isinstance(what, Setting):
            return not self._stage.is_generic
        causes = {cause for row in what.rows for cause in self._reads(row.value)}
        return all(self.is_fixed(each) for each in causes if isinstance(each, Setting | Table))

    def _first(self, place: Field | Track | Table) -> Iterable[Any] | None:
        stage = self._stage
        if isinstance(place, Table):
            return stage.rules.machine.values[place].rows if self.is_fixed(place) else None
        if stage.is_generic and place not in stage.lowering.crossings.values():
            kind = kind_of(innermost(place.type))
            if place not in stage.assumed or (
                kind and kind.table and not self.is_fixed(kind.table)
            ):
                return None
            return first_values(stage.rules, place, stage.assumed[place])
        if isinstance(place, Track):
            return [getattr(stage.g.tracks, self._slots[place])]
        having = (e for e in stage.cast.entities if e.declared.fields.get(place.name) is place)
        return [getattr(each, slot(place.index)) for each in having]
