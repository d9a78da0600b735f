"""What is asked of a scenario, and the shape of one fight's result."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from houserule.errors import Error
from houserule.ir import build
from houserule.ir.program import Event, Prompt, Query
from houserule.ir.types import Enum, or_none, present
from houserule.names import fold
from houserule.odds.results import keyed
from houserule.runtime.faults import FAILURE
from houserule.scenarios.expectations import is_foreseen
from houserule.scenarios.scenario import Condition, Cue, Scenario

# How a fight came out: the value of each of the `queries` as JSON text and, if sampled, each count.
End = tuple[Any, ...]


@dataclass(frozen=True)
class Question:
    """The expressions and the things to count, each under the words that asked for it."""

    scenario: Scenario
    of: dict[str, Query]
    counts: dict[str, Event | Prompt]
    given: Condition | None = None
    # Others under the same rules. Questions among the same ones share one module.
    among: tuple[Scenario, ...] = ()

    @cached_property
    def queries(self) -> list[Query]:
        """Each of `of` and then the condition. Where that fails, the others are not worked out."""
        if self.given is None:
            return list(self.of.values())
        test, nothing = self.given.query, build.none(self.given.span)
        guarded = (
            Query(
                build.apply("if", or_none(value.type), test.expression, value, nothing),
                each.cast | test.cast,
            )
            for each in self.of.values()
            for value in [each.expression]
        )
        return [*guarded, test]

    def spoils(self, cue: Cue, error: Error) -> bool:
        """Whether an event that is undone for this leaves no odds to give.

        A slip or a limit does, unless the scenario foresaw it. So does refusing a whole fight.
        """
        is_failure = error.code == FAILURE
        if cue.refused is not None:
            return is_failure and not is_foreseen(cue, error)
        whole = (fold(each.whole_fight) for each in self.scenario.rules.compiled.abouts)
        return is_failure or fold(str(cue.event["event"])) in whole

    def text(self, query: Query, value: Any) -> str:
        if type(value) is int:
            return str(value)
        return json.dumps(self.scenario.rules.writer.value(query.expression.type, value))

    def portable(self, result: tuple[Any, ...]) -> End:
        return *map(self.text, self.queries, result), *result[len(self.queries) :]

    def admits(self, end: End) -> bool:
        return self.given is None or end[len(self.of)] == "true"

    def tabulated(
        self, columns: Iterable[Mapping[str, Any]], unended: Mapping[str, Any]
    ) -> dict[str, Any]:
        """Each expression's values by key, from the weight of each text and of having no end."""
        tables = {}
        for (text, query), weights in zip(self.of.items(), columns, strict=False):
            kind = present(query.expression.type)
            pairs = ((json.loads(value), weight) for value, weight in weights.items())
            tables[text] = keyed(pairs, kind.values if isinstance(kind, Enum) else (), unended)
        return tables
