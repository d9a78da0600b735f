"""Why a variant may change nothing in a fight: the parts of it that the fight never comes to."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice

from houserule.ir.program import Program
from houserule.odds.prepare.hazards import is_users
from houserule.odds.report.comparison import Unreached
from houserule.odds.sample.replay import MOST_EVENTS, Replay
from houserule.runtime.outputs import Reason
from houserule.scenarios.coverage import Key, Part, key, parts_of
from houserule.scenarios.scenario import Scenario

# These are played in Python, with every reason noted, which is slow. Small fights get more tries.
_FEWEST_FIGHTS, _MOST_FIGHTS = 100, 2_000
_STEPS, _MOST_STEPS = 1_000_000, 10_000_000


def own_parts(program: Program, base: Program) -> list[Part]:
    """Those that the base lacks and, if the user wrote any of them, those alone."""
    shared = {(key(each), each.span.source.text) for each in parts_of(base)}
    parts = [
        each
        for each in parts_of(program)
        if each.what != "branch" and (key(each), each.span.source.text) not in shared
    ]
    users = [each for each in parts if is_users(each.span.source)]
    # A table's file does not say whose it is.
    return users if any(each.what != "row" for each in users) else parts


def unreached(
    rules: str, parts: Sequence[Part], scenarios: Sequence[Scenario], seed: int
) -> Iterator[Unreached]:
    """Plays the scenarios in turn, and after each fight gives what none has reached so far."""
    waiting: dict[Key, str] = {key(each): _words(each) for each in parts}
    fights, steps = max(_FEWEST_FIGHTS, len(scenarios)), 0
    for fight, scenario in enumerate(islice(cycle(scenarios), _MOST_FIGHTS)):
        if not waiting or steps > (_STEPS if fight >= fights else _MOST_STEPS):
            return
        replay = Replay(scenario, seed, fight, explain=True)
        for played in islice(replay, len(scenario.cast) + MOST_EVENTS):
            reasons = (each for each in played.trace if isinstance(each, Reason) and each.reached)
            reached = {waiting.get(key(each)) for each in reasons}
            waiting = {at: words for at, words in waiting.items() if words not in reached}
        steps += replay.steps
        yield Unreached(rules, tuple(dict.fromkeys(waiting.values())), fight + 1)


def _words(part: Part) -> str:
    """A table is reached by any of the rows that the variant gave it."""
    *kind, name = part.words.split()
    return f"the {'table' if part.what == 'row' else ' '.join(kind)} `{name}`"
