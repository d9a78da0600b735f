"""The odds of one scenario under the rules in the editor, beside those under their bases."""

import math
import time
from collections.abc import Iterator, MutableMapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Literal

from houserule.diagnostics import Diagnostic
from houserule.errors import Error, Invalid
from houserule.names import fold, spoken
from houserule.odds.comparing import Comparing, Request
from houserule.odds.inquiry import Method
from houserule.odds.report.comparison import Column, Comparison
from houserule.odds.search.aim import Tactics, own_goal
from houserule.odds.sides import Side, left_out, sides_under
from houserule.odds.suggesting import bases, default_questions, direct_bases, unscripted
from houserule.odds.sweeps import read_sweep
from houserule.web.drafts import Draft, loaded, name_of
from houserule.web.encounters.members import entering
from houserule.web.encounters.palette import NUMBERED
from houserule.web.folder import Folder
from houserule.web.scenarios import ScenarioText

if TYPE_CHECKING:
    from concurrent.futures import Executor

_MOST_BASES = 3
# A sample is better than a long wait for exact odds.
_PATIENCE = 0.1
# The figures are final once it is `reaching`: for their ranges, reasons, and rules never reached.
Stage = Literal["sharpening", "searching", "reaching", "done", "failed"]
_STAGES: dict[str, Stage] = {"odds": "sharpening", "search": "searching", "reach": "reaching"}


@dataclass(frozen=True)
class Asking:
    """`of` are asked beside the rules' own questions. `against` are bases, if not the nearest.

    Each sweep is written as for `--sweep`, but `ID.level` goes through the numbered presets.
    """

    of: list[str] = field(default_factory=list)
    given: str = ""
    sweeps: list[str] = field(default_factory=list)
    against: list[str] | None = None
    unscripted: bool = True
    reasons: bool = False
    best: bool = False


@dataclass(frozen=True)
class Question:
    """`revision` stands for the files on disk."""

    draft: Draft
    script: ScenarioText
    asking: Asking = field(default_factory=Asking)
    revision: str = ""


