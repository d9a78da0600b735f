"""Writing rules in the page, served locally and as a static site, in real Chromium."""

from pathlib import Path

MARKUP = "<img src=x onerror=alert(1)>"


def test_a_mistake_is_shown_on_its_word_and_can_be_fixed(visit, expect):
    tab = visit('event go\nrule r on goo:\n    say "Hi."\n')
    expect(tab.rules.locator(".is-keyword").first).to_have_text("event")
    expect(tab(".wave")).to_have_text("goo")
    expect(tab("#verdict")).to_have_text("1 mistake")
    expect(tab(".remark")).to_contain_text("did you mean go?")
    tab.press("Fix")
    expect(tab("#verdict")).to_have_text("No mistakes")
    expect(tab(".remark")).to_have_count(0)
    expect(tab.rules).to_contain_text("on go:")


def test_names_are_completed_and_described(visit, expect):
    tab = visit('extends srd-5e\nrule r after downed:\n    say "Down."\n    set target')
    tab.type_at_end(".temp")
    tab.page.keyboard.press("Control+Space")
    tab.page.get_by_role("option", name="temp_hp").click()
    tab.page.keyboard.insert_text(" to 3\n")
    expect(tab("#verdict")).to_have_text("No mistakes")
    tab.rules.get_by_text("downed").hover()
    expect(tab(".hover pre")).to_contain_text("downed")


def test_a_name_from_an_add_on_in_play_has_a_fix_that_extends_it(visit, expect):
    tab = visit("extends srd-5e\nrule r after downed:\n    add 1 to target.exhaustion\n")
    expect(tab(".remark")).to_contain_text("add extends srd-encounters")
    tab.press("Fix")
    expect(tab("#verdict")).to_have_text("No mistakes")
    expect(tab(".cm-line").nth(1)).to_have_text("extends srd-encounters")


def test_enter_indents_after_a_colon_and_is_not_swallowed_after_a_whole_name(visit, expect):
    tab = visit("track hp: number = 0\ntrack hp_most: number = 0\nevent go\n")
    tab.rules.press("ControlOrMeta+End")
    tab.page.keyboard.type("rule r on go:\nif hp > 1: # so\nadd 1 to h")
    expect(tab.page.get_by_role("option", name="hp_most")).to_be_visible()
    tab.page.keyboard.type("p\nstop\n", delay=400)
    tab.wait_until_kept(r"go:\n    if hp > 1: # so\n        add 1 to hp\n        stop\n")


def test_change_this_is_pressed_on_every_item(visit, expect):
    tab = visit("event go\n")
    tab.write("sample.house", (Path(__file__).parent / "sample.house").read_text("utf-8"))
    tab.write("mine.house", 'extends "sample.house"\n')
    tab.show("Rules in force")
    tab.page.get_by_label("Show the inner workings").check()
    buttons = tab.page.get_by_role("button", name="Change this")
    count = buttons.count()
    assert count > 20
    for left in reversed(range(count)):
        buttons.first.click()
        expect(buttons).to_have_count(left)
    expect(tab("#verdict")).to_have_attribute("aria-busy", "false")
    expect(tab("#problems .error")).to_have_count(0)


def test_change_this_starts_a_variant_with_the_right_lines(visit, expect):
    tab = visit("event go\n")
    tab.page.get_by_label("Ruleset").select_option("giving-quarter")
    expect(tab("#saved")).to_have_text("Bundled: read only")
    tab.show("Rules in force")
    for kind, name, line in [
        ("table", "merciful_injuries", "replace table merciful_injuries"),
        ("setting", "merciful_criticals", "set merciful_criticals to"),
    ]:
        tab.page.get_by_label("Search the events").fill(name)
        tab.press("Change this", tab.page.get_by_role("listitem", name=f"{kind} {name}"))
        expect(tab.rules).to_contain_text(line)
    expect(tab.rules).to_contain_text("extends giving-quarter")
    tab.press("A timed condition")
    expect(tab.rules).to_contain_text("until next turn_ends")
    # Its base is only the encounter's add-on, and it still joins these rules.
    tab.press("A spell")
    expect(tab.rules).to_contain_text("spell hailstones")
    expect(tab.rules).to_contain_text("until next turn_ends")
    tab.go()
    expect(tab("#verdict")).to_have_text("No mistakes")


def test_the_manual_opens_in_the_page_and_its_links_stay_there(visit, expect):
    tab = visit("event go\n")
    tab.show("Manual")
    expect(tab("#manual-page h1")).to_have_text("Your first house rule")
    tab.page.get_by_role("link", name="Language", exact=True).click()
    expect(tab("#manual-page h1")).to_have_text("The rule language")
    expect(tab.rules).to_have_text("event go")


def test_a_pasted_table_becomes_a_declaration_that_checks(visit, expect):
    tab = visit("event go\n")
    tab.rules.evaluate(
        """(target, text) => {
          const clipboardData = new DataTransfer();
          clipboardData.setData("text/plain", text);
          const how = { clipboardData, bubbles: true, cancelable: true };
          target.dispatchEvent(new ClipboardEvent("paste", how));
        }""",
        "d6\tWound\n1-3\tBruise\n4-6\tSprain\n",
    )
    tab.press("Add to the rules")
    expect(tab.rules).to_contain_text("on 1d6:")
    expect(tab.rules).to_contain_text("| Sprain |")
    expect(tab.go()("#verdict")).to_have_text("No mistakes")


