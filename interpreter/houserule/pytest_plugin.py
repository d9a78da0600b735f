"""Makes each scenario that pytest comes across a test, judged as `houserule test` judges it.

Pytest loads this in every project where houserule is installed, so nothing more is imported until
a file might be a scenario. With syrupy, `--snapshot-update` records the snapshots.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from houserule.game.ruleset import Ruleset

_LOADED = pytest.StashKey[dict[str, "Ruleset"]]()


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if file_path.suffix == ".py":
        return None
    from houserule.scenarios import finding

    if finding.is_scenario(file_path):
        return _ScenarioFile.from_parent(parent, path=file_path)
    # A `tests` folder is pytest's to tidy. A transcript anywhere else may be someone's own.
    if file_path.parent.name == "tests" and finding.is_orphan(file_path):
        return _OrphanFile.from_parent(parent, path=file_path)
    return None


class _ScenarioFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        yield _Test.from_parent(self, name="scenario", callobj=_play)


class _OrphanFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        yield _Test.from_parent(self, name="snapshot", callobj=_orphan)


class _Test(pytest.Function):
    """A function, so that it can use syrupy's fixture, which is reported under its own file."""

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.path.name


def _play(request: pytest.FixtureRequest) -> None:
    from houserule.errors import Error

    try:
        problem = _problem(request)
    except Error as error:
        problem = "\n\n".join(map(str, error.diagnostics))
    if problem:
        pytest.fail(problem, pytrace=False)


def _problem(request: pytest.FixtureRequest) -> str | None:
    from houserule.scenarios import finding, snapshots
    from houserule.scenarios.opening import open_scenario
    from houserule.scenarios.testing import trial

    path = request.node.path
    scenario = open_scenario(path, loaded=request.config.stash.setdefault(_LOADED, {}))
    for warning in scenario.warnings:
        request.node.warn(pytest.PytestWarning(str(warning)))
    tried = trial(scenario)
    if tried.failures:
        return "\n\n".join(map(str, tried.failures))

    snapshot = finding.snapshot_of(path)
    recorded = snapshots.read(snapshot)
    updates = getattr(request.config.option, "update_snapshots", False)
    told = tried.transcript if updates else tried.worded_as(recorded)
    update = f"houserule test --update {finding.shown(path)}"
    if hasattr(request.config.option, "update_snapshots"):
        from houserule.scenarios.syrupy_extension import TranscriptExtension

        update = "pytest --snapshot-update"
        if request.getfixturevalue("snapshot").use_extension(TranscriptExtension) == told:
            return None
    if recorded is None:
        return f"There is no snapshot {finding.shown(snapshot)} yet; `{update}` records it."
    if changes := snapshots.difference(recorded, told):
        heading = f"The transcript differs from {finding.shown(snapshot)} (- recorded, + now):"
        return "\n".join([heading, *changes, f"If that is what you meant, run `{update}`."])
    return None


def _orphan(request: pytest.FixtureRequest) -> None:
    path = request.node.path
    if not getattr(request.config.option, "update_snapshots", False):
        text = f"{path.name} is an orphaned snapshot: its scenario is gone. Updating removes it."
        pytest.fail(text, pytrace=False)
    path.unlink()
