"""Plays a ruleset's scenarios against its mutants. As a command, it tries all in the given files:

python tests/rulesets/mutation/fates.py rulesets/srd-encounters/core/rests.house
"""

import argparse
import dataclasses
import gc
import sys
from collections import Counter, defaultdict
from functools import cache, cached_property
from pathlib import Path

from mutants import mutants_of
from schemata import Schemata

import houserule
from houserule import bundled
from houserule.checker.checker import check_ruleset
from houserule.codegen.play import PlayCompiler
from houserule.documents.reading import read_document
from houserule.documents.text import read_source
from houserule.game.game import position_of
from houserule.game.ruleset import Ruleset
from houserule.limits import DEFAULT_LIMITS
from houserule.linker.files import Files
from houserule.loader.building import read_rules
from houserule.loader.pipeline import compile_rules
from houserule.scenarios import snapshots
from houserule.scenarios.playing import Performance
from houserule.scenarios.reading import read_scenario
from houserule.transcript.transcript import Transcript

FOLDERS = {
    path.parent.name: path.parent.resolve()
    for path in bundled.folder("rulesets").rglob("ruleset.yaml")
}
# Some of a base's hooks do nothing until a variant uses them.
VARIANTS = {
    "srd-5e": ["oh-injury"],
    "oh-injury": ["quarter-and-injury"],
    "giving-quarter": ["quarter-and-injury"],
}


def document(path):
    return read_document(read_source(path, path.name, DEFAULT_LIMITS.scenario_size))


def equivalent_in(name):
    """The names of the mutants that alter nothing."""
    return set(document(Path(__file__).with_name("equivalent.yaml")).data.get(name, ()))


class Metered(Performance):
    """Refuses an event that takes more than `allowed` steps, and notes the `most` that one took."""

    def __init__(self, scenario, allowed):
        self.allowed, self.most = allowed, 0
        super().__init__(scenario, scenario.seed or 0)

    def _send(self, cue):
        self.game._steps, usual = self.allowed, self.game._steps
        try:
            return super()._send(cue)
        finally:
            self.game._steps = usual
            self.most = max(self.most, self.allowed - position_of(self.game).world.steps)


class Witness:
    """A scenario, and how it plays with no mutant: what it tells, and which switches it reads."""

    def __init__(self, path, scenario, schemata):
        self.path, self.scenario = path, scenario
        with schemata.watching() as self.reaches:
            performance = Metered(scenario, scenario.rules.limits.steps)
            self.told = list(self._telling(performance))
        assert None not in self.told, f"{path} fails with no mutant"
        title = Transcript(scenario.rules).title(scenario.title) if scenario.title else []
        self.text = "\n".join(line.text for lines in [title, *self.told] for line in lines)
        snapshot = snapshots.read(path.with_suffix(".transcript.txt"))
        assert snapshot, f"{path} has no snapshot"
        assert not snapshots.difference(snapshot, self.text), f"{path} differs from its snapshot"
        self.text = f"{scenario.text}\n{self.text}".lower().replace(" ", "_")
        self.cost = len(self.text)
        # One that takes twice the steps is not the same play, and may be one without end.
        self.allowed = 2 * performance.most + 10_000

    def notices(self, rules):
        """It stops at the first event that goes otherwise."""
        try:
            performance = Metered(dataclasses.replace(self.scenario, rules=rules), self.allowed)
            pairs = zip(self._telling(performance), self.told, strict=True)
            return any(now != before for now, before in pairs)
        except Exception:
            # The checker would have refused a mutant that makes Python fail, as by adding to none.
            return True

    @staticmethod
    def _telling(performance):
        """Each event's lines, or None for one that is not as the scenario expects."""
        transcript = Transcript(performance.scenario.rules)
        for played in performance:
            yield None if played.failures or played.unused else played.told(transcript)


