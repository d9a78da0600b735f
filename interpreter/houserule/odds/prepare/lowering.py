"""Lowers events and prompts for one question about the odds, where nobody is asked anything."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import replace
from math import inf

from houserule.ir import build, code, plans, walk
from houserule.ir.build import apply, assign, constant, read
from houserule.ir.lower import Lowering
from houserule.ir.members import InPlay
from houserule.ir.program import Counter, Event, Function, Program, Prompt, Question, Track
from houserule.ir.types import FLAG, NUMBER, TEXT
from houserule.names import fold

_COMPARISONS = ("is", "<", "<=", ">", ">=")


class Observer(Track, ABC):
    """A track that brings the code to keep itself, when a question reads it. It changes no fight.

    Its name and the rules must settle that code, since compiled modules are found by those.
    """

    @property
    @abstractmethod
    def tracks(self) -> list[Track]:
        """Itself, and any others that it writes."""

    @abstractmethod
    def began(self, event: Event) -> Iterable[code.Statement]: ...

    @abstractmethod
    def ended(self, event: Event) -> Iterable[code.Statement]: ...

    @abstractmethod
    def watching(self, function: Function) -> Function: ...


class OddsLowering(Lowering):
    """`scripted` has the folded names of the prompts that the scenario answers.

    It adds a track for each thing that is `counted`, and for each `Counter` that is `asked`.
    `has_entered` gives a test for each variable that stands for one who enters late.
    Generic code has `switches`: for each prompt, a track that says whether it is scripted.
    """

    traced = False

    def __init__(
        self,
        program: Program,
        scripted: Collection[str],
        counted: Iterable[Event | Prompt],
        asked: Iterable[code.Expression],
        has_entered: Callable[[code.Variable], code.Expression | None],
        in_play: InPlay,
        is_generic: bool,
        planned: bool,
    ) -> None:
        super().__init__(program, in_play)
        asked, survey = list(asked), program.planning.survey
        self._surveys = read(survey) in asked
        self.planned = planned or self._surveys
        reads = (e.what for value in asked for e in walk.parts(value) if isinstance(e, code.Read))
        self._observers = [each for each in dict.fromkeys(reads) if isinstance(each, Observer)]
        self._has_entered = has_entered
        self._scripted, self._ceilings = scripted, _ceilings(asked)
        self.counts = {
            each: Track(f"{each.name} count", each.span, NUMBER, constant(0, NUMBER, each.span))
            for each in counted
        }
        self.added: list[Track] = [*self._ceilings, *self.counts.values()]
        self.added += (track for each in self._observers for track in each.tracks)
        self.switches = {
            each: Track(f" {name} is scripted", each.span, FLAG, value)
            for name, each in (program.prompts.items() if is_generic else ())
            for value in [constant(fold(name) in scripted, FLAG, each.span)]
        }
        self.added += [survey] if self._surveys else []
        # What a failure gives as its rule, if it is the question's own.
        self.asking = {each.name for each in self._ceilings}

    def function(self, owner: Event | Prompt) -> Function:
        function = super().function(owner)
        for each in self._observers:
            function = each.watching(function)
        return function

    def began(self, owner: Event | Prompt) -> code.Block:
        notes = [n for e in self._observers if isinstance(owner, Event) for n in e.began(owner)]
        if owner in self.counts:
            notes.append(_add(constant(1, NUMBER, owner.span), self.counts[owner]))
        return tuple(notes)

    def ended(self, event: Event) -> Iterator[code.Statement]:
        for each in self._observers:
            yield from each.ended(event)
        for counter, ceiling in self._ceilings.items():
            if counter.event is event:
                more, span = _add(counter.amount, counter, ceiling), counter.span
                if counter.where:
                    more = build.when(self._once_entered(counter.where), more, span=span)
                yield code.Scope(counter.name, (more,), span=span)

    def _once_entered(self, test: code.Expression) -> code.Expression:
        """Nothing is true of one who has yet to enter, as nothing is of none."""
        if isinstance(test, code.Apply) and test.operation in ("and", "or", "not"):
            return walk.with_operands(test, self._once_entered)
        named = sorted(walk.free_variables(test), key=lambda each: each.name)
        guards = filter(None, map(self._has_entered, named))
        return build.both(*guards, test)

    def heeded(self, choice: plans.Choice | None = None) -> code.Expression:
        test = super().heeded(choice)
        return (
            build.either(test.span, plans.is_surveying(self.program), test)
            if self._surveys
            else test
        )

    def sighted(self, choice: plans.Choice, taken: code.Expression) -> Iterable[code.Statement]:
        return plans.sighted(self.program, choice, taken) if self._surveys else ()

    def put(self, node: code.Choose) -> Iterator[code.Statement]:
        # Nobody reads the words. Slicing keeps only such of them as can fail.
        for words in filter(None, (*(each.text for each in node.offers), node.to, node.text)):
            yield assign(build.local("_", words.type, words.span), words)
        blank, span = constant("", TEXT, node.span), node.span
        offers = tuple(replace(each, text=blank) for each in node.offers)
        scripted = (replace(node, to=None, text=blank, offers=offers),)
        usual = assign(read(node.result), node.default), assign(read(node.note), build.none(span))
        if switch := self.switches.get(node.prompt):
            arms = (
                code.Branch(read(switch), scripted, span=span),
                code.Branch(None, usual, span=span),
            )
            yield code.If(arms, span=span)
        else:
            yield from scripted if fold(node.prompt.name) in self._scripted else usual


def _add(amount: code.Expression, track: Track, ceiling: float = inf) -> code.Statement:
    more = apply("+", NUMBER, read(track), amount)
    # A field may be negative, so that a total can come back from beyond its ceiling.
    if ceiling < inf and isinstance(amount, code.Constant):
        more = apply("min", NUMBER, more, constant(ceiling, NUMBER, track.span))
    return assign(read(track), more)


def _ceilings(asked: Iterable[code.Expression]) -> dict[Counter, float]:
    """Each counter that is read, with the count past which nothing can tell the difference.

    Stopping there is what keeps the states of `times(attack) > 2` finite.
    """
    found: dict[Counter | Question, float] = {}
    waiting = [(each, inf) for each in asked]
    for node, ceiling in waiting:
        match node:
            case code.Read(Counter() as what) | code.Call(Question() as what):
                if ceiling > found.get(what, -1):
                    found[what] = ceiling
                    if isinstance(what, Question):
                        waiting.append((what.value, ceiling))
                    elif what.where:
                        waiting.append((what.where, inf))
            case code.Apply(name, (other, code.Constant(int(level)))) | code.Apply(
                name, (code.Constant(int(level)), other)
            ) if name in _COMPARISONS:
                waiting.append((other, max(0, level + 1)))
            case _:
                waiting += [(each, inf) for each in walk.operands(node)]
    return {each: ceiling for each, ceiling in found.items() if isinstance(each, Counter)}
