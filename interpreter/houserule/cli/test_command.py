"""`houserule test`: holds scenarios to their expectations and their snapshots."""

import argparse
import sys
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from houserule import bundled
from houserule.cli import options
from houserule.cli.terminal import report, styled
from houserule.diagnostics import Diagnostic, printable
from houserule.documents.text import write_atomically
from houserule.errors import CheckFailed, Error, Unreadable
from houserule.game.ruleset import Ruleset
from houserule.names import suggestion
from houserule.scenarios import coverage, finding, snapshots
from houserule.scenarios.opening import open_scenario, own_rules
from houserule.scenarios.testing import Trial, trial

Verdict = Literal["passed", "failed", "recorded", "updated"]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths",
        metavar="PATH",
        nargs="*",
        help="a scenario, a folder (by default this one), a .house file or a bundled name",
    )
    parser.add_argument(
        "--update",
        action="store_true",
        help="record the snapshots of scenarios that meet their expectations",
    )
    parser.add_argument("--coverage", action="store_true", help="name what no scenario reached")
    parser.add_argument(
        "--fail-under",
        type=_percentage,
        metavar="N",
        help="fail if the coverage of a ruleset is under N percent",
    )
    parser.add_argument(
        "--rules", metavar="RULES", help="play the scenarios under these rules, to see what changes"
    )
    options.add_seed(parser)
    options.add_addons(parser)
    options.add_settings(parser)


def run(arguments: argparse.Namespace) -> int:
    if arguments.update and (arguments.settings or arguments.seed is not None):
        raise Unreadable(
            "a snapshot recorded with `--seed` or `--set` would fail without them",
            cure="put `seed` or `settings` in the scenario itself",
        )
    if arguments.update and arguments.addons:
        raise Unreadable(
            "a snapshot recorded with `--with` would fail without it",
            cure="put `with` in the scenario itself",
        )
    suite = _Suite(arguments)
    for name in options.expanded(arguments.paths or ["."]):
        suite.gather(name)
    for scenario in suite.scenarios:
        suite.test(scenario)
    suite.report_orphans()
    if suite.scenarios:
        suite.summarise()
        if suite.measuring:
            suite.report_coverage()
    return suite.status


