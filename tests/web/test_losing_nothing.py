"""Nothing that was typed is lost, whatever tabs, other programs and restarts do."""

import shutil
import time

import pytest

COIN = """track heads: number = 0
event toss
rule r on toss:
    roll side = d2
    add side to heads
"""
TOSS = """event toss:
    penny: coin
rule r on toss:
    roll side = d2
    add side + penny.worth to heads
"""
LUCK = 'extends "./mine.house"\nrule luck on toss:\n    add 10 to heads\n'


def earlier(tab):
    tab.press("Files")
    tab.press("Earlier versions")
    return tab("#earlier-list")


def test_a_reload_keeps_an_edit_which_is_written_only_when_saved(visit, expect):
    tab = visit("event go\n")
    tab.type_at_end("# mine")
    expect(tab.go().rules).to_contain_text("# mine")
    expect(tab("#saved")).to_have_text("Not saved")
    assert tab.read("mine.house") == "event go\n"
    tab.rules.press("ControlOrMeta+s")
    expect(tab("#saved")).to_have_text("Saved")
    assert tab.read("mine.house") == "event go\n# mine"


def test_a_slow_save_writes_what_there_was_when_it_was_asked_for(server, browse, expect):
    (file := server.folder / "mine.house").write_text("event go\n")
    tab, waiting = browse(server.address), []
    tab.page.route("**/files/keep", lambda route: waiting.append(route), times=1)
    tab.type_at_end("# mine")
    tab.press("Save")
    tab.type_at_end(", and a regret")
    tab.press("Discard edits")
    expect(tab.rules).to_have_text("event go# mine")
    tab.type_at_end(" too")
    waiting[0].continue_()
    tab.wait_until(lambda: file.read_text() != "event go\n")
    assert file.read_text() == "event go\n# mine"
    tab.press("Save")
    expect(tab("#saved")).to_have_text("Saved")
    assert file.read_text() == "event go\n# mine too"
    expect(earlier(tab)).to_contain_text("a regret")


def test_a_file_that_changed_on_disk_is_not_overwritten_even_after_a_reload(visit, expect):
    tab = visit("event go\n")
    tab.type_at_end("# mine")
    tab.write("mine.house", "event theirs\n")
    expect(tab.go().rules).to_contain_text("# mine")
    expect(tab("#saved")).to_have_text("Not saved: changed on disk")
    tab.press("Save")
    expect(tab.page.get_by_role("dialog")).to_contain_text("has changed on disk")
    tab.page.get_by_label("File name").fill("other")
    tab.page.keyboard.press("Enter")
    expect(tab("#saved")).to_have_text("Saved")
    assert tab.read("mine.house") == "event theirs\n"
    assert tab.read("other.house") == "event go\n# mine"


def test_loading_the_version_on_disk_can_be_undone(visit, expect):
    tab = visit("event go\n")
    tab.type_at_end("# mine")
    tab.write("mine.house", "event theirs\n")
    tab.press("Save")
    tab.press("Load the one on disk")
    expect(tab.rules).to_have_text("event theirs")
    tab.rules.press("ControlOrMeta+z")
    expect(tab.rules).to_contain_text("# mine")


def test_the_editor_and_the_odds_follow_the_disk_and_the_old_text_is_kept(visit, expect):
    tab = visit(COIN)
    expect(tab("#chart")).to_contain_text("1.500")
    tab.write("mine.house", COIN.replace("d2", "d4"))
    expect(tab.rules).to_contain_text("d4")
    expect(tab("#chart")).to_contain_text("2.500")
    expect(tab("#saved")).to_have_text("Saved")
    tab.press("Bring back", earlier(tab))
    expect(tab.rules).to_contain_text("d2")
    tab.press("Save")
    expect(tab("#saved")).to_have_text("Saved")
    expect(earlier(tab)).to_contain_text("d4")


def test_the_odds_follow_a_base_as_it_is_saved_or_edited_elsewhere(visit, expect):
    tab = visit('extends "./plain.house"\n')
    tab.write("plain.house", COIN)
    expect(tab("#chart")).to_contain_text("1.500")
    edit = {"name": "./plain.house", "text": COIN.replace("d2", "d4"), "stamp": None}
    tab.call("files/keep", edit=edit | {"time": time.time(), "tab": "another"})
    expect(tab("#chart")).to_contain_text("2.500")


