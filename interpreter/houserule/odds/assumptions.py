"""How far the odds can be trusted: short samples under each assumption that the rules name."""

from collections import Counter, deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from houserule.diagnostics import Diagnostic
from houserule.errors import Error
from houserule.game.ruleset import Ruleset
from houserule.odds.guide import Guide
from houserule.odds.inquiry import DEFAULT_SAMPLE, Inquiry, Method
from houserule.odds.prepare.question import Question
from houserule.odds.results import Interval, Odds

# Enough to place a chance within about 5 points. A large sample gets a share of its own size.
_FEWEST_FIGHTS, _SHARE = 400, 25
_MOST_FIGHTS = 40_000


def open_assumptions(compared: Sequence[tuple[Ruleset, Guide]]) -> list[str]:
    """Those that would change something, and whose settings neither user nor variant has chosen."""
    settings = [rules.settings for rules, _ in compared]

    def is_open(name: str, value: Any) -> bool:
        usual, *others = (each[name] for each in settings if name in each)
        is_chosen = any(name in rules.chosen for rules, _ in compared)
        return not is_chosen and value != usual and all(each == usual for each in others)

    named = {words: each for _, guide in compared for words, each in guide.assumptions.items()}
    return [words for words, each in named.items() if all(is_open(*e) for e in each.items())]


def assuming(
    odds: Odds, question: Question, guide: Guide, assumptions: Sequence[str], method: Method
) -> Iterator[Odds | None]:
    """Gives None after each assumption's sample, and at last `odds` with their `ranges`."""
    from houserule.odds.sample.sampling import Sampling

    played = odds.samples or DEFAULT_SAMPLE
    wanted = round(max(_FEWEST_FIGHTS, played / _SHARE) / (odds.given or 1))
    runs, seed = min(played, wanted, _MOST_FIGHTS), odds.seed if odds.samples else None
    # With all that an inquiry adds to it, so that its compiled module serves.
    asked = Inquiry(question, method).question

    def sampled(settings: dict[str, Any]) -> Odds:
        scenario = replace(asked.scenario, rules=asked.scenario.rules.with_settings(settings))
        chosen = method.steady_seed if seed is None else seed
        sampling = Sampling(replace(asked, scenario=scenario), runs, chosen, odds.engine)
        deque(sampling.batches(), maxlen=0)
        return sampling.odds()

    assumed: dict[str, Odds | None] = {}
    warnings = []
    for words in assumptions:
        try:
            assumed[words] = sampled(guide.assumptions.get(words, {}))
        except Error as error:
            assumed[words] = None
            first = error.diagnostics[0]
            text = f"the ranges leave out what happens if {words}, since {first.message}"
            warnings.append(Diagnostic(text, first.span, first.cure, "warning"))
        yield None
    usual, others = odds if odds.samples else sampled({}), list(filter(None, assumed.values()))
    ranges = {text: _ranges(odds, text, usual, others) for text in odds.of} if others else {}
    yield replace(odds, assumed=assumed, ranges=ranges, warnings=(*odds.warnings, *warnings))


def _ranges(odds: Odds, text: str, usual: Odds, others: Sequence[Odds]) -> dict[str, Interval]:
    """Each short sample plays the first of the `usual` fights again, with the same dice.

    So it is post-stratified by how those ended, of which the true shares are known. That takes out
    much of its luck, and an assumption that changes no fight gives the very same chance.
    """
    estimates = {value: [float(chance)] for value, chance in odds.of[text].items()}
    given = float(odds.given or 1)
    for other in others:
        # A fight that does not meet the condition has None.
        pairs = Counter(zip(usual.fights["of", text], other.fights["of", text], strict=False))
        before, after = Counter[Any](), Counter[Any]()
        for (was, now), times in pairs.items():
            before[was] += times
            after[now] += times
        for value, found in estimates.items():
            # Of the fights that had this value, that did not count, and all the others: the
            # share, how many were played again, how many have the value now, and how many count.
            own, unmet = (
                (before[was], pairs[was, value], before[was] - pairs[was, None])
                for was in (value, None)
            )
            whole = before.total(), after[value], after.total() - after[None]
            rest = tuple(a - b - c for a, b, c in zip(whole, own, unmet, strict=True))
            strata = (
                (given * found[0], own if own[0] else (1, 1, 1)),
                (1 - given, unmet if unmet[0] else (1, 0, 0)),
                (given * (1 - found[0]), rest if rest[0] else (1, 0, 1)),
            )
            having, counted = (sum(w * each[at] / each[0] for w, each in strata) for at in (1, 2))
            if counted and abs(having / counted - found[0]) > 1e-12:
                found.append(having / counted)
    return {value: (min(found), max(found)) for value, found in estimates.items()}
