"""The odds of one scenario under the rules in the editor, beside those under their bases."""

import math
import time
from collections.abc import Iterator, MutableMapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from houserule import cache
from houserule.diagnostics import Diagnostic
from houserule.errors import Error, Invalid
from houserule.linker.layers import Layers
from houserule.odds.asking import ask
from houserule.odds.comparing import Comparing, Request
from houserule.odds.inquiry import Method, Step
from houserule.odds.prepare.staging import Stage
from houserule.odds.report.comparison import Column
from houserule.odds.sweeps import read_sweep
from houserule.runtime.world import World
from houserule.scenarios.scenario import Scenario
from houserule.web import questions
from houserule.web.drafts import Draft, bases, direct_bases, loaded, name_of
from houserule.web.folder import Folder
from houserule.web.scenarios import ScenarioText, unscripted

_MOST_BASES, _MOST_SUGGESTED = 3, 3
# A sample that rolled new dice at every edit would move even where the edit changed nothing.
_SEED = 0
# A sample is better than a long wait for exact odds.
_PATIENCE = 0.1


@dataclass(frozen=True)
class Asking:
    """`of` are asked beside the rules' own questions, or with `only` in their place.

    Each sweep is written as for `--sweep`. `against` are the bases to show, if not the nearest.
    """

    of: list[str] = field(default_factory=list)
    given: str = ""
    sweeps: list[str] = field(default_factory=list)
    against: list[str] | None = None
    unscripted: bool = True


@dataclass(frozen=True)
class Question:
    """`revision` stands for the files on disk."""

    draft: Draft
    script: ScenarioText
    asking: Asking = field(default_factory=Asking)
    revision: str = ""


@dataclass(frozen=True)
class Side:
    """One of the rulesets that are compared, and the scenario under it."""

    name: str
    draft: Draft
    read: Layers
    scenario: Scenario


class Study:
    """`known` has the columns of earlier studies, so that an edit replays only what it changed."""

    def __init__(
        self,
        folder: Folder,
        question: Question,
        known: MutableMapping[object, list[Column]],
    ) -> None:
        draft, script, asking = question.draft, question.script, question.asking
        self._folder, self._draft, self.script = folder, draft, script
        self._asking, self._known = asking, known
        self._addons = script.addons(folder)
        self.notes: list[Diagnostic] = []
        read = draft.read(folder, self._addons)
        self.own = Side(read.top.about.name, draft, read, self._scenario(script, read))
        self.notes += self.own.scenario.warnings
        self.request = self._request()
        self.offered = [name_of(each) for each in bases(read)]
        self.against = self._against(read)
        self.sides = [*self._others(), self.own]
        self.comparing = Comparing(
            [(side.name, side.scenario) for side in self.sides],
            self.request,
            Method(seed=self.own.scenario.seed or _SEED, patience=_PATIENCE),
            [column for side in self.sides for column in self._finished(self._key(side))],
        )
        self.title, self.share, self.is_done = self.own.scenario.title or "", 0.0, False
        self._steps = self.steps()

    def work(self, until: float = math.inf) -> None:
        for step in self._steps:
            self.share = step.share
            if time.monotonic() > until:
                return
        self.is_done = True

    def comparison(self):
        return self.comparing.comparison(whole=not self.request.sweeps)

    def steps(self) -> Iterator[Step]:
        yield from self.comparing.steps()
        columns = self.comparing.comparison().columns
        for at, side in enumerate(self.sides):
            self._known[self._key(side)] = list(columns[at :: len(self.sides)])

    def page(self) -> str:
        """The report that `odds --format html` writes."""
        from houserule.handouts.odds_page import page

        drafts = [side.draft for side in self.sides]
        added = [replace(self._draft, rules=name) for name in self._addons]
        compared, addons = ([e.linked(self._folder) for e in some] for some in (drafts, added))
        scenario, comparison = self.own.scenario, self.comparing.comparison()
        return page(comparison, scenario.title or "Odds", scenario, compared, addons, {})

    def _finished(self, key: object) -> list[Column]:
        """The static site's cache has the columns of the example that it opens on."""
        return self._known.get(key) or cache.remember(key, list, keep=False)

    def _request(self) -> Request:
        asking, scenario = self._asking, self.own.scenario
        own = list(scenario.rules.program.questions)
        if not own:
            own = questions.suggest(scenario).expressions[:_MOST_SUGGESTED]
        if not own and not asking.of:
            # If the scenario itself is at fault, that is what to report.
            Stage(ask(scenario, (), ()), World(scenario.rules.limits))
            cure = "type an expression, such as a field of one of the cast"
            raise Invalid("nothing has been asked about this scenario", cure=cure)
        of, sweeps = (
            list(dict.fromkeys([*filter(str.strip, asking.of), *own])),
            dict(read_sweep(e.replace(" to ", "..")) for e in asking.sweeps),
        )
        return Request(of, given=asking.given.strip() or None, sweeps=sweeps)

    def _against(self, read: Layers) -> list[str]:
        chosen = self._asking.against
        wanted = [name for name in reversed(self.offered) if name in (chosen or ())]
        nearest = [name_of(each) for each in direct_bases(read)[:_MOST_BASES]]
        return wanted if wanted or chosen == [] else nearest

    def _others(self) -> Iterator[Side]:
        taken = {self.own.name}
        for label, draft in self._drafts():
            try:
                read = draft.read(self._folder, self._addons)
                name = label or read.top.about.name
                name = draft.rules if name in taken else name
                yield Side(name, draft, read, self._under_base(read))
                taken.add(name)
            except Error as error:
                text = f"`{label or draft.rules}` cannot be asked this: {error.text}"
                self.notes.append(Diagnostic(text, severity="warning"))

    def _drafts(self) -> Iterator[tuple[str | None, Draft]]:
        """Rules that extend nothing are compared with themselves as they were last saved."""
        yield from ((None, replace(self._draft, rules=name)) for name in self.against)
        saved = replace(self._draft, unsaved={})
        with suppress(Error):
            if not self.offered and _differ(saved.read(self._folder, self._addons), self.own.read):
                yield "as saved", saved

    def _under_base(self, read: Layers) -> Scenario:
        """What only the variant has is left out of the scenario."""
        ours, theirs = self.own.scenario.rules.program, loaded(read).program
        scenario = self._scenario(self.script.without(ours, theirs), read)
        ask(
            scenario,
            [each for each in self._asking.of if each.strip() and each not in ours.questions],
            (),
        )
        if not ours.questions:
            ask(scenario, self.request.of, ())
        return scenario

    def _scenario(self, script: ScenarioText, read: Layers) -> Scenario:
        scenario = script.read(self._folder, loaded(read), self._draft)
        return unscripted(scenario) if self._asking.unscripted else scenario

    def _key(self, side: Side) -> Any:
        rules = side.scenario.rules
        asked = self.script.data(), self.request, self._asking.unscripted
        return "columns", side.name, rules.compiled.fingerprint, repr((rules.added_presets, asked))


def _differ(one: Layers, other: Layers) -> bool:
    return one.fingerprint() != other.fingerprint()
