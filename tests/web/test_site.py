"""What only the static site has: links, working offline, and the JavaScript module."""

import gzip
import json
import random
import subprocess
import zipfile

import pytest

import houserule

COIN = """event toss
rule r on toss:
    roll side = d2
    say "{side}"
question tosses = times(toss)
"""
NOTE_CHECKS = """window.checked = [];
const { postMessage } = Worker.prototype;
Worker.prototype.postMessage = function (asked) {
  if (asked.route === "writing/check") checked.push(JSON.parse(asked.body).draft.rules);
  postMessage.call(this, asked);
};"""
only_site = pytest.mark.parametrize("address", ["site"], indirect=True)


def test_it_is_at_most_twelve_megabytes_to_download(site):
    files = (each for each in site.rglob("*") if each.is_file())
    assert sum(len(gzip.compress(each.read_bytes(), 6)) for each in files) <= 12_000_000


def test_a_build_replaces_nobodys_files(cli, serving, tmp_path):
    (tmp_path / "index.html").write_text("mine")
    result = cli("web", "--build", tmp_path)
    assert (result.status, "has other files in it" in result.err) == (2, True)
    assert (tmp_path / "index.html").read_text() == "mine"


def test_there_is_something_to_read_before_python_has_started(browser, host, expect):
    page = browser.new_page()
    page.route("**/worker.js", lambda route: None)
    page.goto(host.address, wait_until="commit")
    expect(page.get_by_role("heading", name="What does this rule do to my party?")).to_be_visible()
    page.close()


@only_site
def test_a_link_opens_on_the_rule_and_its_odds_and_leaves_the_readers_files(visit, expect):
    author = visit(COIN)
    author.type_at_end("# unsaved")
    author.show("Odds")
    expect(author("#chart")).to_contain_text("tosses", ignore_case=True)
    author.rewrite_scenario("events: [{times: 7, repeat: [{event: toss}]}]")
    expect(author("#chart")).to_contain_text("7.000")
    author.press("Share")
    expect(author.page.get_by_label("Link")).to_be_visible()
    link = author.page.get_by_label("Link").input_value()

    reader = visit("event mine\n")
    reader.page.goto("about:blank")
    reader.page.add_init_script(NOTE_CHECKS)
    expect(reader.go(link).rules).to_contain_text("# unsaved")
    expect(reader("#chart")).to_contain_text("7.000")
    assert set(reader.page.evaluate("checked")) == {"./shared/mine.house"}
    assert reader.read("mine.house") == "event mine\n"
    for turn in "again", "once more":
        author, reader = reader, author
        author.show("Odds")
        author.type_at_end(f" # {turn}", author.scenario)
        author.press("Share")
        link = author.page.get_by_label("Link").input_value()
        author.press("Close")
        reader.go().page.goto(link)
        expect(reader("#news")).to_contain_text("came by link")
        reader.show("Odds")
        expect(reader.scenario).to_contain_text(turn)
        assert reader.page.get_by_label("Ruleset").input_value().count("shared") == 1
    reader.page.goto(link[:-40])
    expect(reader("#news")).to_contain_text("cut short or damaged")


@only_site
def test_a_link_that_is_too_long_for_a_message_says_so_and_goes_as_a_file(visit, expect, tmp_path):
    tab = visit(f"{COIN}# {random.Random(0).randbytes(2000).hex()}\n")
    tab.press("Share")
    expect(tab.page.get_by_role("dialog")).to_contain_text("Discord takes 2,000")
    with tab.page.expect_download() as download:
        tab.press("Download as a file")
    assert "mine.house" in zipfile.ZipFile(download.value.path()).namelist()


@only_site
def test_an_archive_opens_in_an_empty_site_on_what_was_open(visit, expect, tmp_path):
    tab = visit()
    tab.type_at_end("# our own party\n", tab.scenario)
    tab.press("Files")
    with tab.page.expect_download() as download:
        tab.press("Download all my files")
    download.value.save_as(archive := tmp_path / "backup.zip")
    empty = visit()
    expect(empty.scenario).to_contain_text("Brannoc")
    empty("#opened").set_input_files(archive)
    expect(empty("#news span")).to_have_text("Opened 2 files.")
    expect(empty.scenario).to_contain_text("# our own party")


