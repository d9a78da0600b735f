from pathlib import Path

import pytest

from houserule.errors import Unreadable
from houserule.limits import DEFAULT_LIMITS
from houserule.scenarios import finding
from houserule.scenarios.opening import open_scenario


@pytest.fixture
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def make(texts):
        for name, text in texts.items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_bytes(text if isinstance(text, bytes) else text.encode())

    return make


@pytest.mark.parametrize(
    ("scenario", "others", "rules"),
    [
        ("game/tests/deep/a.yaml", ["game/ruleset.yaml", "game/a.house"], "game"),
        ("brawl.yaml", ["brawl.house", "brawl-rough.house", "duel.house"], "brawl.house"),
        ("brawl-rough.yaml", ["brawl.house", "brawl-rough.house"], "brawl-rough.house"),
        ("duel-small.yaml", ["brawl.house", "duel.house"], "duel.house"),
        ("a.yaml", ["only.house"], "only.house"),
        ("tests/a.yaml", ["only.house"], "only.house"),
    ],
)
def test_a_scenario_is_played_under_the_rules_that_it_lies_with(files, scenario, others, rules):
    files(dict.fromkeys([scenario, *others], ""))
    assert finding.rules_for(Path(scenario), None) == Path(rules)


def test_rules_are_never_guessed(files):
    files(dict.fromkeys(["a.yaml", "one.house", "two.house"], ""))
    with pytest.raises(Unreadable, match=r"could be `one\.house` or `two\.house`"):
        finding.rules_for(Path("a.yaml"), None)


def test_a_search_takes_broken_scenarios_and_leaves_other_files(files):
    files(
        {
            "game/ruleset.yaml": "name: game",
            "game/presets/folk.yaml": "guard: {hp: 3}",
            "game/tests/fine.yaml": "presets: [extra.yaml]\nevents: []",
            "game/tests/extra.yaml": "ogre: {hp: 30}",
            "game/tests/broken.yaml": "evnts: [",
            "loose/wide.yaml": "rules: srd-5e\r\nevents: []".encode("utf-16"),
            "loose/flat.json": '{"rules": "srd-5e", "events": []}',
            "other/alerts.yaml": "events: [push]\nrules:\n  - if: always",
            "other/package.json": '{"name": "x"}',
            ".hidden/a.yaml": "rules: srd-5e\nevents: []",
        }
    )
    assert [path.as_posix() for path in finding.scenarios_in(Path())] == [
        "game/tests/broken.yaml",
        "game/tests/fine.yaml",
        "loose/flat.json",
        "loose/wide.yaml",
    ]


def test_bundled_rules_that_a_scenario_names_keep_their_own_limits(tmp_path):
    (tmp_path / "fight.yaml").write_text("rules: srd-encounters\n")
    named = open_scenario(tmp_path / "fight.yaml").rules
    assert named.limits.steps > DEFAULT_LIMITS.steps
