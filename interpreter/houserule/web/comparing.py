"""One question's odds under the rules in the editor, beside those under their bases."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from houserule.diagnostics import Diagnostic
from houserule.errors import Error, Invalid
from houserule.game.ruleset import Ruleset
from houserule.linker.linker import Linked
from houserule.odds.asking import answer, ask
from houserule.odds.report.comparison import Column, Comparison
from houserule.odds.results import Odds
from houserule.scenarios.scenario import Scenario
from houserule.web import questions
from houserule.web.drafts import Draft, bases, built, problems
from houserule.web.folder import Folder
from houserule.web.scenarios import ScenarioText, unscripted

_MOST_BASES = 3
# A sample that rolled new dice at every edit would move even where the edit changed nothing.
_SEED = 0
_WORDS = {"true": "yes", "false": "no", "null": "none"}


@dataclass(frozen=True)
class Asked:
    """With no `expression`, one is chosen."""

    draft: Draft
    script: ScenarioText
    expression: str
    unscripted: bool


class Comparer:
    """Remembers the bases' odds, which stay the same while a variant is edited."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._known: dict[str, Odds] = {}

    def compare(self, asked: Asked) -> dict[str, Any]:
        linked = asked.draft.linked(self._folder)
        scenario = self._scenario(asked, built(linked))
        offered = questions.suggest(scenario).expressions
        expression = asked.expression.strip() or next(iter(offered), "")
        if not expression:
            ask_for = "type an expression, such as a field of one of the cast"
            # If the scenario itself is at fault, that is what to report.
            answer(ask(scenario, (), ()), sample=1, seed=_SEED)
            raise Invalid("nothing has been asked about this scenario", cure=ask_for)
        odds = answer(ask(scenario, expression, ()), seed=_SEED)
        columns, notes = [Column(scenario.rules.name, (), odds)], list(odds.warnings)
        known, self._known = self._known, {}
        for name, other in self._others(asked.draft, linked):
            try:
                staged = self._scenario(asked, built(other))
                rules = staged.rules
                key = repr(
                    (
                        rules.compiled.fingerprint,
                        rules.added_presets,
                        asked.script,
                        asked.unscripted,
                    )
                )
                key += expression
                self._known[key] = known.get(key) or answer(ask(staged, expression, ()), seed=_SEED)
                columns.append(Column(name, (), self._known[key]))
            except Error as error:
                text = f"`{name}` cannot be asked this: {error.text}"
                notes.append(Diagnostic(text, severity="warning"))
        return {
            "title": scenario.title,
            "expression": expression,
            "expressions": offered,
            "problems": problems(notes, self._folder),
            **_chart(columns, expression),
        }

    def _scenario(self, asked: Asked, rules: Ruleset) -> Scenario:
        scenario = asked.script.read(self._folder, rules)
        return unscripted(scenario) if asked.unscripted else scenario

    def _others(self, draft: Draft, linked: Linked) -> Iterator[tuple[str, Linked]]:
        """Rules that extend nothing are compared with themselves as they were last saved."""
        found = bases(linked)[:_MOST_BASES]
        yield from ((each.top.about.name, each) for each in found)
        if not found:
            with suppress(Error):
                saved = replace(draft, unsaved={}).linked(self._folder)
                if _texts(saved) != _texts(linked):
                    yield "as saved", saved


def _texts(linked: Linked) -> list[str]:
    return [source.text for source in linked.top.sources]


def _chart(columns: list[Column], expression: str) -> dict[str, Any]:
    values = Comparison(columns).values(expression)
    sampled = next((each.odds for each in columns if each.odds.method == "sampled"), None)
    left_out = max(float(each.odds.left_out) for each in columns)
    method = "Exact odds."
    if sampled:
        margin = max(
            (high - low) / 2
            for each in columns
            for low, high in each.odds.of_intervals.get(expression, {}).values()
        )
        method = f"Sampled from {sampled.samples:,} fights: within {100 * margin:.1f} points."
    elif left_out:
        method = f"Exact odds, less a chance of {left_out:.1g} that dice exploded further."
    return {
        "method": method,
        "values": [_WORDS.get(value, value.replace("_", " ")) for value in values],
        "columns": [
            {
                "name": each.rules,
                "chances": [float(each.odds.of[expression].get(value, 0)) for value in values],
                "mean": found.mean if (found := each.odds.summary(expression)) else None,
            }
            for each in columns
        ],
    }
