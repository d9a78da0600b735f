"""One scenario as a test. `houserule test` and the pytest plugin both judge by this."""

from dataclasses import dataclass, replace

from houserule.diagnostics import Diagnostic
from houserule.runtime.outputs import Reason
from houserule.scenarios import coverage
from houserule.scenarios.playing import Performance
from houserule.scenarios.scenario import Scenario
from houserule.transcript.transcript import Transcript


@dataclass(frozen=True)
class Trial:
    transcript: str
    failures: tuple[Diagnostic, ...]
    reached: frozenset[coverage.Key]


def trial(scenario: Scenario, seed: int | None = None, *, explain: bool = False) -> Trial:
    """The seed is 0 unless one is given, and a script that nothing used is a failure."""
    if seed is None:
        seed = scenario.seed or 0
    transcript = Transcript(scenario.rules)
    lines = transcript.title(scenario.title) if scenario.title else []
    failures: dict[Diagnostic, None] = {}
    reached: set[coverage.Key] = set()
    for played in Performance(scenario, seed, explain=explain):
        lines += played.told(transcript)
        unused = [replace(each, severity="error") for each in played.unused]
        failures.update(dict.fromkeys([*played.failures, *unused]))
        reached.update(
            coverage.key(each) for each in played.trace if isinstance(each, Reason) and each.reached
        )
    return Trial("".join(f"{line.text}\n" for line in lines), tuple(failures), frozenset(reached))
