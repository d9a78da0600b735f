"""The Balance view, on the small game that the command is tested with."""

import shutil
from pathlib import Path

import pytest

TAVERN = Path(__file__).parents[1] / "balance" / "tavern"
MINE = """extends "tavern"
rule rally after breather:
    for who in standing(yes):
        set who.grit to who.max_grit
trick low_blow:
    sting: 6
"""


def finished(bench, text):
    draft = {"rules": "./mine.house", "unsaved": {"./mine.house": text}}
    while (reply := bench.call("odds/balance", draft=draft)).get("is_done") is False:
        pass
    return reply


def test_the_first_reply_is_rough_and_later_ones_sharpen_it(bench, tmp_path, monkeypatch):
    monkeypatch.setattr("houserule.web.analyst._SECONDS_A_TURN", -1)
    shutil.copytree(TAVERN, tmp_path / "tavern")
    text = MINE.partition("trick")[0]
    draft = {"rules": "./mine.house", "unsaved": {"./mine.house": text}}
    first, last = bench.call("odds/balance", draft=draft), finished(bench, text)
    assert (first["is_done"], len(first["gains"]), len(last["gains"])) == (False, 1, 3)
    assert "foes in a day" in first["summary"][0] and "more foes in a day" in last["summary"][0]
    assert 0 < first["share"] < last["share"] == 1 and first["gains"][0] != last["gains"][0]


def test_a_slip_is_reported_each_time_that_it_is_asked_about(bench, tmp_path):
    shutil.copytree(TAVERN, tmp_path / "tavern")
    slip = 'extends "tavern"\nrule slip before blow:\n    add 1 / target.fame to force\n'
    for _ in range(2):
        assert "division by zero" in finished(bench, slip)["problems"][0]["message"]


@pytest.mark.parametrize("address", ["local"], indirect=True)
def test_the_view_charts_each_level_and_ranks_a_member_and_follows_an_edit(server, visit, expect):
    shutil.copytree(TAVERN, server.folder / "tavern")
    tab = visit(MINE)
    tab.show("Balance")
    expect(tab("#balance")).to_have_attribute("data-state", "done")
    expect(tab("#gains tr")).to_have_count(3)
    expect(tab(".standing h2")).to_have_text(
        "low blow is stronger than 2 of 4 other tricks of rank 1."
    )
    ladder = ["haymaker", "uppercut", "low blow", "hook", "jab"]
    expect(tab(".standing .bars th")).to_have_text(ladder)
    tab.show("Write")
    tab.type_at_end("    rank: 2\n")
    tab.show("Balance")
    expect(tab(".standing h2")).to_have_text("low blow is no stronger than piledriver.")


def test_stat_blocks_that_were_pasted_are_ranked(bench, tmp_path, monkeypatch):
    monkeypatch.setattr("houserule.web.balance.file_of", lambda rules: "./pasted.yaml")
    shutil.copytree(TAVERN, tmp_path / "tavern")
    (tmp_path / "pasted.yaml").write_text("titan: {size: 40}\n")
    [titan] = finished(bench, 'extends "tavern"\n')["members"]
    assert titan["verdict"].startswith("titan fights at belt black")