@dataclass
class _Suite:
    arguments: argparse.Namespace
    status: int = 0
    scenarios: list[Path] = field(default_factory=list)
    orphans: list[Path] = field(default_factory=list)
    # The rulesets whose coverage is wanted, and the scenarios that do not add their own to these.
    measured: list[Path] = field(default_factory=list)
    claimed: set[Path] = field(default_factory=set)
    verdicts: Counter[Verdict] = field(default_factory=Counter)
    unrecorded: int = 0
    differing: int = 0
    reached: set[coverage.Key] = field(default_factory=set)
    loaded: dict[str, Ruleset] = field(default_factory=dict)
    reported: set[str] = field(default_factory=set)

    @property
    def measuring(self) -> bool:
        return bool(self.arguments.coverage or self.arguments.fail_under is not None)

    def gather(self, name: str) -> None:
        path = finding.rules_path(Path(name) if Path(name).is_file() else name)
        if not path.exists():
            raise Unreadable(
                f"`{name}` is not a file, a folder or a bundled ruleset",
                cure=suggestion(name, bundled.rulesets()),
            )
        if path.is_dir():
            found, orphans = finding.scenarios_in(path), finding.orphans_in(path)
        elif finding.is_ruleset(path):
            tests = path.parent / "tests"
            near = [
                *sorted(filter(finding.is_scenario, path.parent.iterdir())),
                *finding.scenarios_in(tests),
            ]
            # One whose rules cannot be told is kept, so that its fault is reported.
            found = [each for each in near if finding.same(own_rules(each) or path, path)]
            orphans = [
                *sorted(filter(finding.is_orphan, path.parent.iterdir())),
                *finding.orphans_in(tests),
            ]
        else:
            found, orphans = [path], []
        if not found:
            cure = "a scenario is a YAML file with `events`, in `tests` or beside its rules"
            report([Diagnostic(f"found no scenarios for `{name}`", cure=cure)])
            self.status = 1
        if finding.is_ruleset(path):
            self.measured.append(path)
            self.claimed.update(found)
        self.scenarios = _distinct([*self.scenarios, *found])
        self.orphans = _distinct([*self.orphans, *orphans])

    def test(self, path: Path) -> None:
        arguments = self.arguments
        try:
            _check_snapshot_is_its_own(path, self.scenarios)
            settings = dict(arguments.settings)
            scenario = open_scenario(
                path, arguments.rules, settings, loaded=self.loaded, addons=arguments.addons
            )
            tried = trial(scenario, arguments.seed, explain=self.measuring)
            self._judge(path, tried)
        except Error as error:
            self._announce(path, "failed")
            self._report_once(error)
            return
        self.reached |= tried.reached
        report(scenario.warnings)

    def report_orphans(self) -> None:
        """None is removed: a transcript that someone kept from `run` looks just the same."""
        for orphan in self.orphans:
            text = f"`{finding.shown(orphan)}` may be an orphaned snapshot: it has no scenario"
            cure = "it is left alone; delete it if you don't want it"
            report([Diagnostic(text, cure=cure, severity="warning")])

    def summarise(self) -> None:
        order: list[Verdict] = ["passed", "recorded", "updated", "failed"]
        counts = [f"{self.verdicts[each]} {each}" for each in order if self.verdicts[each]]
        _say("\n" + ", ".join(counts))
        if self.unrecorded:
            have = "1 scenario has" if self.unrecorded == 1 else f"{self.unrecorded} scenarios have"
            _say(f"{have} no snapshot yet: add --update to record what is played now.")
        if self.differing:
            _say("If a change is what you meant, add --update to accept it.")

    def report_coverage(self) -> None:
        if self.arguments.rules is not None:
            rulesets = [finding.rules_path(self.arguments.rules)]
        else:
            owners = (own_rules(each) for each in self.scenarios if each not in self.claimed)
            rulesets = _distinct([*self.measured, *filter(None, owners)])
        for rules in rulesets:
            try:
                name, parts = coverage.own_parts(rules, self.arguments.addons)
            except Error as error:
                self._report_once(error)
            else:
                self._report_reach(name, parts)

    def _report_reach(self, name: str, parts: list[coverage.Part]) -> None:
        missed = [part for part in parts if coverage.key(part) not in self.reached]
        reached = len(parts) - len(missed)
        # Rounded down, so that 100% means all.
        percent = 1000 * reached // len(parts) / 10 if parts else 100
        _say(f"\nCoverage of {name}: {percent:g}% ({reached} of {len(parts)} reached)")
        for part in missed:
            _say(f"  not reached: {part.words}  ({part.span.place})")
        least = self.arguments.fail_under
        if least is not None and 100 * reached < least * len(parts):
            report([Diagnostic(f"the coverage of {name} is {percent:g}%, under {least:g}%")])
            self.status = max(self.status, 1)

    def _judge(self, path: Path, tried: Trial) -> None:
        snapshot = finding.snapshot_of(path)
        recorded = snapshots.read(snapshot)
        own = self._is_own(path)
        updates = self.arguments.update and own and not tried.failures
        told = tried.transcript if updates else tried.worded_as(recorded)
        changes = [] if recorded is None else snapshots.difference(recorded, told)
        if updates and (recorded is None or changes):
            write_atomically(snapshot, tried.transcript)
            self._announce(path, "updated" if changes else "recorded")
        elif tried.failures or changes:
            self._announce(path, "failed")
            self.differing += own and not tried.failures
        else:
            self._announce(path, "passed", " (no snapshot)" if recorded is None else "")
            self.unrecorded += own and recorded is None
        for failure in tried.failures:
            _say(f"{failure}\n")
        if changes:
            _say(f"The transcript differs from {finding.shown(snapshot)} (- recorded, + now):")
            for line in changes:
                _say(line, {"-": "red", "+": "green"}.get(line[0]))
            if self.arguments.update and not own:
                _say("It is not updated, since the scenario does not name these rules as its own.")
            _say("")

    def _is_own(self, path: Path) -> bool:
        """Whether the scenario is being played as its snapshot was: under its own rules."""
        if self.arguments.settings or self.arguments.addons or self.arguments.seed is not None:
            return False
        if self.arguments.rules is None:
            return True
        own = own_rules(path)
        if own is None:
            # Among several rule files, the snapshot could be that of any.
            return not finding.rules_around(path)
        return finding.same(own, finding.rules_path(self.arguments.rules))

    def _announce(self, path: Path, verdict: Verdict, remark: str = "") -> None:
        self.verdicts[verdict] += 1
        failed = verdict == "failed"
        self.status = max(self.status, int(failed))
        word = styled(
            f"{verdict.upper() if failed else verdict:9}", "red" if failed else "green", sys.stdout
        )
        print(word, printable(finding.shown(path)) + remark)

    def _report_once(self, error: Error) -> None:
        """A mistake in the rules stops each of their scenarios, and is worth reading once."""
        self.status = max(self.status, 1 if isinstance(error, CheckFailed) else 2)
        if str(error) not in self.reported:
            self.reported.add(str(error))
            report(error.diagnostics)


def _check_snapshot_is_its_own(path: Path, scenarios: list[Path]) -> None:
    for other in scenarios:
        if other.stem == path.stem and other != path and other.parent == path.parent:
            raise Unreadable(
                f"`{path.name}` and `{other.name}` would share one snapshot", cure="rename one"
            )


def _distinct(paths: list[Path]) -> list[Path]:
    return list({path.resolve(): path for path in paths}.values())


def _percentage(text: str) -> float:
    try:
        if 0 <= (number := float(text.removesuffix("%"))) <= 100:
            return number
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"`{text}` is not a percentage from 0 to 100")


def _say(text: str, style: str | None = None) -> None:
    print(styled(printable(text), style, sys.stdout) if style else printable(text))