@only_site
def test_it_works_offline_once_loaded(visit, host, expect):
    tab = visit(COIN)
    tab.page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    host.shutdown()
    host.server_close()
    expect(tab.go().rules).to_contain_text("event toss")
    expect(tab("#chart")).to_contain_text("1.000")


SLOW_COIN = """setting sides: number = 2
track total: number = 0
event toss
rule r on toss:
    repeat 2000 times:
        roll side = d(sides)
        add side to total
question high = total > 1000 * (sides + 1)
"""
# Two cores, and a clock by which any work is long.
HURRIED = """Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 });
const now = performance.now.bind(performance);
performance.now = () => 1000 * now();
const post = Worker.prototype.postMessage;
window.asked = [];
Worker.prototype.postMessage = function (request) {
  asked.push(request);
  post.call(this, request);
};"""


@only_site
def test_the_page_is_answered_while_odds_are_stuck_and_other_cores_share_a_sweep(visit, expect):
    tab = visit(SLOW_COIN)
    tab.page.add_init_script(HURRIED)
    tab.go()
    draft = {"rules": "./mine.house", "unsaved": {}}
    endless = {"text": "events: [{times: 1000, repeat: [{event: toss}]}]"}
    tab.page.evaluate(
        """async (question) => {
          const { call } = await import(document.baseURI + "api.js");
          window.stuck = call("odds/report", { question });
        }""",
        {"draft": draft, "script": endless},
    )
    tab.wait_until(lambda: tab.page.evaluate("asked.some((each) => each.route === 'odds/report')"))
    assert tab.read("mine.house") == SLOW_COIN
    tab.call("odds/stop")
    assert tab.page.evaluate("stuck")["kind"] == "Stopped"

    tab.show("Table")
    script, asking = {"text": "events: [{event: toss}]"}, {"sweeps": ["sides=2..200"]}
    question = {"draft": draft, "script": script, "asking": asking}
    while not tab.page.evaluate('asked.some((each) => /"done":"\\w/.test(each.body))'):
        assert tab.call("odds/work", question=question)["stage"] == "sharpening"


def test_all_files_and_journals_go_out_and_come_back_as_one_archive(visit, expect, tmp_path):
    tab = visit(COIN)
    tab.show("Table")
    tab.press("Start")
    tab.press("Toss")
    expect(tab("#transcript")).to_contain_text("Toss")
    tab.press("Files")
    with tab.page.expect_download() as download:
        tab.press("Download all my files")
    download.value.save_as(archive := tmp_path / "backup.zip")
    assert {"mine.house", "game-1.jsonl"} <= set(zipfile.ZipFile(archive).namelist())
    tab.write("mine.house", "event changed\n")
    tab("#opened").set_input_files(archive)
    expect(tab("#news")).to_contain_text("all are in backup")
    assert (tab.read("mine.house"), tab.read("backup/mine.house")) == ("event changed\n", COIN)


BOT = """
import { start } from "./houserule.mjs";
const game = await start("mine.house", { files: { "mine.house": "extends oh-injury" }, seed: 7 });
game.send({ event: "enter", id: "jenny", from: "cleric" });
game.send({ event: "enter", id: "grak", from: "bandit" });
const step = game.send({ event: "damage", target: "grak", source: "jenny", amount: 6 });
let refusal;
try {
  game.answer("dance");
} catch (error) {
  refusal = error.name;
}
console.log(JSON.stringify({ prompt: step.prompt.name, refusal, save: game.save() }));
"""


def test_node_plays_with_no_python_and_its_save_resumes_here(site):
    command = ["node", "--input-type=module", "--eval", BOT]
    found = json.loads(subprocess.run(command, cwd=site, capture_output=True, check=True).stdout)
    assert (found["prompt"], found["refusal"]) == ("you_can_hurt", "HouseruleError")
    game = houserule.load_text("extends oh-injury", name="mine.house").resume(found["save"])
    assert (game.prompt.name, game.state["entities"]["grak"]["hp"]) == ("you_can_hurt", 5)


IMPORTING = """
import { startPython } from "./python/start.js";
(await startPython()).runPython(`
import os
import houserule.web.api.odds, houserule.loader.pipeline, lark, yaml
print(os.path.exists("/rare.zip"))
`);
"""


def test_the_usual_imports_unpack_no_rare_module(site):
    command = ["node", "--input-type=module", "--eval", IMPORTING]
    done = subprocess.run(command, cwd=site, capture_output=True, text=True)
    assert done.stdout.split() == ["False"], done.stderr[-2000:]
