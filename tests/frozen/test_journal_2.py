"""A journal of version 2, with packed lines, checkpoints and a seat's moves, at a prompt."""

import shutil
from pathlib import Path

import pytest

import houserule


@pytest.fixture
def stored(tmp_path):
    return Path(shutil.copytree(Path(__file__).with_name("journal-2"), tmp_path / "stored"))


def test_it_resumes_at_its_prompt_with_its_history(stored):
    with houserule.Table(stored / "campaign.house", journal=stored / "campaign.jsonl") as table:
        assert table.view("jenny")["prompt"]["name"] == "you_can_hurt"
        assert "  19: a hit." in table.view("jenny")["transcript"]
        table.command("decline", "jenny")
        for _ in range(100):
            table.command("undo")
        assert "  Watches are up to 222, from 221." in table.command("keep watch")


def test_it_is_read_whole_as_a_scenario(stored, cli):
    result = cli("journal", stored / "campaign.jsonl", "--rules", stored / "campaign.house")
    assert (result.status, result.out.count("event: keep_watch")) == (0, 320)
