import csv
import io
import json
import sys
from xml.etree import ElementTree

import pytest

RULES = """
    setting die: dice = 1d4
    entity target:
        ac: number = 3
        hit: flag = no
    event shot:
        at: target
    rule aim on shot:
        require at.ac < 9 else "{at} is out of reach."
        roll luck = die
        set at.hit to luck >= at.ac
"""
SHOT = "title: One $hot$\ncast: {rat: {}}\nevents: [{event: shot, at: rat}]\n"
KINDER = """
    extends "range.house"
    set die to 1d8
    prompt cheer:
        "Cheer?"
        option loudly "Loudly"
    rule applaud after shot when at.hit:
        ask cheer
"""


@pytest.fixture
def odds(cli, write, tmp_path, monkeypatch):
    write({"range.house": RULES, "shot.yaml": SHOT, "kinder.house": KINDER})
    monkeypatch.chdir(tmp_path)
    return lambda *words: cli("odds", "range.house", "shot.yaml", *words)


def test_text_has_bars_means_and_counts(odds):
    result = odds("--of", "rat.hit", "rat.ac", "--count", "shot", "--set", "die=1d8")
    assert (result.status, result.err) == (0, "")
    assert result.out.splitlines() == [
        "The chance of rat.hit is 75%.",
        "The mean of rat.ac is 3.",
        "The mean count of shot is 1.",
        "",
        "rat.hit",
        "  true    75.00% " + "█" * 40,
        "  false   25.00% " + "█" * 13 + "▍",
        "",
        "rat.ac",
        "  3      100.00% " + "█" * 40,
        "  mean     3.000",
        "",
        "mean count",
        "  shot   1.000",
        "",
        "Exact.",
    ]


def test_json_has_the_promised_shape(odds):
    data = json.loads(odds("--of", "rat.hit", "--count", "shot", "--format", "json").out)
    assert data["method"] == "exact"
    assert (data["of"], data["counts"]) == ({"rat.hit": {"true": 0.5, "false": 0.5}}, {"shot": 1})
    data = json.loads(
        odds("--of", "rat.hit", "--count", "shot", "--format=json", "--fractions").out
    )
    assert data["of"] == {"rat.hit": {"true": "1/2", "false": "1/2"}}
    assert data["counts"] == {"shot": "1/1"}


def test_against_shows_both_with_the_difference_and_counts_what_only_one_has(odds):
    result = odds("--of", "rat.hit", "--count", "cheer", "--against", "kinder.house")
    assert result.out.splitlines() == [
        "Compared with range, kinder raises the mean count of cheer from 0 to 0.75, "
        "and the chance of rat.hit",
        "  from 50% to 75%.",
        "",
        "rat.hit",
        "          range            kinder",
        "  true    50.00% ██████▋   75.00% (+25.00) ██████████",
        "  false   50.00% ██████▋   25.00% (-25.00) ███▍",
        "",
        "mean count",
        "          range   kinder",
        "  cheer   0.000   0.750 (+0.750)",
        "",
        "Exact.",
        "In brackets: the difference from range.",
    ]
    assert "`range` has no `cheer`, so it counts 0" in result.err


def test_a_sweep_over_a_field_compares_each_value_with_the_first(odds):
    result = odds("--of", "rat.hit", "--sweep", "rat.AC=2..5", "--format", "json", "--fractions")
    columns = json.loads(result.out)["columns"]
    assert [each["value"] for each in columns] == ["2", "3", "4", "5"]
    assert [each["of"]["rat.hit"]["false"] for each in columns] == ["1/4", "1/2", "3/4", "1/1"]
    assert columns[0]["difference"] is None
    assert columns[3]["difference"]["of"] == {"rat.hit": {"true": "-3/4", "false": "3/4"}}
    lines = odds("--of", "rat.hit", "--sweep", "rat.ac=2..5").out.splitlines()[3:]
    assert lines[1].split() == ["rat.ac", "true", "false"]
    assert lines[5].split()[:5] == ["5", "0.00%", "(-75.00)", "100.00%", "(+75.00)"]


def test_a_sweep_with_against_compares_the_rules_at_each_value(odds):
    words = "--of rat.hit --sweep rat.ac=3,5 --against kinder.house --format csv"
    rows = list(csv.DictReader(io.StringIO(odds(*words.split()).out)))
    hits = [
        (r["rules"], r["sweep"], r["figure"], r["difference"]) for r in rows if r["value"] == "true"
    ]
    assert hits == [
        ("range", "3", "0.5", ""),
        ("kinder", "3", "0.75", "0.25"),
        ("range", "5", "0.0", ""),
        ("kinder", "5", "0.5", "0.5"),
    ]


def test_a_setting_can_be_swept(odds):
    data = json.loads(odds("--of", "rat.hit", "--sweep", "die=1d4,1d8", "--format", "json").out)
    assert [each["of"]["rat.hit"]["true"] for each in data["columns"]] == [0.5, 0.75]


def test_text_stays_text_in_a_spreadsheet_and_a_terminal(odds, write):
    write({"shot.yaml": 'cast: {rat: {name: "=1+1\\e[2J"}}'})
    rows = list(csv.reader(io.StringIO(odds("--of", "rat.name", "0 - 3", "--format", "csv").out)))
    assert [row[5] for row in rows[1:]] == ["'=1+1\\x1b[2J", "-3"]
    assert "\x1b" not in odds("--of", "rat.name").out


