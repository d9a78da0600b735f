"""From the words of a question to its checked form."""

from collections.abc import Iterable

from houserule.diagnostics import Diagnostic, Source, Span
from houserule.errors import CheckFailed, Invalid, Refused
from houserule.ir import code
from houserule.ir.program import Event, Program, Prompt, Query
from houserule.ir.types import FLAG, TableOf, Type
from houserule.names import slug, suggestion
from houserule.odds.prepare.question import Question
from houserule.odds.results import Odds
from houserule.runtime.reading import match_name, quoted
from houserule.scenarios.plans import members
from houserule.scenarios.reading import query
from houserule.scenarios.scenario import Condition, Scenario


def ask(
    scenario: Scenario,
    of: str | Iterable[str],
    count: str | Iterable[str],
    given: str | None = None,
) -> Question:
    """Raises `Invalid` for a mistake in an expression or a name."""
    queries = {text: asked(scenario, text) for text in texts(of)}
    counts = {name: countable(scenario.rules.program, name) for name in texts(count)}
    if given is not None and not isinstance(given, str):
        raise Invalid(f"a condition is text, not {quoted(given)}")
    condition = None if given is None else _checked(scenario, "--given", given, FLAG)
    return Question(scenario, queries, counts, condition)


def asked(scenario: Scenario, text: str, option: str = "--of") -> Query:
    return _checked(scenario, option, text).query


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
        raise Invalid.of(_of_a_crowd(each, scenario) for each in error.diagnostics) from None


def _of_a_crowd(mistake: Diagnostic, scenario: Scenario) -> Diagnostic:
    """Its nearest name is one member's, which would answer for only part of it."""
    name = mistake.span.text if mistake.span else ""
    if len(ids := members(name, list(scenario.types))) < 2:
        return mistake
    cure = f"it is a crowd: name one, or test for all with `in [{', '.join(map(slug, ids))}]`"
    return Diagnostic(mistake.message, mistake.span, cure)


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


def texts(given: str | Iterable[str]) -> list[str]:
    found = list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    for text in found:
        if not isinstance(text, str):
            raise Invalid(f"an expression or a name is text, not {quoted(text)}")
    return found