def test_a_dropped_table_is_shown_with_its_faults_first(visit, expect):
    tab = visit("event go\n")
    tab.drop("wounds.csv", "d6,Wound\n1-2,Bruise\n4-6,Sprain\n", tab.rules)
    expect(tab("#imported")).to_contain_text("table wounds on 1d6:")
    expect(tab("#import-problems")).to_contain_text("no row for 3")
    expect(tab.rules).to_have_text("event go")


def test_a_dropped_rule_file_is_opened_whole_and_overwrites_nothing(visit, expect):
    tab = visit("event go\n")
    tab.drop("mine.house", "event theirs\n", tab.rules)
    expect(tab.rules).to_have_text("event theirs")
    expect(tab.page.get_by_label("Ruleset")).to_have_value("./mine-2.house")
    assert tab.read("mine.house") == "event go\n"


def test_files_that_are_dropped_together_find_each_other(visit, expect):
    tab = visit("event go\n")
    more = [("variant.house", 'extends "base.house"\n'), ("wounds.csv", "d2,text\n1,Cut\n2,Burn\n")]
    tab.drop("base.house", 'table wounds on d2 from "wounds.csv"\n', tab.rules, more)
    expect(tab("#news")).to_contain_text("Saved wounds.csv")
    expect(tab.page.get_by_label("Ruleset")).to_have_value("./variant.house")
    expect(tab("#verdict")).to_have_text("No mistakes")


def test_a_dropped_table_goes_where_the_rules_look_for_it(visit, expect):
    tab = visit('table wounds on d2 from "data/wounds.csv"\n')
    expect(tab("#verdict")).to_have_text("1 mistake")
    tab.drop("wounds.csv", "d2,text\n1,Cut\n2,Burn\n", tab.rules)
    expect(tab("#verdict")).to_have_text("No mistakes")
    tab.page.get_by_label("File", exact=True).select_option("./data/wounds.csv")
    expect(tab.rules).to_contain_text("Burn")


def test_edit_a_copy_copies_the_file_that_is_open(visit, expect):
    tab = visit("extends minions\n")
    files = tab.page.get_by_label("File", exact=True)
    files.select_option("srd-5e/dying.house")
    expect(tab("#saved")).to_have_text("Bundled: read only")
    expect(tab.page.get_by_role("button", name="Edit a copy")).to_be_hidden()
    files.select_option("minions/minions.house")
    tab.press("Edit a copy")
    expect(tab("#saved")).to_have_text("Not saved")
    expect(tab.rules).to_contain_text("extends srd-5e")
    expect(tab("#verdict")).to_have_text("No mistakes")


def test_the_handout_follows_unsaved_edits(visit, expect):
    tab = visit()
    tab.show("Write")
    tab.retype("Killed outright.", "Quite")
    tab.show("Handout")
    sheet = tab.page.frame_locator("#sheet").locator("body")
    expect(sheet).to_contain_text("Quite")
    expect(sheet).not_to_contain_text("The blow lands wrong.")
    tab.page.get_by_label("Only what this variant changes").uncheck()
    expect(sheet).to_contain_text("The blow lands wrong.")


def test_names_and_rule_text_stay_text(visit, expect):
    tab = visit(
        f'entity thing:\n    mood: text = "{MARKUP}"\n## {MARKUP}\nevent poke:\n    who: thing\n'
        f'prompt how:\n    "{MARKUP}"\n    option so "{MARKUP}"\n'
        f'rule poking on poke:\n    say "{MARKUP}"\n    ask how\n'
        f"## {MARKUP}\nquestion moods = first(every thing).mood\n"
    )
    expect(tab("#chart h3")).to_have_text([MARKUP])
    expect(tab("#chart tbody th")).to_have_text([MARKUP])
    tab("#chart .figure").click()
    expect(tab("#fight")).to_contain_text(MARKUP)
    tab.press("Close")
    tab.show("Table")
    tab.press("Start")
    tab.press("+ Add someone")
    tab("#doing").get_by_label("Name").fill(MARKUP)
    tab.page.keyboard.press("Enter")
    expect(tab(".card h3").last).to_have_text(MARKUP)
    tab.page.get_by_label("What happens").last.select_option("poke")
    tab.press("Poke")
    expect(tab("#prompt").locator("h2, button")).to_have_text([MARKUP, MARKUP])
    expect(tab("#transcript .line.heading").last).to_have_text(MARKUP)
    tab.show("Handout")
    expect(tab.page.frame_locator("#sheet").locator("body")).to_contain_text(MARKUP)
    assert [frame.locator("img[src=x]").count() for frame in tab.page.frames] == [0, 0]


def test_the_keyboard_reaches_every_view_and_each_fits_a_phone(visit, expect):
    tab = visit("event go\n", size=(390, 844))
    tab.rules.press("Escape")
    tab.page.keyboard.press("Tab")
    expect(tab.rules).not_to_be_focused()
    tab.page.get_by_role("tab", name="Write").focus()
    for part in "#builder", "#balance", "#setup .panel", "#sheet", "#editor":
        tab.page.keyboard.press("ArrowRight")
        expect(tab(part)).to_be_in_viewport(ratio=0.99)
        assert tab.page.evaluate("document.documentElement.scrollWidth") == 390
