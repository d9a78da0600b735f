from html.parser import HTMLParser

import pytest
from markdown_it import MarkdownIt

from houserule import bundled

BASE = """## Tavern fights.

## How many times you may rally.
setting rallies: number = 1
## Stools count as weapons.
setting stools: flag = yes

entity brawler:
    ## What is left of their nerve.
    grit: number

event swing:
    target: brawler

## A wild one.
blow haymaker on swing:
    require stools else "Not against {target}."

threshold floored on swing: target.grit falls to 0

## Every swing costs grit.
rule bruise on swing:
    subtract rallies from target.grit
    ask flee(target)

## The landlord keeps count.
rule tally after swing:
    say "Noted."

prompt flee(target: brawler) to target:
    "Does {target} run?"
    default option stay "Stand firm"
    ## Out by the back door.
    option run "Leg it" when target.grit < 3
    option hide "Duck"

## Where it landed.
table knocks on 2d6:
    | roll      | place | days: number |
    | 4 or less | Pride | 0            |
    | 5-11      | Eye   | 2            |
    | 12        | Jaw   | 9            |
    | 13+       | Head  | 20           |

table drinks by name:
    | name | price: number |
    | ale  | 4             |
"""
VARIANT = """extends "base.house"
set rallies to 3
amend table knocks:
    | roll | place |
    | 7    | Nose  |
amend prompt flee:
    remove option hide
    option beg "Beg"
## Nobody counts any more.
remove rule tally
rule shrug before swing:
    say "Eh."
"""


class Shown(HTMLParser):
    """The tags of a page and its words, as a browser would have them."""

    def __init__(self, html):
        super().__init__()
        self.tags, self.words = set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)

    def handle_data(self, data):
        self.words += data


@pytest.fixture
def export(cli, tmp_path):
    (tmp_path / "base.house").write_text(BASE)

    def run(text, *flags, reference=True):
        (tmp_path / "rules.house").write_text(text, encoding="utf-8")
        result = cli("export", tmp_path / "rules.house", *["--reference"] * reference, *flags)
        assert (result.status, result.err) == (0, "")
        return result.out

    return run


@pytest.mark.parametrize("format", ["markdown", "html"])
def test_a_handout_has_the_documentation_and_what_players_choose_from(export, format):
    page = export(BASE, "--format", format)
    docs = [line.strip(" #") for line in BASE.splitlines() if "##" in line]
    others = [
        "Not against ‹target›.",
        "When the target’s grit falls to 0.",
        "Does ‹target› run?",
        "Leg it",
    ]
    assert [each for each in docs + others if each not in page] == []


def test_each_row_has_its_chance_with_amendments_applied(export):
    assert (
        "| 2d6 | Place | Days | Chance |\n"
        "|---|---|---|---|\n"
        "| 4 or less | Pride | 0 | 16.7% |\n"
        "| 5–6, 8–11 | Eye | 2 | 63.9% |\n"
        "| 7 | Nose | 2 | 16.7% |\n"
        "| 12 | Jaw | 9 | 2.8% |\n"
        "| 13+ | Head | 20 | 0% |\n"
    ) in export(VARIANT)


def test_a_slim_chance_is_not_shown_as_none(export):
    page = export("table t on 1d6!:\n    | roll | a |\n    | 1-29 | x |\n    | 31+ | y |\n")
    assert "| 1–29 | x | over 99.9% |\n| 31+ | y | under 0.1% |" in page


def test_settings_show_the_value_in_force(export):
    page = export(VARIANT, "--set", "stools=no")
    assert "| Rallies | 3 |" in page
    assert "| Stools | no |" in page


def test_changes_leave_out_what_the_variant_left_alone(export):
    page = export(VARIANT, "--changes")
    changed = [
        "| Rallies | 3 |",
        "| 7 (changed) | Nose |",
        "**Beg** (new)",
        "**Not described here** (new): Shrug.",
        "**Tally** (a rule): Nobody counts any more.",
        "**Hide** (an option of flee)",
    ]
    assert [each for each in changed if each not in page] == []
    assert [
        each for each in ["Stools", "Haymaker", "Floored", "ale", "costs"] if each in page
    ] == []
    assert "| Stools | no |" in export(VARIANT, "--changes", "--set", "stools=no")