def test_the_odds_follow_the_files_that_an_encounter_names(visit, expect):
    tab = visit("entity coin:\n    worth: number = 0\ntrack heads: number = 0\n" + TOSS)
    tab.write("purse.yaml", "penny: {worth: 1}\n")
    tab.write("luck.house", LUCK)
    tab.show("Odds")
    tab.rewrite_scenario(
        "with: luck.house\npresets: purse.yaml\ncast: {mine: {from: penny}}\n"
        "events: [{event: toss, penny: mine}]\n"
    )
    expect(tab("#chart")).to_contain_text("12.500")
    tab.write("purse.yaml", "penny: {worth: many}\n")
    expect(tab("#odds-problems")).to_contain_text("purse.yaml")
    tab.write("purse.yaml", "penny: {worth: 3}\n")
    expect(tab("#chart")).to_contain_text("14.500")
    tab.write("luck.house", LUCK.replace("10", "20"))
    expect(tab("#chart")).to_contain_text("24.500")


def test_the_odds_follow_a_manifest(server, browse, expect):
    (server.folder / "coin.house").write_text(COIN)
    (server.folder / "luck.house").write_text("rule luck on toss:\n    add 10 to heads\n")
    manifest = server.folder / "ruleset.yaml"
    manifest.write_text("name: both\nrules: [coin.house, luck.house]\n")
    tab = browse(server.address)
    expect(tab("#chart")).to_contain_text("11.500")
    manifest.write_text("name: both\nrules: [coin.house]\n")
    expect(tab("#chart")).to_contain_text("1 to 2")


def test_a_file_that_is_deleted_stays_as_an_edit(server, browse, expect):
    file = server.folder / "mine.house"
    file.write_text("event go\n")
    tab = browse(server.address)
    file.unlink()
    expect(tab("#saved")).to_have_text("Not saved: deleted on disk")
    expect(tab.go().rules).to_have_text("event go")


def test_a_typed_scenario_outlives_another_a_new_name_and_a_second_tab(visit, second_tab, expect):
    tab = visit(COIN)
    tab.write("other.yaml", "events: [{event: toss}]\n")
    tab.go().show("Odds")
    menu = tab.page.get_by_label("Encounter file")
    expect(menu).to_have_value("./other.yaml")
    menu.select_option("0")
    expect(menu).to_have_value("./scenario.yaml")
    tab.type_at_end("  - event: toss # mine\n", tab.scenario)
    menu.select_option("./other.yaml")
    expect(tab("#scenario-saved")).to_have_text("Saved")
    menu.select_option("./scenario.yaml")
    expect(tab.scenario).to_contain_text("# mine")
    tab.press("New variant")
    expect(tab.rules).to_contain_text("extends")
    tab.save_as("renamed")
    expect(tab.page.get_by_label("Ruleset")).to_have_value("./renamed.house")
    other = second_tab(tab)
    other.show("Odds")
    expect(other.scenario).to_contain_text("# mine")
    other.save_as("kept")
    expect(other("#scenario-saved")).to_have_text("Saved")
    assert "# mine" in other.read("kept.yaml")


def test_what_is_discarded_in_one_tab_can_be_had_back_in_another(visit, second_tab, expect):
    tab = visit("event go\n")
    other = second_tab(tab)
    tab.type_at_end("# mine")
    expect(other.rules).to_contain_text("# mine")
    tab.press("Discard edits")
    expect(tab.rules).to_have_text("event go")
    expect(other.rules).to_have_text("event go")
    expect(earlier(other)).to_contain_text("# mine")


def test_what_a_closed_tab_never_sent_is_there_in_the_other(visit, second_tab, expect):
    tab = visit("event go\n")
    other = second_tab(tab)
    tab.page.evaluate("void (fetch = Worker.prototype.postMessage = () => new Promise(() => {}))")
    tab.type_at_end("# all of this")
    tab.page.close()
    expect(other.rules).to_contain_text("# all of this")
    other.type_at_end(", and more")
    other.wait_until_kept("# all of this, and more")


def test_a_variant_of_the_example_outlives_a_restart(serving, browse, tmp_path, expect):
    with serving(tmp_path) as first:
        tab = browse(first.address)
        tab.press("New variant")
        tab.save_as("a/b/c/d/deep")
        expect(tab("#saved")).to_have_text("Saved")
    shutil.rmtree(tmp_path / ".houserule")
    with serving(tmp_path) as second:
        tab = browse(second.address)
        tab.page.get_by_label("Ruleset").select_option("./a/b/c/d/deep.house")
        expect(tab.rules).to_contain_text("A variant of my-rules")
        expect(tab("#verdict")).to_have_text("No mistakes")


