"""Why a variant may change nothing in a fight: the parts of it that the fight never comes to."""

from collections.abc import Iterator
from itertools import islice

from houserule.odds.sample.replay import Replay
from houserule.runtime.outputs import Reason
from houserule.scenarios.coverage import Key, key, parts_of
from houserule.web.study import Side

# These are played in Python, with every reason noted, which is slow.
FIGHTS = 100
_MOST_EVENTS = 10_000


def unreached(side: Side, seed: int) -> Iterator[list[str]]:
    """Plays the sample's first fights, and after each gives what none has reached so far."""
    waiting = _own_parts(side)
    for fight in range(FIGHTS):
        if not waiting:
            return
        for played in islice(Replay(side.scenario, seed, fight, explain=True), _MOST_EVENTS):
            reasons = (each for each in played.trace if isinstance(each, Reason) and each.reached)
            for words in {waiting.get(key(each)) for each in reasons}:
                waiting = {at: each for at, each in waiting.items() if each != words}
        yield list(dict.fromkeys(waiting.values()))


def _own_parts(side: Side) -> dict[Key, str]:
    """A table is reached by any of the rows that the variant gave it."""
    files = side.read.top.rule_files
    paths = {file.source.path for file in files}
    tables = {place.name for file in files for place, _ in file.tables.values()}
    found = {}
    for part in parts_of(side.scenario.rules.program):
        source = part.span.source
        if part.what != "branch" and (source.path in paths or source.name in tables):
            *kind, name = part.words.split()
            what = "table" if part.what == "row" else " ".join(kind)
            found[key(part)] = f"the {what} `{name}`"
    return found
