"""`houserule balance`, on a small game of its own."""

import json
import shutil
from pathlib import Path

import pytest

TAVERN = Path(__file__).parent / "tavern"
EXTENDS = 'extends "tavern"\n'


def harder(who, extra="who.size"):
    return f"rule harder before blow when {who}:\n    add {extra} to force\n"


@pytest.fixture
def run(cli, tmp_path, monkeypatch):
    """Weighs a file that extends the tavern and goes on with `text`."""
    monkeypatch.chdir(tmp_path)
    shutil.copytree(TAVERN, "tavern")

    def run(text, *words):
        Path("mine.house").write_text(EXTENDS + text, encoding="utf-8")
        return cli("balance", "mine.house", "--sample", 60, *words)

    return run


@pytest.fixture
def weigh(run):
    def weigh(text, *words):
        result = run(text, "--format", "json", *words)
        assert (result.status, result.err) == (0, "")
        return json.loads(result.out)

    return weigh


def gains(found):
    return [each["gain"] for each in found["levels"].values()]


def in_manifest(old, new):
    manifest = Path("tavern/ruleset.yaml")
    text = manifest.read_text("utf-8")
    assert old in text
    manifest.write_text(text.replace(old, new), "utf-8")


def test_a_rule_that_changes_nothing_gains_exactly_nothing(weigh, run):
    colour = 'rule colour before blow:\n    roll mood = d6\n    say "{mood}"\n'
    found = weigh(colour, "--seed", 5)
    assert list(found["levels"]) == ["1", "2", "3"]
    assert (gains(found), found["gain"], found["members"]) == ([0, 0, 0], 0, {})
    assert run(colour).out.startswith("The standard parties gain nothing by mine")


def test_a_gain_has_the_sign_and_the_order_of_the_help_given(weigh):
    some, more = (gains(weigh(harder("who.regular", e))) for e in ("who.size", "4 * who.size"))
    against = gains(weigh(harder("not who.regular")))
    assert all(a < 0 < b < c for a, b, c in zip(against, some, more, strict=True))


def test_a_gain_is_the_share_more_fights_that_are_got_through(weigh):
    """With no dice, a party is worn down by 1 in each fight, or by 2."""
    rules = (
        "setting wear: number = {}\nreplace rule slug_it_out on brawl:\n"
        "    add wear to rounds_fought\n    set thrown_out to rounds_fought >= 10\n"
    )
    Path("worn.house").write_text(EXTENDS + rules.format(2), encoding="utf-8")
    found = weigh(rules.format(1), "--against", "worn.house")
    # The fight that is lost counts as half.
    assert gains(found) == [pytest.approx(9.5 / 4.5 - 1)] * 3
    assert (found["base"], found["levels"]["1"]["fights"], found["margin"]) == ("worn", 4.5, 0)


def test_a_rule_for_one_level_leaves_its_neighbours_at_nothing(weigh, run):
    rule = harder("who.regular and who.size is 4")
    low, middle, high = gains(weigh(rule))
    assert low == high == 0 < middle
    assert "Nothing changes at levels 1 and 3." in " ".join(run(rule).out.split())


def test_a_rule_for_rests_shows_although_no_one_fight_differs(weigh):
    assert weigh("remove rule catch_breath\n")["gain"] < 0


def test_a_party_that_cannot_lose_is_said_to_gain_more_than_is_shown(run):
    said = run("rule safe before blow when target.regular:\n    cancel\n").out
    assert "At levels 1 to 3 some parties never lost" in " ".join(said.split())


def test_more_dice_never_rank_lower_and_span_the_ranks(weigh):
    stings = "0", "1d2", "1d6", "2d6", "3d6", "4d6"
    tricks = "".join(f"trick t{at}:\n    sting: {each}\n" for at, each in enumerate(stings))
    members = weigh(tricks)["members"].values()
    # The four that sting deal 2.5, 5, 7.5 and 12.5, and these 0, 1.5, 3.5, 7, 10.5 and 14.
    assert [each["rank"] for each in members] == [0, 0, 0.25, 0.5, 0.75, 1]