@pytest.mark.parametrize("address", ["local"], indirect=True)
def test_a_variant_of_the_example_says_so_and_gives_way_to_one_of_the_book(visit, expect):
    tab = visit()
    tab.press("New variant")
    expect(tab("#foundation")).to_contain_text("house rules of my-rules and giving-quarter")
    tab.press("Start from the book alone (srd-5e)")
    expect(tab.rules).to_contain_text("extends srd-5e")
    expect(tab("#verdict")).to_have_text("No mistakes")
    expect(tab("#foundation")).to_have_count(0)
    expect(tab("#rules")).not_to_contain_text("my-rules-variant")


def test_a_file_is_renamed_and_deleted_and_comes_back(visit, expect):
    def press_on(name, action):
        tab.press("Files")
        tab.press("Rename or delete a file…")
        tab.press(action, tab.page.get_by_role("listitem", name=name))

    tab = visit('extends "base.house"\n')
    tab.write("base.house", "event go\n")
    press_on("base.house", "Rename")
    tab.page.get_by_label("File name").fill("rules.yaml")
    tab.page.keyboard.press("Enter")
    expect(tab.page.get_by_role("dialog")).to_contain_text("must end in .house")
    tab.page.get_by_label("File name").fill("old/first")
    tab.page.keyboard.press("Enter")
    expect(tab.rules).to_have_text('extends "old/first.house"')
    press_on("mine.house", "Delete")
    expect(tab.page.get_by_label("Ruleset")).to_have_value("./old/first.house")
    assert tab.opened("mine.house")["stamp"] is None
    tab.press("Undo")
    tab.wait_until(lambda: tab.read("mine.house") == 'extends "old/first.house"\n')


def test_what_is_typed_just_after_a_switch_goes_into_no_other_file(visit, expect):
    tab = visit("event go\n")
    tab.rules.focus()
    tab.page.evaluate(
        """() => {
          const menu = document.getElementById("rules");
          menu.value = "oh-injury";
          menu.dispatchEvent(new Event("change"));
        }"""
    )
    tab.page.keyboard.type("oops")
    expect(tab("#saved")).to_have_text("Bundled: read only")
    assert tab.call("files/look", stamps={})["edits"] == []
    assert tab.read("mine.house") == "event go\n"


def test_saving_makes_the_folder_that_the_name_has(visit, expect):
    tab = visit("event go\n")
    tab.drop("mercy.house", "event spare\n", tab.rules)
    expect(tab.rules).to_have_text("event spare")
    tab.save_as("rules/mercy")
    expect(tab("#saved")).to_have_text("Saved")
    assert tab.read("rules/mercy.house") == "event spare\n"


def test_a_mended_scenario_takes_its_error_with_it(visit, expect):
    tab = visit(COIN)
    tab.show("Odds")
    expect(tab("#chart")).to_contain_text("1.500")
    tab.rewrite_scenario("events: [{event: tos}]")
    expect(tab("#odds-problems")).to_contain_text("did you mean toss?")
    tab.rewrite_scenario("events: [{event: toss}, {event: toss}]")
    expect(tab("#chart")).to_contain_text("3.000")
    expect(tab("#odds-problems")).to_be_empty()


def test_edits_outlive_the_server_and_its_port(serving, browse, tmp_path, expect):
    (tmp_path / "mine.house").write_text("event go\n")
    with serving(tmp_path) as first:
        tab = browse(first.address)
        tab.type_at_end("# mine")
        tab.wait_until_kept("# mine")
    tab.type_at_end(" still")
    expect(tab("#alarm")).to_contain_text("The workbench has stopped")
    expect(tab("#verdict")).to_have_text("Not checked")
    with serving(tmp_path) as second:
        expect(browse(second.address).rules).to_contain_text("# mine")


def test_the_menus_of_scenarios_leave_out_tests(visit, expect):
    tab = visit("extends oh-injury\n")
    tab.show("Odds")
    expect(tab("#scenario option")).to_have_count(3)
    tab.show("Table")
    expect(tab("#cast")).to_contain_text("Odds view")
    expect(tab("#cast")).not_to_contain_text("tests/")
