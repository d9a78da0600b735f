"""The one way in: from a scenario and the words of a question to its odds."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from houserule.diagnostics import Source, Span
from houserule.errors import CheckFailed, Invalid, Refused
from houserule.game.ruleset import Ruleset
from houserule.ir import code
from houserule.ir.program import Event, Program, Prompt, Query
from houserule.ir.types import FLAG, TableOf, Type
from houserule.names import suggestion
from houserule.odds.inquiry import Inquiry, Method
from houserule.odds.prepare.question import Question
from houserule.odds.results import Engine, Odds
from houserule.odds.sweeps import changed
from houserule.runtime.reading import match_name, quoted
from houserule.scenarios.opening import scenario_under
from houserule.scenarios.reading import query
from houserule.scenarios.scenario import Condition, Scenario

if TYPE_CHECKING:
    from concurrent.futures import Executor


def chances(
    rules: Ruleset,
    scenario: str | Path | Mapping[str, Any],
    *,
    of: str | Iterable[str] = (),
    count: str | Iterable[str] = (),
    given: str | None = None,
    set: Mapping[str, Any] | None = None,
    fractions: bool = False,
    sample: int | None = None,
    seed: int | None = None,
    executor: "Executor | None" = None,
    engine: Engine | None = None,
) -> Odds:
    """The odds of each expression in `of` when a scenario ends, and the mean of each `count`.

    With neither, it answers the rules' own questions. `scenario` is a file, or the same data as a
    dict. `set` changes it, by the name of a setting, of a prompt or of `id.field`. Only the fights
    in which `given` ends up true are looked at.

    The odds are exact unless `sample` gives a number of runs, or the fight has more states than
    `rules.limits` allows. An `executor` shares the runs out, and does not change the result. Nor
    does `engine`, which is "wasm" where that can be used, and otherwise "python".
    """
    method, staged = Method(fractions, sample, seed, engine), scenario_under(rules, scenario)
    if not isinstance(set, Mapping | None):
        raise Invalid("`set` goes by name", cure="give it as {name: value}")
    for name in _texts(set or ()):
        staged = changed(staged, name, (set or {})[name])
    of, count = _texts(of), _texts(count)
    question = ask(staged, of if of or count else staged.rules.program.questions, count, given)
    if not question.of and not question.counts:
        raise Invalid("there is nothing to work out", cure="ask for something with `of` or `count`")
    odds = Inquiry(question, method).run(executor)
    if odds.given == 0:
        raise impossible(question, odds)
    return odds


def ask(
    scenario: Scenario,
    of: str | Iterable[str],
    count: str | Iterable[str],
    given: str | None = None,
) -> Question:
    """Raises `Invalid` for a mistake in an expression or a name."""
    queries = {text: _checked(scenario, "--of", text).query for text in _texts(of)}
    counts = {name: countable(scenario.rules.program, name) for name in _texts(count)}
    if given is not None and not isinstance(given, str):
        raise Invalid(f"a condition is text, not {quoted(given)}")
    condition = None if given is None else _checked(scenario, "--given", given, FLAG)
    return Question(scenario, queries, counts, condition)


def answer(question: Question, **method: Any) -> Odds:
    return Inquiry(question, Method(**method)).run()


def impossible(question: Question, odds: Odds) -> Refused:
    """The error for a condition that no fight met."""
    assert question.given
    if odds.method == "exact":
        text = "this condition is impossible: it is true in no fight, so there are no odds to give"
        return Refused(text, question.given.span, "loosen it")
    text = f"this condition was true in none of {odds.samples:,} fights"
    return Refused(text, question.given.span, "loosen it, or take a larger `--sample`")


def _checked(scenario: Scenario, option: str, text: str, expected: Type | None = None) -> Condition:
    words = " ".join(text.strip().splitlines())
    span = Span(Source(option, words), 0, len(words))
    # A question was checked with its rules, so asking it needs no parser.
    found = scenario.rules.program.questions.get(words)
    if found and not expected and not isinstance(found.value.type, TableOf):
        return Condition(span, Query(code.Call(found, (), type=found.value.type, span=span), {}))
    try:
        return Condition(span, query(span, scenario.rules, scenario.types, expected, True))
    except CheckFailed as error:
        raise Invalid.of(error.diagnostics) from None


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