def test_a_member_is_ranked_among_its_kind_and_level_with_damage_beside_theirs(weigh):
    found = weigh("trick low_blow:\n    sting: 6\n")
    own = found["members"]["low_blow"]
    assert (own["name"], own["among"], own["worth"]) == (
        "low blow",
        "tricks of rank 1",
        pytest.approx(18, abs=1),
    )
    assert (list(own["peers"]), own["idle"]) == (["jab", "hook", "uppercut", "haymaker"], ["scowl"])
    rows = {each["name"]: each["by_level"] for each in own["damage"]}
    assert list(rows) == ["low blow", "haymaker", "uppercut", None]
    assert rows["low blow"] == pytest.approx({"1": 8.5, "3": 13.5}, abs=0.5)
    assert rows[None] == pytest.approx({"1": 2.5, "3": 7.5}, abs=0.5)
    assert gains(found) == [0, 0, 0]


@pytest.mark.parametrize(
    "change", ["sting: 9d4", "before blow(who):\n        add 20 to force"], ids=["entry", "hook"]
)
def test_an_amended_member_is_ranked_among_the_others(weigh, change):
    members = weigh(f"amend trick jab:\n    {change}\n")["members"]
    assert list(members) == ["jab"]
    assert (members["jab"]["rank"], list(members["jab"]["peers"])) == (
        1,
        ["hook", "uppercut", "haymaker"],
    )


def test_only_ranks_what_is_named_even_if_it_is_the_bases(weigh, run):
    found = weigh("trick mine\n", "--only", "Uppercut", "porter")
    assert (list(found["members"]), found["levels"]) == (["uppercut", "porter"], {})
    assert found["members"]["uppercut"]["rank"] == 2 / 3
    assert "did you mean `hook`?" in run("", "--only", "hok").err


def test_a_new_monster_is_graded_by_how_it_fights_and_not_by_its_label(run, cli, write):
    write({
        "lair/ruleset.yaml": "name: lair\nrules: [lair.house]\n",
        "lair/lair.house": 'extends "../tavern"\n',
        "lair/presets/new.yaml": """
            Big Liar: {size: 4, belt: white, fame: 1}
            waif: {size: 1, max_grit: 3}
            titan: {size: 40}
            friend: {regular: yes}
        """,
    })  # fmt: skip
    members = json.loads(cli("balance", "lair", "--sample", 60, "--format", "json").out)["members"]
    assert {name: (each["fights_at"], each["rank"]) for name, each in members.items()} == {
        "Big Liar": ("brown", 1), "waif": ("white", 0), "titan": ("black", 1),
    }  # fmt: skip
    assert cli("balance", "lair", "--sample", 60).out.startswith(
        "Big Liar fights at belt brown, not white."
    )
    loose = "--presets", "lair/presets/new.yaml", "--format", "json"
    assert json.loads(run("", *loose).out)["members"] == members
    assert "nowhere.yaml" in run("", "--presets", "nowhere.yaml").err


@pytest.mark.parametrize(
    ("block", "is_played"),
    [
        ("trick mine:\n    before blow(who):\n        add 9 to force\n", False),
        (
            "trick mine:\n    held when who.regular\n    before blow:\n        add 9 to force\n",
            True,
        ),
        (
            "trick mine:\n    rule more before blow when who.regular:\n        add 9 to force\n",
            True,
        ),
        ("trick knack:\n    rank: 3\n    sting: 9\n", True),
    ],
    ids=["held by none", "held by a test", "with a rule inside", "held by default"],
)
def test_days_are_left_unplayed_only_if_no_party_can_have_any_of_it(weigh, block, is_played):
    game = Path("tavern/tavern.house")
    gained = "list of trick = [t for t in every trick where regular and t.rank is 3]"
    game.write_text(game.read_text("utf-8").replace("list of trick = []", gained), "utf-8")
    found = weigh(block)
    assert (found["gain"] > 0, found["levels"]["1"]["days"] > 0) == (is_played, is_played)


