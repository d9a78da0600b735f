"""What the parts of the checker share: the names in force, the mistakes, and the work left."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, TypeVar

from houserule.diagnostics import Diagnostic, Span
from houserule.errors import CheckFailed
from houserule.ir import code
from houserule.ir.effects import Reads
from houserule.ir.program import (
    Event,
    Kind,
    Member,
    Modified,
    Program,
    Prompt,
    Setting,
    Table,
    Track,
)
from houserule.ir.timers import hearing, hearing_called
from houserule.ir.types import MISTAKE, Declared, Entity, Record, Type
from houserule.limits import Limits
from houserule.linker.layers import Layer
from houserule.linker.linked import Entry, Linked, as_written
from houserule.linker.overrides import can_see, nearness
from houserule.names import choices, closest, listed, suggestion, with_article
from houserule.syntax import nodes

if TYPE_CHECKING:
    from houserule.checker.soundness import Reuse

D = TypeVar("D")

# Characters of an unknown name, times the names that it is compared with, over one whole check.
_MOST_COMPARED = 100_000
# The steps for a field that compiled code spells out, though the rule's text does not.
_UNWRITTEN_FIELD = 8


@dataclass
class Blank:
    """A word that an editor has put at its cursor, and what the checker would have taken there."""

    word: str
    # What it was sought among, where only a field, an event, a prompt or a type would do.
    members: dict[str, Declared] = field(default_factory=dict)
    # Where it stands for a value: the names in scope, and the words of the type expected.
    values: dict[str, Declared | code.Variable] = field(default_factory=dict)
    words: dict[str, Declared | code.Variable] = field(default_factory=dict)
    expected: Type | None = None


@dataclass
class Context:
    linked: Linked
    limits: Limits
    program: Program = field(default_factory=Program)
    diagnostics: list[Diagnostic] = field(default_factory=list)
    reads: Reads = field(default_factory=Reads)
    # The layers that brought in a declaration, a field, or an (enum, value) pair.
    homes: dict[object, set[Layer]] = field(default_factory=dict)
    kind_entries: dict[Kind, Entry[Any]] = field(default_factory=dict)
    member_entries: dict[Member, Entry[nodes.Member]] = field(default_factory=dict)
    private: set[object] = field(default_factory=set)
    # What `ask … as x` gives.
    answers: dict[Prompt, Type] = field(default_factory=dict)
    # Settings that are read, prompts that are asked, and rows that more than bare dice can reach.
    used: set[Setting | Prompt | Record] = field(default_factory=set)
    # For the row of each roll on a table, the total of its dice; and the rolls whose total is read.
    naturals: dict[object, code.Variable] = field(default_factory=dict)
    naturals_read: set[Span] = field(default_factory=set)
    # Each use of a name, and what it means there, for editors.
    mentions: list[tuple[Span, Declared | code.Variable]] = field(default_factory=list)
    blank: Blank | None = None
    steps: int = 0
    # Those of them that went on what the value at hand has `needed`.
    steps_for_others: int = 0
    needed: list[Declared] = field(default_factory=list)
    # What is known not to be none only because no define reads, and no event writes, more than it
    # does now; and whether the rule at hand has relied on any of it.
    fragile: set[code.Expression] = field(default_factory=set)
    is_delicate: bool = False
    has_cycle: bool = False
    reuse: "Reuse | None" = None
    _waiting: dict[Declared, Callable[[], None]] = field(default_factory=dict)
    # What is being checked, each for the sake of the one before, and where that one uses it.
    _under_way: dict[Declared, Span] = field(default_factory=dict)
    _depths: dict[Declared, int] = field(default_factory=dict)
    _compared: int = 0

    def error(
        self,
        message: str,
        span: Span,
        cure: str = "",
        related: tuple[tuple[Span, str], ...] = (),
        fix: str | None = None,
    ) -> code.Expression:
        """Report a mistake, and give an expression that causes no more of them."""
        self.diagnostics.append(Diagnostic(message, span, cure, fix=fix, related=related))
        return mistake(span)

    def warn(self, message: str, span: Span, cure: str) -> None:
        self.diagnostics.append(Diagnostic(message, span, cure, "warning"))

    def unknown(
        self, message: str, name: nodes.Name, known: Iterable[str], cure: str | None = None
    ) -> code.Expression:
        """Report a name that is not there, with the nearest one or else `cure`."""
        if self.linked.excuses(name.text):
            return mistake(name.span)
        hidden = (each for each in self.private if getattr(each, "name", None) == name.text)
        if owner := min((h.about.name for each in hidden for h in self.homes[each]), default=None):
            return self.error(message, name.span, f"the one in `{owner}` is private")
        if home := self._unseen_home(name):
            base = home.about.name if home.bundled or not home.place else f'"{home.place.name}"'
            cure = f"`{home.about.name}` declares it: add `extends {base}` at the top of this file"
            return self.error(message, name.span, cure)
        names = self._affordable(name.text, known)
        if near := closest(name.text, names):
            return self.error(message, name.span, f"did you mean `{near}`?", fix=near)
        return self.error(message, name.span, cure or choices(name.text, names))

    def _unseen_home(self, name: nodes.Name) -> Layer | None:
        """An add-on in force that declares the name, and that the name's file does not extend."""
        addons = self.linked.read.addons if self.linked.read else ()
        layers = self.linked.layers if addons else ()
        here = next((each for each in layers if name.span.source in each.sources), None)
        if here is None:
            return None
        self._compared += len(self.homes)
        for thing, homes in self.homes.items() if self._compared < _MOST_COMPARED else ():
            text = thing[1] if isinstance(thing, tuple) else getattr(thing, "name", None)
            if text == name.text and homes.isdisjoint(here.sees):
                return next((e for e in addons if e in homes and here not in e.sees), None)
        return None

    def suggestion(self, name: str, known: Iterable[str]) -> str:
        return suggestion(name, self._affordable(name, known))

    def _affordable(self, name: str, known: Iterable[str]) -> list[str]:
        """The names to compare with: none, once a file's mistakes have had their share of time."""
        names = list(known) if self._compared < _MOST_COMPARED else []
        self._compared += len(name) * len(names)
        return names

    def sees(self, layer: Layer | None, thing: object) -> bool:
        """A file sees only what it and its bases declare. A scenario, with no layer, sees all."""
        homes = self.homes.get(thing)
        return layer is None or homes is None or can_see(layer, homes, thing in self.private)

    def house(self, thing: object, entry: Entry[Any]) -> None:
        """Note who can see what was made from `entry`."""
        self.homes[thing] = entry.homes
        if entry.private:
            self.private.add(thing)

    def visible(self, layer: Layer | None, things: Mapping[str, Any]) -> Iterable[str]:
        return (as_written(name) for name, thing in things.items() if self.sees(layer, thing))

    def lookup(self, layer: Layer | None, text: str, *books: Mapping[str, D]) -> D | None:
        """What a name means in that layer's text. A variant's own wins over a base's."""
        if text not in self.linked.shadowed:
            having = [book[text] for book in books if text in book]
            if len(having) < 2:
                return having[0] if having and self.sees(layer, having[0]) else None
        seen = [
            found
            for book in books
            for each in self.linked.spellings(text)
            if (found := book.get(each)) is not None and self.sees(layer, found)
        ]
        if layer and seen[1:]:
            return max(seen, key=lambda each: nearness(layer, self.homes.get(each) or {layer}))
        # A manifest's expression has no layer, and is given its own ruleset's spellings.
        return seen[-(text in self.linked.shadowed)] if seen else None

    def find(self, layer: Layer | None, name: nodes.Name, *books: Mapping[str, D]) -> D | None:
        if self.blank and name.text == self.blank.word:
            for text in (each for book in books for each in self.visible(layer, book)):
                seen: Any = self.lookup(layer, text, *books)
                self.blank.members[text] = seen
        if (found := self.lookup(layer, name.text, *books)) is not None:
            assert isinstance(found, Declared)
            self.mentions.append((name.span, found))
        return found

    def event(self, layer: Layer | None, name: nodes.Name) -> Event | None:
        if layer and name.text in ("enter", "leave") and (kind := self.first_entity(layer)):
            self.mentions.append((name.span, heard := hearing(self.program, name.text, kind)))
            return heard
        # A scenario's expression has no layer, and must leave the program as it is.
        if layer and name.text not in self.program.events:
            hearing_called(self.program, name.text)
        return self._required(layer, name, "event", self.program.events)

    def first_entity(self, layer: Layer) -> Entity | None:
        """The kind of entity that this layer means, where it names none."""
        return next(
            (each for each in self.program.entities.values() if self.sees(layer, each)), None
        )

    def entity(self, layer: Layer | None, name: nodes.Name) -> Entity | None:
        return self._required(layer, name, "entity", self.program.entities)

    def prompt(self, layer: Layer | None, name: nodes.Name) -> Prompt | None:
        return self._required(layer, name, "prompt", self.program.prompts)

    def _required(
        self, layer: Layer | None, name: nodes.Name, kind: str, book: dict[str, D]
    ) -> D | None:
        if (found := self.find(layer, name, book)) is not None:
            return found
        if removal := self.linked.removed.get((kind, name.text)):
            self.error(
                f"`{name.text}` has been removed, but this still uses it",
                name.span,
                "remove or replace this too",
                ((removal.span, "it is removed here"),),
            )
        else:
            known = list(self.visible(layer, book))
            cure = None if known else f"declare {with_article(kind)} with `{kind} {name.text}`"
            self.unknown(f"there is no {kind} `{name.text}`", name, known, cure)
        return None

    def spend(self, steps: int, span: Span) -> None:
        """Count work that can grow faster than the text that asks for it."""
        self.steps += steps
        if self.steps > self.limits.steps:
            raise CheckFailed(self.limits.passed("steps", "checking takes too many steps"), span)

    def spell_out(self, fields: int, span: Span) -> None:
        """Count fields that compiled code names, though the text does not."""
        self.spend(fields * _UNWRITTEN_FIELD, span)

    def later(self, declared: Declared, work: Callable[[], None]) -> None:
        """Put off checking a value until something needs it, so that order does not matter."""
        self._waiting[declared] = work

    def need(self, declared: Declared, span: Span) -> bool:
        """Check `declared` now if it still waits. False if it cannot be, which is reported."""
        self.needed.append(declared)
        if declared in self._under_way:
            self._report_cycle(declared, span)
            self.has_cycle = True
            return False
        if not (self._under_way or declared in self._waiting):
            return True
        too_deep = len(self._under_way) > self.limits.expression_depth
        if not too_deep and (work := self._waiting.pop(declared, None)):
            self._under_way[declared] = span
            self._for_another(work)
            self._under_way.popitem()
            if isinstance(declared, Setting | Table | Track):
                self.program.start_up.append(declared)
        depth = self._depths.get(declared, 0) + 1
        if self._under_way:
            user = next(reversed(self._under_way))
            self._depths[user] = max(self._depths.get(user, 0), depth)
        if too_deep or depth > self.limits.expression_depth:
            what = "too many values are each worked out from the next"
            raise CheckFailed(self.limits.passed("expression_depth", what), span)
        return True

    def _for_another(self, work: Callable[[], None]) -> None:
        needed, self.needed, own = self.needed, [], self.steps - self.steps_for_others
        work()
        self.needed, self.steps_for_others = needed, self.steps - own

    def _report_cycle(self, declared: Declared, span: Span) -> None:
        """At its last link in the rules' own files, since an author cannot mend a base."""
        links = list(self._under_way.items())
        links = [*links[list(self._under_way).index(declared) + 1 :], (declared, span)]
        own = self.linked.own_sources
        used, at = max(links[::-1], key=lambda e: (e[1].source in own, isinstance(e[0], Modified)))
        others = [f"`{each.name}`" for each, _ in links if each is not used]
        message = f"`{used.name}` depends on itself"
        message += f", through {listed(others, 'and')}" if others else ""
        cure = "nothing can be worked out from itself; a rule can loop with `repeat`"
        if isinstance(used, Modified):
            cure = f"what adds to `{used.stored.name}` cannot read it: use other fields"
        elif isinstance(used, Table) and (kind := used.row.kind):
            message = f"an entry that is the same for everyone cannot read any {kind.name}"
            cure = "give both members the value from one `define`"
        self.error(message, at, cure)

    def finish_waiting(self) -> None:
        for declared in list(self._waiting):
            self.need(declared, declared.span)


def mistake(span: Span) -> code.Expression:
    return code.Constant(None, type=MISTAKE, span=span)