class Study:
    """`known` has the columns of earlier studies, so that an edit replays only what it changed."""

    def __init__(
        self,
        folder: Folder,
        question: Question,
        known: MutableMapping[object, list[Column]],
        executor: "Executor | None" = None,
    ) -> None:
        self._executor, self._given_away = executor, set[int]()
        self._alone: dict[int, Iterator[Column | None]] = {}
        self._folder, self._question, self._known = folder, question, known
        script, asking = question.script, question.asking
        self._addons, self._cast = script.addons(folder), dict(entering(script.data()))
        read = self._read = question.draft.read(folder, self._addons)
        self.bases = [name_of(each) for each in bases(read)]
        # What the scenario adds is in every column already, and needs none of its own.
        added = (each for each in read.layers if each.place and name_of(each) in self._addons)
        nearest, everywhere = direct_bases(read), {e for each in added for e in (each, *each.sees)}
        others = [each for each in nearest if each not in everywhere] or nearest
        self.against = [name_of(each) for each in others[:_MOST_BASES]]
        if asking.against is not None and set(asking.against) <= set(self.bases):
            self.against = [name for name in reversed(self.bases) if name in asking.against]
        self.notes: list[Diagnostic] = []
        self._drafts = [*self._others(), question.draft]
        try:
            self._sides = self._lined_up()
        except Error as error:
            self._drafts, self.notes = [question.draft], [left_out(error.text)]
            self._sides = self._lined_up()
        self.notes += [each for side in self._sides for each in side.scenario.warnings]
        self.scenario = self._sides[-1].scenario
        of = dict.fromkeys(
            [*filter(None, map(str.strip, asking.of)), *default_questions(self.scenario)]
        )
        self._typed = dict(map(read_sweep, asking.sweeps))
        sweeps = dict(self._swept(*each) for each in self._typed.items())
        self._request = Request(list(of), given=asking.given.strip() or None, sweeps=sweeps)
        finished = (column for side in self._sides for column in known.get(self._key(side), ()))
        # A sample that rolled new dice at every edit would move even where nothing had changed.
        method = Method(seed=self.scenario.seed or 0, patience=_PATIENCE)
        self.has_goal = all(own_goal(side.scenario.rules) for side in self._sides)
        tactics = Tactics("best" if asking.best and self.has_goal else "usual")
        request = replace(self._request, reasons=asking.reasons, tactics=tactics)
        self.comparing = Comparing(self._sides, request, method, finished)
        self._steps, self.share = self.comparing.steps(self._executor), 0.0
        self.stage: Stage = "sharpening"
        if not of:
            # If the scenario itself is at fault, this reports it.
            self.comparison()
            cure = (
                "type an expression under “Ask something else”, such as a field of one of the cast"
            )
            raise Invalid("nothing has been asked about this scenario", cure=cure)

    def work(self, seconds: float = math.inf) -> None:
        deadline = time.monotonic() + seconds
        try:
            for step in self._steps:
                self.share = step.share
                self.stage = _STAGES[step.stage]
                if time.monotonic() > deadline:
                    break
            else:
                self.stage = "done"
        except Error:
            # Spent steps would pass for finished ones, if the same were asked again.
            self._steps = self.comparing.steps(self._executor)
            raise
        if self.stage in ("reaching", "done"):
            columns = self.comparing.comparison().columns
            for at, side in enumerate(self._sides):
                self._known[self._key(side)] = list(columns[at :: len(self._sides)])

    def gives_way_to(self, question: Question) -> bool:
        """Whether that is the same question about an edited scenario."""
        own = self._question
        edited = replace(own.script, text=question.script.text)
        is_same = (edited, own.draft.rules, own.asking) == (
            question.script,
            question.draft.rules,
            question.asking,
        )
        return is_same and own.script != question.script

    def end(self) -> None:
        self._steps.close()

    def give_away(self) -> int | None:
        """The last column that nobody is working on, for another analyst to work out."""
        spare = [at for at in self.comparing.unfinished[1:] if at not in self._given_away]
        self._given_away.update(spare[-1:])
        return spare[-1] if spare else None

    def work_alone(self, at: int, seconds: float) -> Column | None:
        """On one column, which it gives once that is done."""
        deadline = time.monotonic() + seconds
        steps = self._alone.pop(at, None) or self.comparing.alone(at)
        while (column := next(steps)) is None and time.monotonic() < deadline:
            pass
        if column is None:
            self._alone[at] = steps
        return column

    def comparison(self) -> Comparison:
        """In the names that the user gave, and with each sweep's values as they were typed."""
        found = self.comparing.comparison(whole=not self._typed)
        pairs = zip(found.sweeps.values(), self._typed.values(), strict=True)
        typed = {one: other for pair in pairs for one, other in zip(*pair, strict=True)}
        columns = []
        for column in found.columns:
            gaps = {self._name(id): names for id, names in column.odds.not_modelled.items()}
            values = tuple(typed[each] for each in column.values)
            columns.append(Column(column.rules, values, replace(column.odds, not_modelled=gaps)))
        sweeps = {self._name(name): values for name, values in self._typed.items()}
        return replace(found, columns=columns, sweeps=sweeps)

    def page(self) -> str:
        """The report that `odds --format html` writes."""
        from houserule.handouts.odds_page import page

        added = [replace(self._question.draft, rules=name) for name in self._addons]
        compared, addons = ([e.linked(self._folder) for e in s] for s in (self._drafts, added))
        title = self.scenario.title or "Odds"
        return page(self.comparison(), title, self.scenario, compared, addons, {})

    def _others(self) -> Iterator[Draft]:
        """Rules that extend nothing are compared with themselves as they were last saved."""
        draft = self._question.draft
        yield from (replace(draft, rules=name) for name in self.against)
        if self.bases:
            return
        with suppress(Error):
            saved = replace(draft, unsaved={})
            now, before = (loaded(e.read(self._folder)).compiled for e in (draft, saved))
            if now.fingerprint != before.fingerprint:
                yield saved

    def _lined_up(self) -> list[Side]:
        question = self._question
        reads = [*(e.read(self._folder, self._addons) for e in self._drafts[:-1]), self._read]
        names = [read.top.about.name for read in reads]
        for at, draft in enumerate(self._drafts[:-1]):
            if names.count(names[at]) > 1:
                names[at] = draft.rules if self.bases else "as saved"
        rulesets = list(zip(names, map(loaded, reads), strict=True))
        sides = sides_under(rulesets, *question.script.parts(self._folder, question.draft))
        is_freed = question.asking.unscripted
        return [Side(name, unscripted(each) if is_freed else each) for name, each in sides]

    def _swept(self, name: str, values: Sequence[str]) -> tuple[str, Sequence[str]]:
        id, _, key = name.rpartition(".")
        preset = NUMBERED.fullmatch(fold(str(self._cast.get(id, {}).get("from"))))
        if key == "level" and preset:
            return f"{id}.from", [f"{preset[1]}-{level}" for level in values]
        return name, values

    def _name(self, of: str) -> str:
        """An id, or the name of what is swept."""
        id, dot, key = of.removeprefix("prompt ").partition(".")
        return f"{self._cast.get(id, {}).get('name') or id}{dot and '’s '}{spoken(key)}"

    def _key(self, side: Side) -> Any:
        rules, question = side.scenario.rules, self._question
        asked = question.script.data() | {"title": ""}, self._request, question.asking.unscripted
        return "columns", side.name, rules.compiled.fingerprint, repr((rules.added_presets, asked))
