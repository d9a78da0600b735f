"""`chances`: the odds from Python, by the comparison that the command and the page make."""

import os
from collections import deque
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from houserule.errors import Invalid
from houserule.game.ruleset import Ruleset
from houserule.odds.asking import texts
from houserule.odds.comparing import Comparing, Request
from houserule.odds.inquiry import Method
from houserule.odds.results import Engine, Odds
from houserule.odds.search.aim import Level, Tactics
from houserule.odds.sides import Entrant, entrant_of, line_up
from houserule.odds.sweeps import read_sweep
from houserule.runtime.reading import quoted
from houserule.scenarios.opening import scenario_under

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
    against: Ruleset | Iterable[Ruleset] = (),
    sweep: str | Iterable[str] = (),
    fractions: bool = False,
    sample: int | None = None,
    seed: int | None = None,
    executor: "Executor | None" = None,
    engine: Engine | None = None,
    ranges: bool = True,
    reasons: bool = False,
    tactics: Level | None = None,
    goal: str | None = None,
    side: str | Iterable[str] = (),
) -> Odds:
    """The odds of each expression in `of` when a scenario ends, and the mean of each `count`.

    With neither, it answers the rules' own questions. `scenario` is a file, or the same data as a
    dict. `set` changes it, by the name of a setting, of a prompt or of `id.field`. Only the fights
    in which `given` ends up true are looked at. With other rules to set these `against`, or a
    `sweep` such as "ogre.ac=10..14", the result is the first of its own `columns`.

    The odds are exact unless `sample` gives a number of runs, or the fight has more states than
    `rules.limits` allows. An `executor` shares the runs out, and does not change the result. Nor
    does `engine`, which is "wasm" where that can be used, and otherwise "python".

    Without `ranges`, the rules' other assumptions are not tried. `reasons` adds who did what.

    With `tactics="best"`, the odds are those under the best plans that a search finds for the
    players, or for those whom `side` names. It maximises the rules' own goal, or else `goal`.

    If a slip in a rule, or a limit, undoes an event, it raises a `Refused` that has `failures`.
    """
    method = Method(fractions, sample, seed, engine)
    if not isinstance(set, Mapping | None):
        raise Invalid("`set` goes by name", cure="give it as {name: value}")
    texts(set or ())
    is_several = isinstance(against, Iterable) and not isinstance(against, str)
    rulesets: list[Any] = [rules, *(against if is_several else [against])]  # type: ignore[misc]
    entrants: list[Entrant] = []
    for place, each in enumerate(rulesets, start=1):
        if not isinstance(each, Ruleset):
            raise Invalid(f"{quoted(each)} is not a ruleset", cure="use `houserule.load`")
        is_taken = any(other.name == each.name for other in entrants)
        name = f"{each.name} ({place})" if is_taken else each.name
        entrants.append(entrant_of(name, each, partial(scenario_under, scenario=scenario)))
    sides = line_up(
        entrants, Path(scenario).parent if isinstance(scenario, str | os.PathLike) else None
    )
    sweeps = dict(map(read_sweep, texts(sweep)))
    wanted = Tactics.given(tactics, goal, texts(side))
    of = texts(of) or wanted.asked_instead(sides, texts(count))
    request = Request(of, texts(count), given, set or {}, sweeps, ranges, reasons, wanted)
    if not (request.of or request.count or any(s.rules.program.questions for _, s in sides)):
        raise Invalid("there is nothing to work out", cure="ask for something with `of` or `count`")
    comparing = Comparing(sides, request, method)
    deque(comparing.steps(executor), maxlen=0)
    comparison = comparing.comparison()
    return replace(comparison.columns[0].odds, comparison=comparison)
