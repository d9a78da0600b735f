"""Works a variant's balance out a step at a time, so that there are results at once."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from houserule.balance.arena import FOES, PARTY, Arena
from houserule.balance.candidates import candidates
from houserule.balance.days import Days
from houserule.balance.monsters import Grading, monsters_among
from houserule.balance.pairing import Pair
from houserule.balance.ranking import Ranking
from houserule.balance.results import Balance, Ranked
from houserule.diagnostics import Diagnostic
from houserule.errors import Invalid
from houserule.names import fold, slug, suggestion
from houserule.odds.inquiry import Method, Step
from houserule.runtime.reading import match_name

DEFAULT_SAMPLE = 96
# A bundled ruleset with more of its own than this is a library, and no piece of homebrew.
_MOST_BUNDLED = 12


@dataclass(frozen=True)
class Request:
    """With `only`, just those members and monsters are ranked. `changes` go by `party.FIELD`."""

    only: Sequence[str] = ()
    changes: Mapping[str, Any] = field(default_factory=dict)
    seed: int = 0
    sample: int = DEFAULT_SAMPLE


class Balancing:
    """`balance` can be read after any of the `steps`, which raise `Failed` for a slip in a rule."""

    def __init__(self, pair: Pair, request: Request) -> None:
        seed, sample = request.seed, request.sample
        Method(sample=sample, seed=seed)
        self._pair, self._seed, self._notes = pair, seed, list[str]()
        changes = _by_side(request.changes, pair)
        self._arenas = base, arena = [
            Arena(rules, name, pair.standards, changes)
            for rules, name in ((pair.base, pair.base_name), (pair.rules, pair.rules.name))
        ]
        every = list(candidates(arena, pair))
        # Rules that every player knows are only the ground that the guests are tried on.
        only_guests = bool(pair.guests) and pair.rules.about.familiar
        presets = [] if only_guests else pair.presets
        if request.only:
            wanted = set(map(slug, request.only))
            members = [each for each in every if {each.name, slug(each.key)} & wanted]
            named = [each for each in request.only if fold(each) in pair.rules.presets]
            monsters = monsters_among(arena, list(dict.fromkeys(named)))
            found = {*(n for e in members for n in (e.name, slug(e.key))), *map(slug, monsters)}
            for name in (each for each in request.only if slug(each) not in found):
                cure = suggestion(name, [*(each.key for each in every), *pair.rules.presets])
                raise Invalid(
                    f"`{arena.name}` has no member or monster `{name}` to rank", cure=cure
                )
        elif only_guests:
            members, monsters = [], monsters_among(arena, pair.guests)
        else:
            members = [each for each in every if each.is_own]
            if pair.is_bundled and (size := len(members) + len(presets)) > _MOST_BUNDLED:
                self._notes.append(
                    f"Its {size} members and presets are ranked only if `--only` names them."
                )
                members, monsters = [], monsters_among(arena, pair.guests)
            else:
                monsters = monsters_among(arena, list(dict.fromkeys([*presets, *pair.guests])))
        if only_guests and not (members or monsters):
            self._notes.append("None of those presets is a monster, so there is nothing to rank.")
        self._ranking = Ranking(arena, members, every, seed, sample) if members else None
        own = [*presets, *pair.guests]
        self._grading = Grading(arena, monsters, own, seed, sample) if monsters else None
        has_days = not (request.only or only_guests)
        self._days = Days(base, arena, seed, sample, _added(pair)) if has_days else None

    def steps(self) -> Iterator[Step]:
        parts = [each for each in (self._ranking, self._days, self._grading) if each]
        for before, part in enumerate(parts):
            for done, words in enumerate(part.steps(), 1):
                yield Step(words, (before + done / len(part)) / len(parts))

    @property
    def warnings(self) -> list[Diagnostic]:
        return [*{k: v for each in self._arenas for k, v in each.warnings.items()}.values()]

    def balance(self) -> Balance:
        found: list[tuple[str, Ranked]] = []
        notes, days = [*self._notes], self._days
        if self._ranking is not None:
            found += ((each.name, ranked) for each, ranked in self._ranking.ranked.items())
            notes += self._ranking.notes
        if self._grading is not None:
            found += self._grading.ranked.items()
        members: dict[str, Ranked] = {}
        for name, each in found:
            members[f"{name} ({each.kind})" if name in members else name] = each
        gain, margin = days.overall() if days else (None, None)
        levels, names = days.levels() if days else [], (self._pair.rules.name, self._pair.base_name)
        says = key.value if (key := self._pair.standards.keys.get("says")) else {}
        return Balance(*names, self._seed, gain, margin, levels, members, notes, says)


def _added(pair: Pair) -> set[str] | None:
    """The keys of the variant's members, if it does nothing but add those."""
    kinds = pair.rules.program.kinds.values()
    members = (each for kind in kinds for each in kind.members.values())
    return {each.key for each in members if pair.wrote(each.span)} if pair.only_adds else None


def _by_side(changes: Mapping[str, Any], pair: Pair) -> dict[str, dict[str, Any]]:
    found: dict[str, dict[str, Any]] = {}
    entities = pair.rules.program.entities.values()
    fields = [name for each in entities for name, own in each.fields.items() if not own.internal]
    for written, value in changes.items():
        side, _, name = written.partition(".")
        if fold(side) not in (PARTY, FOES):
            cure = f"write `{PARTY}.{name}` or `{FOES}.{name}`"
            raise Invalid(f"there is no `{side}` in the standard encounters", cure=cure)
        if not match_name(name, fields):
            raise Invalid(f"nobody has a field `{name}`", cure=suggestion(name, fields))
        found.setdefault(fold(side), {})[name] = value
    return found
