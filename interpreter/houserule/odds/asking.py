"""The one way in: from a scenario and the words of a question to its odds."""

import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

from houserule.diagnostics import Diagnostic, Source, Span
from houserule.errors import CheckFailed, Invalid, Refused
from houserule.game.ruleset import Ruleset
from houserule.ir.program import Event, Program, Prompt
from houserule.names import suggestion
from houserule.odds.exact.budget import TooLarge
from houserule.odds.exact.solver import solve
from houserule.odds.prepare.question import Question
from houserule.odds.results import Engine, Odds
from houserule.runtime.reading import match_name, quoted
from houserule.scenarios.opening import scenario_under
from houserule.scenarios.reading import query
from houserule.scenarios.scenario import Scenario

if TYPE_CHECKING:
    from concurrent.futures import Executor

# Enough for about ±1 percentage point.
DEFAULT_SAMPLE = 10_000


def chances(
    rules: Ruleset,
    scenario: str | Path | Mapping[str, Any],
    *,
    of: str | Iterable[str] = (),
    count: str | Iterable[str] = (),
    fractions: bool = False,
    sample: int | None = None,
    seed: int | None = None,
    executor: "Executor | None" = None,
    engine: Engine | None = None,
) -> Odds:
    """The odds of each expression in `of` when a scenario ends, and the mean of each `count`.

    `scenario` is a file, or the same data as a dict. The odds are exact unless `sample` gives a
    number of runs, or the fight has more states than `rules.limits` allows. An `executor` shares
    the runs out, and does not change the result. Nor does `engine`, which samples in "wasm" or in
    "python" where the first would be taken if it could.
    """
    question = ask(scenario_under(rules, scenario), of, count)
    if not question.of and not question.counts:
        raise Invalid("there is nothing to work out", cure="ask for something with `of` or `count`")
    return answer(question, fractions, sample, seed, executor, engine=engine)


def ask(scenario: Scenario, of: str | Iterable[str], count: str | Iterable[str]) -> Question:
    """Raises `Invalid` for a mistake in an expression or a name."""
    queries = {}
    for text in _texts(of):
        span = Span(Source("--of", " ".join(text.strip().splitlines())), 0, 0)
        try:
            whole = span._replace(end=len(span.source.text))
            queries[text] = query(whole, scenario.rules, scenario.types)
        except CheckFailed as error:
            raise Invalid.of(error.diagnostics) from None
    counts = {name: countable(scenario.rules.program, name) for name in _texts(count)}
    return Question(scenario, queries, counts)


def answer(
    question: Question,
    fractions: bool = False,
    sample: int | None = None,
    seed: int | None = None,
    executor: "Executor | None" = None,
    progress: Callable[[int, int], None] | None = None,
    warn: Callable[[Diagnostic], None] | None = None,
    engine: Engine | None = None,
) -> Odds:
    """`warn` hears at once of a turn to sampling, which is also among the result's warnings."""
    if sample is not None and (type(sample) is not int or sample < 1):
        raise Invalid(f"a sample is a number of runs from 1, not {quoted(sample)}")
    if seed is not None and (type(seed) is not int or seed.bit_length() > 256):
        raise Invalid(f"a seed is a whole number, not {quoted(seed)}")
    if engine not in (None, *get_args(Engine)):
        raise Invalid(f'an engine is "wasm" or "python", not {quoted(engine)}')
    if sample and fractions:
        raise Invalid("a sample cannot give exact fractions", cure="ask for one or the other")
    notes: tuple[Diagnostic, ...] = ()
    if sample is None:
        try:
            return solve(question, fractions)
        except TooLarge as reason:
            why = f"this scenario cannot be solved exactly: it {reason}"
        if fractions:
            raise Refused(why, cure="make the fight smaller, or go without fractions")
        notes = (Diagnostic(why, None, "so it is sampled", "warning"),)
        if warn:
            warn(notes[0])
    from houserule.odds.sample import sampling

    if seed is None:
        seed = question.scenario.seed
    if seed is None:
        seed = int.from_bytes(os.urandom(4))
    odds = sampling.sample(question, sample or DEFAULT_SAMPLE, seed, executor, progress, engine)
    return replace(odds, warnings=notes + odds.warnings)


def countables(program: Program, name: str) -> list[Event | Prompt]:
    """What a name can mean. `event NAME` and `prompt NAME` tell two of one name apart."""
    found: list[Event | Prompt] = []
    for kind, declared in ("event", program.events), ("prompt", program.prompts):
        if matched := match_name(name, declared) or match_name(
            name.removeprefix(f"{kind} "), declared
        ):
            found.append(declared[matched])
    return found


def countable(program: Program, name: str) -> Event | Prompt:
    found = countables(program, name)
    if not found:
        cure = suggestion(name, [*program.events, *program.prompts])
        raise Invalid(f"there is no event, threshold or prompt {quoted(name)} to count", cure=cure)
    if len(found) > 1:
        cure = f'count "event {name}" or "prompt {name}"'
        raise Invalid(f"`{name}` is both an event and a prompt", cure=cure)
    return found[0]


def _texts(given: str | Iterable[str]) -> list[str]:
    texts = list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    for text in texts:
        if not isinstance(text, str):
            raise Invalid(f"an expression or a name is text, not {quoted(text)}")
    return texts