def test_what_is_replaced_is_marked_changed_and_what_is_added_new(export):
    page = export(
        'extends "base.house"\n'
        'amend prompt flee:\n    replace option hide "Dive"\n'
        "amend table drinks:\n    | name | price |\n    | ale | 5 |\n    | gin | 9 |\n",
        "--changes",
    )
    assert "**Dive** (changed)" in page
    assert "| ale (changed) | 5 |\n| gin (new) | 9 |" in page


@pytest.mark.parametrize(
    ("when", "said"),
    [
        ("target.grit < rallies + 1", "only if the target’s grit is under rallies plus 1"),
        ("rallies > 0 and rallies <= 2", "only if rallies is over 0 and rallies is at most 2"),
        ("rallies > 0 and (rallies is 1 or rallies is 3)", "not always offered"),
        ("max(target.grit, 1) * 2 > 3", "not always offered"),
        ("not stools", "not always offered"),
    ],
)
def test_a_condition_is_said_plainly_or_not_at_all(export, when, said):
    page = export(BASE.replace('"Duck"', f'"Duck" when {when}'))
    assert f"- **Duck** (`hide`; {said})\n" in page


def test_documentation_takes_the_place_of_a_condition(export):
    page = export(BASE.replace("threshold floored", "## Out cold.\nthreshold floored"))
    assert "### Floored\n\nOut cold.\n" in page
    assert "- **Leg it** (`run`): Out by the back door.\n" in page


def test_names_that_only_the_rules_use_are_kept_from_players(export):
    page = export(
        "entity guest:\n    room: number\nevent drink:\n    who: guest\n"
        "enum spot: bar, door\n"
        "threshold full on drink: who.room falls to 3\n"
        "prompt sit(host: guest, likely: spot) to host:\n"
        '    "Where?"\n'
        "    answer seat: spot = likely\n"
        "rule seat_them on drink:\n    ask sit(host: who, likely: bar)\n"
    )
    assert "When someone’s room falls to 3." in page
    assert "- **Seat** (bar or door)\n" in page
    assert "host" not in page


def test_each_lingering_effect_is_explained_beside_a_table_that_has_it(export):
    page = export(
        "extends oh-injury\namend table lingering_injuries:\n    | roll | days |\n    | 1 | 2 |\n",
        "--changes",
    )
    meaning = next(line for line in page.splitlines() if line.startswith("- **Effect**")).lower()
    rows = [line.split(" | ") for line in page.splitlines() if line.endswith("% |")]
    assert len(rows) == 12
    assert [row[3] for row in rows if row[3] not in meaning] == []


@pytest.mark.parametrize("flags", [(), ("--changes",)])
def test_the_credit_and_licence_of_every_base_are_kept(export, flags):
    page = export("extends giving-quarter\n", *flags)
    assert "**Giving Quarter** (CC-BY-4.0)" in page
    assert "This work includes material taken from the System Reference Document" in page


@pytest.mark.parametrize("reference", [False, True])
@pytest.mark.parametrize("format", ["markdown", "html"])
@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script> <img src=x> &amp;",
        "[a](javascript:b) ![c](d) <http://e>",
        "*a* __b__ ~~c~~ `<i>` a|b \\",
        "# a",
        "1. a",
        "- a",
        "---",
        "{{ 7 * 7 }}",
    ],
)
def test_authors_text_stays_text(export, format, text, reference):
    def shown(words):
        cell = words.replace("|", "\\|")
        page = export(
            f"## {words}\ntable t on d2:\n    | roll | a |\n    | 1-2 | x {cell} |\n",
            "--format",
            format,
            reference=reference,
        )
        markdown = MarkdownIt("commonmark").enable(["table", "strikethrough"])
        return Shown(markdown.render(page) if format == "markdown" else page)

    assert shown(text).tags == shown("plain").tags
    assert shown(text).words == shown("PLAIN").words.replace("PLAIN", text)


def test_a_handout_cannot_steer_a_terminal(cli, tmp_path):
    (tmp_path / "ruleset.yaml").write_text('name: x\ncredit: "\\e[2J"\nrules: [a.house]\n')
    (tmp_path / "a.house").write_text(BASE)
    page = cli("export", tmp_path).out
    assert "x1b" in page
    assert "\x1b" not in page


@pytest.mark.slow
@pytest.mark.parametrize("name", bundled.rulesets())
def test_every_bundled_ruleset_makes_one_self_contained_page(cli, name):
    page = cli("export", name, "--format", "html").out
    assert {"h1", "section", "footer"} <= Shown(page).tags
    assert [each for each in ["src=", "href=", "url(", "@import", "<script"] if each in page] == []
