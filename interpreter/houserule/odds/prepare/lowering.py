"""Lowers events and prompts for one question about the odds, where nobody is asked anything."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from houserule.ir import build, code
from houserule.ir.build import apply, assign, constant, read
from houserule.ir.lower import Lowering
from houserule.ir.program import Counter, Event, Program, Prompt
from houserule.ir.types import NUMBER, TEXT
from houserule.names import fold


class OddsLowering(Lowering):
    """`scripted` has the folded names of the prompts that the scenario answers."""

    traced = False

    def __init__(
        self,
        program: Program,
        scripted: Collection[str],
        counted: Collection[Event | Prompt],
        counters: Sequence[Counter],
    ) -> None:
        super().__init__(program)
        self._scripted, self._counted, self._counters = scripted, counted, counters
        self.tracks += counters

    def began(self, owner: Event | Prompt) -> code.Block:
        return super().began(owner) if owner in self._counted else ()

    def ended(self, event: Event) -> Iterator[code.Statement]:
        for counter in self._counters:
            if counter.event is event:
                place, span = read(counter), counter.span
                more = assign(place, apply("+", NUMBER, place, constant(1, NUMBER, span)))
                yield build.when(counter.where, more, span=span) if counter.where else more

    def put(self, node: code.Choose) -> Iterator[code.Statement]:
        # Nobody reads the words. Slicing keeps only such of them as can fail.
        for words in filter(None, (*(each.text for each in node.offers), node.to, node.text)):
            yield assign(build.local("_", words.type, words.span), words)
        if fold(node.prompt.name) in self._scripted:
            blank = constant("", TEXT, node.span)
            offers = tuple(replace(each, text=blank) for each in node.offers)
            yield replace(node, to=None, text=blank, offers=offers)
        else:
            yield assign(read(node.result), node.default)
            yield assign(read(node.note), build.none(node.span))