def test_a_sample_is_the_same_on_any_number_of_processes_and_its_seed_is_printed(odds):
    words = "--of", "rat.hit", "--sample", "2,500", "--format", "json"
    first = odds(*words, "--jobs", "1")
    data = json.loads(first.out)
    assert (data["method"], data["samples"]) == ("sampled", 2500)
    assert f"--seed {data['seed']} " in first.err
    low, high = data["intervals"]["of"]["rat.hit"]["true"]
    assert low < data["of"]["rat.hit"]["true"] < high
    again = odds(*words, "--jobs", "2", "--seed", data["seed"])
    assert (again.out, again.err) == (first.out, "")


def test_a_fight_too_large_is_sampled_with_one_warning_or_fails_for_fractions(odds):
    words = "--of", "rat.hit", "--set", "die=2d1000000", "--jobs", 1
    result = odds(*words)
    assert result.status == 0 and "Sampled from 10,000 fights" in result.out
    assert result.err.count("cannot be solved exactly: it rolls `2d1000000`") == 1
    result = odds(*words, "--fractions")
    assert (result.status, result.out) == (1, "")
    assert "cannot be solved exactly" in result.err


def test_only_a_terminal_gets_a_progress_bar(odds, monkeypatch):
    words = "--of", "rat.hit", "--sample", 2000, "--seed", 1, "--jobs", 1
    assert odds(*words).err == ""
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert "1,000 of 2,000 fights" in odds(*words).err


def test_a_refusal_and_a_misspelt_roll_are_pointed_out(odds, write):
    write({"shot.yaml": "cast: {rat: {ac: 9}}\nevents: [{event: shot, at: rat, rolls: {luk: 1}}]"})
    result = odds("--of", "rat.hit")
    assert result.status == 0 and "false   100.00%" in result.out
    assert "can be refused, and is then undone: rat is out of reach." in result.err
    assert "did you mean `luck`?" in result.err


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("", "does not say what to work out"),
        ("", "as in `--of rat.hit`"),
        ("--of rat.hit rat.ac is not 3", 'in quotes: `--of "rat.ac is not 3"`'),
        ("--of not rat.hit", 'in quotes: `--of "not rat.hit"`'),
        ("--of rat.ac - 1", 'in quotes: `--of "rat.ac - 1"`'),
        ("--of rat.hti", "did you mean `hit`?"),
        ("--of rat.", "--of:1"),
        ("--count shoot", "did you mean `shot`?"),
        ("--count shot --sample 0", "not a whole number from 1"),
        ("--count shot --sample 5 --fractions", "cannot give exact fractions"),
        ("--count shot --sweep rat.ac", "needs a name and values"),
        ("--count shot --sweep rat.ac=1..99999999999", "at most 1,000 values"),
        ("--count shot --sweep rat.ac=low", "`low` is not a whole number"),
        ("--count shot --sweep rat.acc=1", "did you mean `ac`?"),
        ("--count shot --sweep bat.ac=1", "did you mean `rat`?"),
        ("--count shot --sweep dei=1", "did you mean `die`?"),
        ("--count shot --sweep die=1 --sweep Die=2", "swept twice"),
        ("--count shot --sweep rat.ac=1..5:0", "a step of 0"),
        ("--count shot --sweep rat.ac=1..40 --sweep die=1..40", "at most 1,000 combinations"),
        ("--count shot --against kinder.house --sweep cheer=lodly", "did you mean `loudly`?"),
        ("--count shot --set rat.acc=1", "did you mean `ac`?"),
        ("--count shot --given rat.ac", "needs yes or no"),
        ("--count shot --given rat.hit --given rat.hit", "join the conditions with `and`"),
        ("--count shot --plot odds.gif", "`.png` or `.svg`"),
        ("--count shot --plot nowhere/odds.png", "there is no folder `nowhere`"),
    ],
)
def test_a_bad_command_says_what_to_change(odds, words, message):
    result = odds(*words.split())
    assert (result.status, result.out) == (2, "")
    assert message in result.err


def test_rules_alone_are_not_taken_for_a_scenario(cli):
    result = cli("odds", "srd-5e", "--of", "1")
    assert result.status == 2 and "need a scenario too" in result.err


@pytest.mark.parametrize("more", ["--against kinder.house --sample 50", "--sweep rat.ac=1..5"])
def test_a_plot_names_what_it_shows(odds, tmp_path, more):
    pytest.importorskip("matplotlib")
    assert odds("--of", "rat.hit", "--count", "shot", "--plot", "a.svg", *more.split()).status == 0
    texts = set(ElementTree.parse(tmp_path / "a.svg").getroot().itertext())
    assert {"One $hot$", "rat.hit", "shot: mean count", "true", "false"} <= texts
    assert ("kinder" if "against" in more else "rat.ac") in texts


def test_a_plot_can_be_a_png(odds, tmp_path):
    pytest.importorskip("matplotlib")
    assert odds("--of", "rat.ac", "--plot", "a.PNG").status == 0
    assert (tmp_path / "a.PNG").read_bytes().startswith(b"\x89PNG")


def test_without_the_extra_a_plot_says_what_to_install(odds, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    result = odds("--of", "rat.hit", "--plot", "a.png")
    assert result.status == 2 and 'pip install ".[plot]"' in result.err