def test_a_later_manifest_replaces_only_the_keys_that_it_gives(run, cli, write):
    write({
        "short/ruleset.yaml": "name: short\nrules: [short.house]\nbalance: {budgets: [1, 1]}\n",
        "short/short.house": 'extends "../tavern"\ntrack noise: number = 0\n',
    })  # fmt: skip
    found = json.loads(cli("balance", "short", "--format", "json").out)
    assert list(found["levels"]) == ["1", "2"]
    assert found["levels"]["2"]["fights"] > 2 * found["levels"]["1"]["fights"]


def test_settings_fields_and_addons_reach_both_sides_where_they_can(weigh):
    rules = "setting on: flag = no\namend entity brawler:\n    keen: flag = no\n"
    rules += harder("who.keen or (on and who.regular)")
    assert weigh(rules)["gain"] == 0
    assert weigh(rules, "--set", "on=yes")["gain"] > 0
    assert weigh(rules, "--set", "party.keen=yes")["gain"] > 0
    assert weigh(rules, "--set", "foes.keen=yes")["gain"] < 0
    more = harder("who.regular").replace("harder", "more")
    Path("more.house").write_text(EXTENDS + more, encoding="utf-8")
    plain, helped = weigh(rules), weigh(rules, "--with", "more.house", "--set", "bell=20")
    assert helped["gain"] == 0 and helped["levels"]["1"]["fights"] > plain["levels"]["1"]["fights"]


def test_several_bases_are_played_together_unless_they_conflict(weigh):
    for name in "one", "two":
        text = f'{EXTENDS}replace rule catch_breath on breather:\n    say "{name}"\n'
        Path(f"{name}.house").write_text(text, encoding="utf-8")
    Path("more.house").write_text(EXTENDS + harder("who.regular"), encoding="utf-8")
    together = weigh('extends "one.house", "more.house"\n')
    assert (together["base"], together["gain"]) == ("one with more", 0)
    assert weigh('extends "one.house", "two.house"\nremove rule catch_breath\n')["base"] == "one"


def test_the_seed_alone_decides_the_figures(weigh):
    rule = harder("who.regular")
    assert weigh(rule) == weigh(rule, "--seed", 0)
    assert gains(weigh(rule)) != gains(weigh(rule, "--seed", 1))


def test_a_slip_in_a_rule_gives_its_line_and_no_figures(run):
    result = run("rule slip before blow:\n    add 1 / target.fame to force\n")
    assert (result.status, result.out) == (1, "")
    assert "under `mine` at level 1" in result.err and "mine.house:3" in result.err


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("docker, bouncer", "docker, bouncr", "did you mean `bouncer`?"),
        ("lost: thrown_out", "lost: throw_out", "did you mean `thrown_out`?"),
        ("  lost: thrown_out\n", "", "`balance` needs `lost`"),
        ("2, breather, 1", "2, brether, 1", "did you mean `breather`?"),
        ("2, breather, 1", "breather", "this day has no fight"),
        ("price: fame", "price: size_", "has no `size_`"),
        ("whole_fight: brawl\n", "", "no event is known to play a whole fight"),
        ("kind: trick", "kind: trik", "did you mean `trick`?"),
        ("{2 * level}", "{2 * levl}", "did you mean `level`?"),
        ("{2 * level}", "{2 / (level - 1)}", "division by zero"),
        ("{max_grit: 9999}", "{max_grt: 9999}", "did you mean `max_grit`?"),
        ("{bell: 3}", "{bel: 3}", "did you mean `bell`?"),
        ("budgets: [1, 2, 4]", "budgets: [1, 0]", "1"),
    ],
)
def test_a_mistake_in_the_standards_is_shown_at_its_line(run, old, new, said):
    in_manifest(old, new)
    result = run("trick mine\n")
    assert result.status in (1, 2) and result.out == ""
    assert said in result.err and "tavern/ruleset.yaml:" in result.err


def test_a_request_that_cannot_be_met_says_why(run, cli):
    assert "has no standard parties and encounters" in cli("balance", "wild-die").err
    assert "write `party.size` or `foes.size`" in run("", "--set", "ann.size=2").err
    assert "did you mean `size`?" in run("", "--set", "party.sise=2").err