class Suite:
    """The scenarios that share a folder and add-ons. Nothing is compiled until one is needed."""

    def __init__(self, schemata, folder, addons):
        self.schemata, self.folder, self.addons = schemata, folder, addons
        self.documents = {}
        # By declaration: how many of its mutants each witness has killed.
        self.kills = defaultdict(Counter)

    @cached_property
    def compiled(self):
        """Not by `load`, which would give these rules to whoever asks for them next."""
        files = Files(DEFAULT_LIMITS)
        linked = read_rules(files, files.find(self.folder), files.find_all(self.addons))
        return compile_rules(check_ruleset(linked, DEFAULT_LIMITS))

    @cached_property
    def witnesses(self):
        compiled = self.compiled
        self.query_code = cache(
            lambda query: PlayCompiler(compiled.program, compiled.limits).query(query)
        )
        with self.schemata.watching() as self.read_at_start:
            usual = self.rules({})
        found = []
        for path, written in self.documents.items():
            settings = written.data.get("settings")
            scenario = read_scenario(written, self.rules(settings) if settings else usual)
            found.append(Witness(path, scenario, self.schemata))
        return found

    def rules(self, settings):
        """With tables and settings worked out afresh. An expression is still compiled only once."""
        rules = Ruleset(self.compiled, settings)
        machine = rules.machine
        machine.query_function = cache(
            lambda query: machine.functions_of(self.query_code(query))(None, "run")
        )
        return rules

    def killer(self, mutant):
        """The path of a scenario that notices the mutant, if any does."""
        witnesses, kills = self.witnesses, self.kills[mutant.declaration]
        is_in_tables = mutant.kind == "border" or mutant in self.read_at_start
        likely = sorted(
            (each for each in witnesses if is_in_tables or mutant in each.reaches),
            key=lambda each: (-kills[each], mutant.declaration not in each.text, each.cost),
        )
        afresh = cache(lambda usual: self.rules(usual.chosen))
        with self.schemata.switched_on(mutant, self.compiled.program):
            for witness in likely:
                try:
                    rules = witness.scenario.rules
                    rules = afresh(rules) if is_in_tables else rules
                except houserule.Error:
                    return self.folder
                if witness.notices(rules):
                    kills[witness] += 1
                    return witness.path
        return None


def suites_of(folders, schemata):
    """Those with no add-ons come first. A variant that a scenario names counts as an add-on."""
    found = {}
    for folder in folders:
        for path in sorted(folder.glob("tests/**/*.yaml")):
            written = document(path)
            own = written.data.get("rules", "")
            variant = [(path.parent / own).resolve()] if own.endswith(".house") else []
            key = folder, (*written.data.get("with", ()), *variant)
            found.setdefault(key, Suite(schemata, *key)).documents[path] = written
    return sorted(found.values(), key=lambda each: len(each.addons))


def killers(folders, mutants):
    """For each mutant, a scenario in these rulesets' folders that notices it, or None."""
    schemata = Schemata(mutants)
    suites = suites_of(folders, schemata)
    with schemata.planting():
        return {
            mutant: next(filter(None, (suite.killer(mutant) for suite in suites)), None)
            for mutant in mutants
        }


def complaints(name, mutants):
    """A line for each mutant that survives, or that is killed though it is listed as equivalent."""
    equivalent = equivalent_in(name)
    found = killers([FOLDERS[each] for each in [name, *VARIANTS.get(name, [])]], mutants)
    killed = sum(map(bool, found.values()))
    excused = sum(not found[each] and each.name in equivalent for each in mutants)
    print(f"{name}: {len(mutants)} mutants, {killed} killed, {excused} equivalent")
    return [
        f"{mutant.file.name}:{mutant.edits[0][0].line}: {mutant.name}"
        + (f" is not equivalent: {killer.name} kills it" if killer else "")
        for mutant, killer in found.items()
        if bool(killer) == (mutant.name in equivalent)
    ]


def main():
    parser = argparse.ArgumentParser(description="Try every mutant in these bundled rule files.")
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--only", action="append", metavar="NAME", help="one declaration or block")
    given, lines = parser.parse_args(), []
    files = {each.resolve() for each in given.files}
    owners = {
        name: folder for name, folder in FOLDERS.items() if any(folder in f.parents for f in files)
    }
    chosen = {
        name: [
            each
            for each in mutants_of(folder)
            if each.file in files and each.declaration in (given.only or [each.declaration])
        ]
        for name, folder in owners.items()
    }
    if not any(chosen.values()):
        parser.error("these have no mutants: name .house files of a bundled ruleset")
    gc.set_threshold(200_000, 20, 20)
    for name, mutants in chosen.items():
        lines += complaints(name, mutants)
    print(*lines, sep="\n", end="\n" * bool(lines))
    return bool(lines)


if __name__ == "__main__":
    sys.exit(main())
