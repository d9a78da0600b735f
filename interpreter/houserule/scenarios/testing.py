"""One scenario as a test. `houserule test` and the pytest plugin both judge by this."""

from dataclasses import dataclass, replace

from houserule.diagnostics import Diagnostic
from houserule.runtime.outputs import Reason
from houserule.scenarios import coverage
from houserule.scenarios.playing import Performance, Played
from houserule.scenarios.scenario import Scenario
from houserule.scenarios.snapshots import difference
from houserule.transcript.transcript import Transcript
from houserule.transcript.wording import Arrows, Wording


@dataclass(frozen=True)
class Trial:
    transcript: str
    failures: tuple[Diagnostic, ...]
    reached: frozenset[coverage.Key]
    scenario: Scenario
    played: tuple[Played, ...]

    def worded_as(self, snapshot: str | None) -> str:
        """The transcript to compare with a snapshot, which may tell of changes with arrows."""
        if snapshot is None or not difference(snapshot, self.transcript):
            return self.transcript

        def distance(told: str) -> tuple[int, int]:
            return len(difference(snapshot, told)), abs(told.count("→") - snapshot.count("→"))

        return min(self.transcript, _told(self.scenario, self.played, Arrows), key=distance)


def trial(scenario: Scenario, seed: int | None = None, *, explain: bool = False) -> Trial:
    """The seed is 0 unless one is given, and a script that nothing used is a failure."""
    if seed is None:
        seed = scenario.seed or 0
    whole = tuple(Performance(scenario, seed, explain=explain))
    failures: dict[Diagnostic, None] = {}
    reached: set[coverage.Key] = set()
    for played in whole:
        unused = [replace(each, severity="error") for each in played.unused]
        failures.update(dict.fromkeys([*played.failures, *unused]))
        reached.update(
            coverage.key(each) for each in played.trace if isinstance(each, Reason) and each.reached
        )
    told = _told(scenario, whole, Wording)
    return Trial(told, tuple(failures), frozenset(reached), scenario, whole)


def _told(scenario: Scenario, whole: tuple[Played, ...], wording: type[Wording]) -> str:
    transcript = Transcript(scenario.rules, wording=wording)
    lines = transcript.title(scenario.title) if scenario.title else []
    lines += (line for played in whole for line in played.told(transcript))
    return "".join(f"{line.text}\n" for line in lines)
