"""What the workbench stored in each release opens whole."""

import json
import shutil
from pathlib import Path

FROZEN = Path(__file__).parents[1] / "frozen"
FIRST = FROZEN / "workbench-1"


def shows_it_all(tab, expect, home="./"):
    expect(tab.page.get_by_label("Ruleset")).to_have_value(f"{home}mine.house")
    tab.show("Write")
    expect(tab.rules).to_contain_text('say "Down! 🎲"# a draft')
    expect(tab("#verdict")).to_have_text("No mistakes")
    tab.show("Odds")
    expect(tab.scenario).to_contain_text("# an unsaved encounter")


def has_its_earlier_version(tab, expect):
    tab.press("Files")
    tab.press("Earlier versions")
    expect(tab("#earlier-list")).to_contain_text("# discarded")


def test_a_folder_with_its_drafts(server, browse, expect):
    shutil.copytree(FIRST / "folder", server.folder, dirs_exist_ok=True)
    tab = browse(server.address)
    tab.page.get_by_label("Ruleset").select_option("./mine.house")
    shows_it_all(tab, expect)
    tab.press("Save")
    expect(tab("#scenario-saved")).to_have_text("Saved")
    has_its_earlier_version(tab, expect)


def test_a_browsers_storage(host, browse, expect):
    state = json.loads((FIRST / "browser.json").read_text("utf-8"))
    state["origins"][0]["origin"] += f":{host.server_port}"
    tab = browse(host.address, storage_state=state)
    expect(tab.rules).to_contain_text("# never sent")
    shows_it_all(tab, expect)
    expect(tab("#chart")).to_contain_text("ada.hp")
    has_its_earlier_version(tab, expect)


def test_an_archive(visit, expect):
    tab = visit()
    tab("#opened").set_input_files(FIRST / "houserule.zip")
    shows_it_all(tab, expect)


def test_a_link(address, browse, expect):
    tab = browse(address + (FIRST / "link.txt").read_text().strip())
    shows_it_all(tab, expect, "./shared/")
    expect(tab("#chart")).to_contain_text("ada.hp")


def test_a_link_in_the_short_form(bench):
    link = (FROZEN / "workbench-2" / "link.txt").read_text().strip().removeprefix("#1=")
    shown = bench.call("archives/follow", link=link, shown=None)["shown"]
    assert (shown["rules"], shown["asking"]["of"]) == ("./shared/mine.house", ["ada.hp"])
    for name in "base.house", "mine.house", "the-ambush.yaml":
        text = (FIRST / "folder" / name).read_text("utf-8")
        assert bench.folder.open(f"./shared/{name}").text == text
