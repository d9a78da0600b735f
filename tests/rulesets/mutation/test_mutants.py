"""The bundled scenarios notice any small change to the bundled rules that alters play.

A seeded sample is tried. With HOUSERULE_LONG_TESTS=1 every change is, and `-s` shows the tally.
`equivalent.yaml` lists those that alter nothing.
"""

import dataclasses
import os
import random
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

from houserule import Error, bundled
from houserule.documents.reading import read_document
from houserule.documents.text import read_source
from houserule.errors import CheckFailed
from houserule.game.ruleset import Ruleset
from houserule.limits import DEFAULT_LIMITS
from houserule.linker.files import Files
from houserule.loader.building import build, read_rules
from houserule.scenarios import snapshots
from houserule.scenarios.reading import read_scenario
from houserule.scenarios.testing import trial

LONG = bool(os.environ.get("HOUSERULE_LONG_TESTS"))
SAMPLE = 3
# A broken rule can keep a scenario's loop from ever ending.
LIMITS = dataclasses.replace(DEFAULT_LIMITS, passes=200)
FOLDERS = {
    path.parent.name: path.parent for path in bundled.folder("rulesets").rglob("ruleset.yaml")
}
# Some of a base's hooks do nothing until a variant uses them.
VARIANTS = {
    "srd-5e": ["oh-injury"],
    "oh-injury": ["quarter-and-injury"],
    "giving-quarter": ["quarter-and-injury"],
}


def document(path):
    return read_document(read_source(path, path.name, LIMITS.scenario_size))


EQUIVALENT = document(Path(__file__).with_name("equivalent.yaml")).data


class Suite:
    """A ruleset's scenarios, each with its snapshot."""

    def __init__(self, name):
        self.folder = FOLDERS[name]
        self.scenarios = [
            (document(path), snapshots.read(path.with_suffix(".transcript.txt")))
            for path in sorted(self.folder.glob("tests/**/*.yaml"))
        ]
        # Expectations cost far more to compile than to play, so snapshots alone are tried first.
        self.quick = [(without_expectations(each), text) for each, text in self.scenarios]

    def addons(self, written):
        """A variant that a scenario names as its rules goes on top of the mutant too."""
        own = written.data.get("rules", "")
        variant = [self.folder / "tests" / own] if own.endswith(".house") else []
        return [*written.data.get("with", ()), *variant]

    def passes(self, unsaved):
        files = Files(LIMITS, unsaved=unsaved)
        compiled = build(read_rules(files, files.find(self.folder)), LIMITS)
        with_addons = cache(lambda *names: Ruleset(compiled).with_addons(names))
        for scenarios in self.quick, self.scenarios:
            for at, (written, snapshot) in enumerate(scenarios):
                if not holds(written, snapshot, with_addons(*self.addons(written))):
                    # The next mutant is this one's neighbour, so the same scenario is the best bet.
                    scenarios.insert(0, scenarios.pop(at))
                    return False
        return True


def without_expectations(written):
    events = [{key: cue[key] for key in cue if key != "expect"} for cue in written.data["events"]]
    return dataclasses.replace(written, data=written.data | {"events": events})


def holds(written, snapshot, rules):
    try:
        settings = written.data.get("settings")
        played = trial(read_scenario(written, rules.with_settings(settings) if settings else rules))
    except Error:
        return False
    return not played.failures and not snapshots.difference(snapshot, played.transcript)


def fate(mutant, suites):
    try:
        return "survived" if all(suite.passes(mutant.unsaved) for suite in suites) else "caught"
    except CheckFailed:
        return "rejected"


@pytest.mark.slow
@pytest.mark.parametrize("name", sorted(FOLDERS))
def test_only_a_change_that_alters_nothing_goes_unnoticed(name, mutants_of, monkeypatch):
    # No mutant is seen twice, so caching its expressions would only cost time.
    monkeypatch.setenv("HOUSERULE_CACHE", "")
    suites = [Suite(each) for each in [name, *VARIANTS.get(name, [])]]
    assert suites[0].passes({})
    assert not LONG or all(suite.passes({}) for suite in suites[1:])
    mutants, equivalent = list(mutants_of(FOLDERS[name])), set(EQUIVALENT.get(name, {}))
    assert equivalent <= {mutant.name for mutant in mutants}
    if not LONG:
        mutants = random.Random(0).sample(mutants, min(SAMPLE, len(mutants)))
    fates = {mutant.name: fate(mutant, suites) for mutant in mutants}
    print(name, dict(Counter(fates.values())))
    assert {each for each in fates if fates[each] == "survived"} == equivalent & set(fates)
