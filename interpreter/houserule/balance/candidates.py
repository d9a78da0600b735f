"""The members that can be ranked: how each is tried, and which of them the variant wrote."""

from collections.abc import Iterator
from dataclasses import dataclass

from houserule.balance.arena import Arena, Names
from houserule.balance.pairing import Pair
from houserule.balance.standards import Key
from houserule.diagnostics import Span
from houserule.errors import CheckFailed
from houserule.ir import code
from houserule.ir.program import Kind, Member, Rule
from houserule.ir.types import FLAG, NUMBER, Enum
from houserule.names import fold, slug, suggestion


@dataclass(frozen=True, eq=False)
class Candidate:
    """`name` is as the rules spell it, and `key` as it is read. `trial` is the manifest's entry."""

    name: str
    key: str
    kind: str
    names: Names
    trial: Key
    among: str
    levels: list[int]
    is_own: bool

    def comes_with(self, other: "Candidate") -> bool:
        """Whether one of its figures is that member, as a feature's is its subclass."""
        [(_, row)], [(_, value)] = self.names.values(), other.names.values()
        return isinstance(row, tuple) and isinstance(value, tuple) and value in row


def candidates(arena: Arena, pair: Pair) -> Iterator[Candidate]:
    program = arena.rules.program
    trials = list(arena.standards.keys.get("members") or ())
    for trial in trials:
        if trial["kind"].value not in program.kinds:
            text = f"`{arena.name}` has no kind `{trial['kind'].value}`"
            raise CheckFailed(
                text, trial["kind"].span, suggestion(trial["kind"].value, program.kinds)
            )
    hooks: dict[Member | None, list[Rule]] = {}
    for rule in (each for event in program.events.values() for each in event.rules):
        hooks.setdefault(rule.member, []).append(rule)
    for kind in program.kinds.values():
        fitting = [each for each in trials if each["kind"].value == kind.name]
        blocks = {fold(each.key): each for each in kind.members.values()}
        for key, value, spans in _values(arena, kind) if fitting else ():
            names, block = {kind.name: (kind.type, value)}, blocks.get(fold(key))
            if block:
                spans += block.span, *(each.span for each in hooks.get(block, ()))
            spans += (each.arms[key].span for each in kind.computed.values() if key in each.arms)
            word = _opening_word(block.span) if block else ""
            for trial in fitting:
                when = trial.get("when")
                if trial.value.get("word", word) == word and (
                    when is None or arena.value(when, FLAG, names)
                ):
                    yield Candidate(
                        name=block.name if block else slug(key),
                        key=key,
                        kind=trial.value.get("word", kind.name),
                        names=names,
                        trial=trial,
                        among=arena.filled(trial["among"], names),
                        levels=[arena.value(each, NUMBER, names) for each in trial["levels"]],
                        is_own=any(map(pair.wrote, spans)),
                    )
                    break


def _values(arena: Arena, kind: Kind) -> Iterator[tuple[str, object, list[Span]]]:
    """Each member's key and value, and where that value is written."""
    if isinstance(kind.type, Enum):
        yield from ((key, key, [span]) for key, span in kind.type.values.items())
    elif kind.table:
        for row, value in zip(
            kind.table.rows, arena.rules.machine.values[kind.table].rows, strict=True
        ):
            cells = row.value.values if isinstance(row.value, code.Build) else ()
            yield row.key, value, [row.span, *(each.span for each in cells if each)]


def _opening_word(name: Span) -> str:
    line = name.source.line(name.line)
    return "".join(name.source.text[line.start : name.start].split()[-1:])
