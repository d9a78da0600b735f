import pytest

from houserule.diagnostics import Source
from houserule.documents.comments import lost_to_comments
from houserule.importers.creatures import import_creatures
from houserule.loader import load

LOST = "` #` starts a comment, so this value is only `Goblin`"


@pytest.mark.parametrize(
    ("text", "lost"),
    [
        ("name: Goblin #2", ["#2"]),
        ("name: Goblin # 2\nhp: 3", ["# 2"]),
        ("- Room #4b, east", ["#4b, east"]),
        ("colour: #ff0000", ["#ff0000"]),
        ('name: "Goblin #2"', []),
        ("name: Goblin # the second", []),
        ("hp: 7 #wounded", []),
        ("name: Goblin\n  #hp: 7", []),
        ("text: |\n  Goblin #2", []),
        ("name: [Goblin #2", ["#2"]),
    ],
)
def test_only_what_looks_like_part_of_the_text_is_warned_of(text, lost):
    assert [each.span.text for each in lost_to_comments(Source("a.yaml", text))] == lost


def test_a_scenario_and_its_presets_are_warned_of(cli, tmp_path):
    (tmp_path / "foes.yaml").write_text("imp:\n  max_hp: 3\n  ac: 9\n  name: Goblin #1\n")
    scenario = "presets: foes.yaml\ncast:\n  a:\n    from: imp\n    name: Goblin #2\n"
    (tmp_path / "a.yaml").write_text(scenario)
    assert cli("run", "srd-5e", str(tmp_path / "a.yaml")).err.count(LOST) == 2


def test_a_manifest_is_warned_of(tmp_path):
    (tmp_path / "ruleset.yaml").write_text("name: a\ntitle: Goblin #2\nrules: a.house\n")
    (tmp_path / "a.house").write_text("extends srd-5e\n")
    assert [each.message for each in load(tmp_path).warnings] == [LOST]


def test_a_stat_block_is_warned_of_at_its_line():
    found = import_creatures("# Foes\n```statblock\nname: Goblin #2\nac: 9\nhp: 3\n```")
    assert [(each.message, each.span.line) for each in found.diagnostics] == [(LOST, 3)]
