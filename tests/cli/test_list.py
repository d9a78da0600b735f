import json
from itertools import combinations

import pytest

import houserule
from houserule import bundled

MAIN = ["giving-quarter", "oh-injury", "quarter-and-injury", "srd-2024", "srd-5e", "srd-encounters"]
VARIANTS = [
    *("exhausting-falls", "faction-standing", "maximum-criticals", "minions", "quick-potions"),
    *("secret-death-saves", "swapped-tables"),
]
BLOCKS = ["feats-and-curses"]
GAMES = [
    *("degrees-of-success", "dying-value", "group-morale", "harm-slots", "soak-or-suffer"),
    *("strength-and-scars", "wild-die"),
]


def test_the_gallery_is_listed_apart(cli):
    result = cli("list")
    main, gallery = result.out.split("\nGallery\n")
    assert (result.status, result.err) == (0, "")
    assert [line.split()[0] for line in main.splitlines()[1::2]] == MAIN
    assert [line.split()[0] for line in gallery.splitlines()[::2]] == sorted(
        VARIANTS + BLOCKS + GAMES
    )
    assert "Giving Quarter\n" in main
    assert "Merciful and mortal blows" in main


def test_json_describes_and_credits_each_ruleset(cli):
    listed = json.loads(cli("list", "--format", "json").out)
    assert [each["name"] for each in listed if not each["gallery"]] == MAIN
    assert [each["name"] for each in listed] == list(bundled.rulesets())
    for each in listed:
        assert all(each[key] for key in ("title", "description", "version", "licence", "credit"))


@pytest.mark.parametrize("name", VARIANTS)
def test_a_gallery_variant_has_at_most_25_lines(name):
    files = list(bundled.rulesets()[name].glob("*.house"))
    assert 0 < sum(len(file.read_text("utf-8").splitlines()) for file in files) <= 25


@pytest.mark.parametrize(("one", "other"), list(combinations(VARIANTS, 2)))
def test_any_two_gallery_variants_stack(one, other):
    rules = houserule.load(one, addons=[other])
    assert ({one, other} <= rules.compiled.names, rules.warnings) == (True, ())


@pytest.mark.parametrize("name", GAMES)
def test_a_gallery_game_is_built_on_nothing(cli, name):
    result = cli("show", name)
    assert result.out.startswith(f"{name}: ")
    assert "Built on" not in result.out
