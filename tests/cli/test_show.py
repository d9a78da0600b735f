import re
from pathlib import Path

import pytest

from houserule.limits import DEFAULT_LIMITS
from houserule.linker.files import Files
from houserule.linker.linker import kind_of
from houserule.loader import load
from houserule.loader.building import read_rules
from houserule.lsp import quoting

BASE = """\
## How much a boxer can take.
setting toughness: number = (4 + 4)
setting motto: text = "Box on"

entity boxer:
    ## At 0 it is over.
    wind: number = toughness

enum corner: red, blue

event punch:
    target: boxer

rule cheer after punch: say "{motto}"
rule land on punch:
    roll knock on knocks
    subtract knock.force from target.wind
rule bell before punch: say "Ding."
default blow jab on punch
threshold winded on punch: target.wind falls to 3

rule waver on winded: ask go_on(who: target)

prompt go_on(who: boxer) to who:
  "Go on?"
  ## The brave choice.
  default option stay "Stay in"
  option kneel "Take a knee"
  option run "Run":
    say "Gone."

table knocks on d6:
    | roll | force: number | word  |
    | 1-4  | 1             | tap   |
    | 5-6  | 3             | thump |

table gloves by name:
    | name  | weight: number |
    | light | 8              |
"""

VARIANT = """\
extends "ring.house"
set toughness to 10
remove rule cheer
replace rule land on punch: subtract 2 from target.wind
rule feint on punch ahead of land: say "{motto}"
amend table knocks:
\t| roll | word     |
\t| 2-3  | a \\| b |
amend table gloves from "gloves.csv"
amend prompt go_on:
\tremove option run
\treplace option kneel "Kneel":
\t\tif who.wind < 1:
\t\t\tsay "Out."
amend entity boxer:
\tproud: flag = no
amend enum corner: neutral
"""


@pytest.fixture(autouse=True)
def boxing(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("ring.house").write_text(BASE, "utf-8")
    Path("rough.house").write_text(VARIANT, "utf-8")
    Path("gloves.csv").write_text("name,weight\nLight,6\nheavy,16\n", "utf-8")


def section(out, heading):
    [found] = [each for each in out.split("\n\n") if each.startswith(heading)]
    return [" ".join(line.split()) for line in found.splitlines()]


def test_an_event_lists_what_runs_in_running_order(cli):
    assert section(cli("show", "rough.house").out, "event punch") == [
        "event punch ring.house:11",
        "blow jab (default) ring.house:19",
        "before bell ring.house:18",
        "on feint rough.house:5",
        "on land rough.house:4, replaces ring.house:15",
        "threshold winded ring.house:20",
    ]


def test_settings_show_their_value_and_who_gave_it(cli):
    assert section(cli("show", "rough.house", "--set", "motto=Go").out, "Settings")[1:] == [
        "toughness = 10 ring.house:2, set at rough.house:2",
        'motto = "Go" ring.house:3, changed by --set',
    ]


def test_what_was_removed_is_named(cli):
    assert section(cli("show", "rough.house").out, "Removed")[1:] == [
        "rule cheer rough.house:3",
        "option run of go_on rough.house:11",
    ]
    assert cli("show", "rough.house", "cheer").out == "# rule cheer was removed at rough.house:3\n"


def test_a_file_is_told_with_its_ruleset_where_its_name_does_not_say(cli):
    Path("ruleset.yaml").write_text("name: boxing\nrules: [ring.house]\n", "utf-8")
    assert "ring.house:11 (boxing)" in cli("show", ".").out


def test_an_amended_table_is_merged_cell_by_cell(cli):
    assert cli("show", "rough.house", "knocks").out.splitlines() == [
        "# From ring.house:32, amended at rough.house:6",
        "replace table knocks on 1d6:",
        "    | roll | force: number | word   |",
        "    |------|---------------|--------|",
        "    | 1, 4 | 1             | tap    |",
        "    | 2-3  | 1             | a \\| b |",
        "    | 5-6  | 3             | thump  |",
    ]
    assert cli("show", "rough.house", "gloves").out.splitlines()[-2:] == [
        "    | light | 6              |",
        "    | heavy | 16             |",
    ]


def test_a_prompt_is_merged_from_files_that_indent_differently(cli):
    assert cli("show", "rough.house", "Go On").out.splitlines()[1:] == [
        "replace prompt go_on(who: boxer) to who:",
        '    "Go on?"',
        "    ## The brave choice.",
        '    default option stay "Stay in"',
        '    option kneel "Kneel":',
        "        if who.wind < 1:",
        '            say "Out."',
    ]


@pytest.mark.parametrize(
    ("rules", "name", "ending"),
    [
        ("rough.house", "boxer", "    wind: number = toughness\n    proud: flag = no\n"),
        ("rough.house", "corner", "\nenum corner: red, blue, neutral\n"),
        ("rough.house", "toughness", "can take.\nset toughness to 10\n"),
        ("ring.house", "toughness", "\nset toughness to (4 + 4)\n"),
        ("ring.house", "jab", "\nreplace default blow jab on punch\n"),
        ("rough.house", "land", "\nreplace rule land on punch: subtract 2 from target.wind\n"),
    ],
)
def test_a_declaration_is_shown_as_it_is_in_force(cli, rules, name, ending):
    assert cli("show", rules, name).out.endswith(ending)


def test_a_name_that_stands_for_two_things_shows_both(cli):
    out = cli("show", "srd-5e", "condition").out
    assert re.findall(r"(?m)^(\w+) condition:", out) == ["enum", "event"]


@pytest.mark.parametrize("name", ["quarter-and-injury", "harm-slots"])
def test_a_variant_made_of_all_that_is_shown_plays_as_its_base_does(cli, name):
    files = Files(DEFAULT_LIMITS)
    linked, program = read_rules(files, files.find(name)), load(name).program
    private = {each.node.name.text for each in linked.entries.values() if each.private}
    copied = [
        quoting.declaration(entry, program, "replace ")
        for entry in linked.entries.values()
        if kind_of(entry.node) in ("rule", "blow", "threshold", "table", "prompt", "define")
        if not entry.private and private.isdisjoint(re.findall(r"\w+", entry.node.span.text))
    ]
    Path("copy.house").write_text("\n".join([f"extends {name}", *copied]), "utf-8")
    assert cli("test", name, "--rules", "copy.house").status == 0
    assert cli("fmt", "--check", "copy.house").status == 0


@pytest.mark.parametrize(
    ("name", "cure"),
    [
        ("nocks", "did you mean `knocks`?"),
        ("kneel", "the option `kneel` is part of `go_on`"),
        ("zzz", "leave NAME out"),
    ],
)
def test_an_unknown_name_gets_a_cure(cli, name, cure):
    result = cli("show", "rough.house", name)
    assert (result.status, result.out) == (2, "")
    assert cure in result.err


def test_rules_with_mistakes_are_reported_and_not_shown(cli):
    Path("ring.house").write_text("rule r on nothing: stop\n", "utf-8")
    result = cli("show", "ring.house")
    assert (result.status, result.out) == (1, "")
    assert "ring.house:1" in result.err


def test_a_setting_cannot_steer_the_terminal(cli):
    assert '"\\x1b[2J"' in cli("show", "ring.house", "--set", "motto=\x1b[2J").out
