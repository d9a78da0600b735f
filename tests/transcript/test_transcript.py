from pathlib import Path

import pytest

from houserule.loader import load
from houserule.names import labelled
from houserule.runtime.outputs import DurationOutput
from houserule.transcript.transcript import Transcript
from houserule.transcript.wording import Arrows, Wording

BOUT = """
    title: Two rounds
    events:
      - {event: taunt, boxer: bo}
      - {event: punch, boxer: ann, target: bo, rolls: {force: 1}}
      - event: punch
        boxer: ann
        target: bo
        rolls: {force: 6, breath: 2}
        answers: {go_on: {choice: deep_breath, note: "Not yet, MATE."}}
      - {event: punch, boxer: ann, target: bo, rolls: {force: 2}}
      - {event: punch, boxer: ann, target: bo, power: 2, rolls: {force: 2, landing: 3}}
      - {event: punch, boxer: bo, target: ann, refused: cannot fight}
      - {event: bell}
      - {event: override, id: bo, state: fit}
      - {event: leave, id: ann}
"""


def test_a_ruleset_with_few_words_of_its_own_reads_like_play(play):
    assert play(BOUT).out.splitlines() == [
        "Two rounds",
        "",
        "Enter Ann.",
        "Enter de Bo.",
        "de Bo jeers: Slowcoach!",
        "  de Bo is afraid. (secret)",
        "Punch: boxer Ann, target de Bo",
        "  force    1d6 → 1",
        "  Ann misses.",
        "Punch: boxer Ann, target de Bo",
        "  force    1d6 → 6",
        "  de Bo is down to 4 wind, from 10.",
        "  de Bo is winded. Go on?",
        '  › de Bo: Take a deep breath. "Not yet, MATE."',
        "  breath   1d4 → 2, rolled by de Bo",
        "  de Bo is up to 6 wind, from 4.",
        "Punch: boxer Ann, target de Bo",
        "  force    1d6 → 2",
        "  de Bo is down to 4 wind, from 6.",
        "  de Bo is winded. Go on?",
        "  › de Bo: Stay in (by default)",
        "Punch: boxer Ann, target de Bo, power 2",
        "  force    1d6 → 2",
        "  de Bo is down to 0 wind, from 4.",
        "  Floored: de Bo",
        "  de Bo's state is now out cold.",
        "  landing  1d6 → 3 on falls",
        "  de Bo's marks now include place Left EAR, days 3.",
        "Punch: boxer de Bo, target Ann",
        "  Refused: de Bo cannot fight.",
        "Bell",
        "  Bouts are up to 1, from 0.",
        "  de Bo's marks: Left EAR is down to 2 days, from 3.",
        "The game master changes de Bo.",
        "  de Bo's state is now fit.",
        "Exit Ann.",
    ]


@pytest.mark.parametrize("format", ["text", "jsonl"])
def test_the_players_view_leaves_out_what_is_secret(play, format):
    assert "afraid" in play(BOUT, "--format", format).out
    shown = play(BOUT, "--format", format, "--players").out
    assert "jeers" in shown
    assert "afraid" not in shown


def test_why_names_what_fired_and_the_part_of_a_condition_that_failed(play):
    result = play("events: [{event: punch, boxer: ann, target: bo, rolls: {force: 2}}]", "--why")
    lines = result.out.splitlines()
    assert "  ✓ fired: must_be_fit, land, lose_wind" in lines
    assert "  ✗ wild_swing needs `power > 3`, but power is 0  (spar.house:49)" in lines


def test_why_calls_an_empty_list_empty(cli, tmp_path):
    rules, scenario = tmp_path / "bag.house", tmp_path / "bag.yaml"
    rules.write_text(
        'track bag: list of number = []\nevent go\nrule r on go when 1 in bag:\n    say "Hi."\n'
    )
    scenario.write_text("events: [{event: go}]")
    assert "needs `1 in bag`, but bag is empty  (" in cli("run", rules, scenario, "--why").out


def test_two_with_one_name_are_told_apart(play):
    result = play("", cast="cast: {a: {name: Twin}, b: {name: Twin}}\n")
    assert result.out == "Enter Twin.\nEnter Twin (b).\n"


def test_a_name_can_neither_steer_the_terminal_nor_pass_for_a_heading(play):
    result = play("", cast='cast: {a: {name: "\\e[2J[bold]\\nBell"}}\n')
    assert result.out == "Enter \\x1b[2J[bold]\n  Bell.\n"


def test_a_host_can_tell_a_resumed_game_step_by_step():
    rules = load(Path(__file__).parents[1] / "scenarios" / "spar.house")
    game = rules.start(seed=0)
    game.send({"event": "enter", "id": "ann", "name": "Ann"})
    transcript = Transcript(rules)
    transcript.know(game.state)
    step = game.send({"event": "punch", "boxer": "ann", "target": "ann", "rolls": {"force": 5}})
    assert transcript.lines(step.outputs)[-1].text == "  Ann is winded. Go on?"
    told = transcript.lines(game.answer("leave").outputs)
    assert [line.text for line in told] == ["  › Ann: Leave", "  Ann's state is now gone."]


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ([], ["a"], ["X's bag now includes a."]),
        (
            ["a", "a", "b"],
            ["a", "c"],
            [
                "X's bag still includes a.",
                "X's bag no longer includes b.",
                "X's bag now includes c.",
            ],
        ),
        (["a"], ["a", "a"], ["X's bag now includes a twice."]),
        (["a"] * 4, ["a"] * 3, ["X's bag still includes a 3 times."]),
        (["a", "b"], ["b", "a"], ["X's bag is now b, a."]),
        ([2, 1], [1, 1], ["X's bag is now 1, 1."]),
        (None, 0, ["X's bag is now 0."]),
        (3, None, ["X now has no bag."]),
        ({"a": 1, "b": 2}, {"a": 1, "b": 3}, ["X's bag: b now 3, from 2."]),
        ({"name": "axe", "b": 2}, {"name": "Saw", "b": 3}, ["X's bag is now Saw."]),
        ([], [{"days": 0, "open": True, "deep": False}], ["X's bag now includes days 0, open."]),
        (
            [{"name": "cut", "size": 1, "days": 1}, {"name": "cut", "size": 5, "days": 9}],
            [{"name": "cut", "size": 5, "days": 8}],
            ["X's bag no longer includes cut.", "X's bag: cut is down to 8 days, from 9."],
        ),
    ],
)
def test_a_change_is_put_into_words(old, new, told):
    assert list(Wording(str).change("X", "bag", old, new, None)) == told


@pytest.mark.parametrize(
    ("until", "told"),
    [
        ("the 19th turn ends for Ann", "ward until the 19th turn ends for Ann"),
        ("the 101st turn ends for Ann", "ward for 10 minutes"),
        ("the 601st turn ends", "ward for 1 hour"),
        ("the 4519th turn ends for Ann", "ward for 7 hours and 31 minutes"),
        ("the 99th bell for Ann", "ward until the 99th bell for Ann"),
        ("the 99th turn ends for Ann or bell", "ward until the 99th turn ends for Ann or bell"),
    ],
)
def test_a_long_duration_is_told_by_the_manifests_clock(until, told):
    timed, clock = DurationOutput(entity="ann", what="ward", until=until), ("turn_ends",)
    assert Wording(str).duration(timed, (clock, (("hour", 600), ("minute", 10)))) == told


def test_a_change_that_the_rules_have_just_said_is_not_told_twice(play):
    with Path("spar.house").open("a") as rules:
        rules.write("event flee:\n    who: boxer\nrule run on flee:\n    roll pace = d4\n")
        rules.write('    set who.state to gone\n    say "{who} is gone."\n')
    result = play("events: [{event: flee, who: ann, rolls: {pace: 2}}]")
    assert result.out.endswith("Flee: Ann\n  pace     1d4 → 2\n  Ann is gone.\n")


KIT = """
    record wound:
        name: text
        days: number
        internal hours: number = days * 24
    entity boxer:
        dazed: flag = no
        wounds: list of wound = [wound(name: "a cut", days: 2)]
    event blow:
        who: boxer
    rule land on blow:
"""


@pytest.mark.parametrize(
    ("statement", "said", "told"),
    [
        ("set who.dazed to yes", "ann is dazed.", None),
        ("set who.dazed to yes", "annie is dazed.", "ann is now dazed."),
        ("set who.dazed to yes", "ann is undazed.", "ann is now dazed."),
        ("set who.wounds to []", "ann is rid of a cut.", None),
        ("set who.wounds to []", "ann is well.", "ann's wounds no longer include a cut."),
        ('add wound(name: "a graze", days: 1) to who.wounds', "ann gets a graze.", None),
        ("set who.wounds[1] to who.wounds[1] with (hours: 40)", "Later.", None),
        ("set who.wounds[1] to who.wounds[1] with (days: 1)", "ann has a cut for 1 day.", None),
        (
            "set who.wounds[1] to who.wounds[1] with (days: 1, hours: 24)",
            "ann has a cut.",
            "ann's wounds: a cut is down to 1 day, from 2.",
        ),
    ],
)
def test_only_what_is_neither_said_nor_internal_gets_a_line(write, statement, said, told):
    rules = load(write({"kit.house": f'{KIT}        say "{said}"\n        {statement}\n'}))
    game, transcript = rules.start(seed=0), Transcript(rules)
    game.send({"event": "enter", "id": "ann"})
    lines = transcript.lines(game.send({"event": "blow", "who": "ann"}).outputs)
    assert [line.text for line in lines] == [said, *([f"  {told}"] if told else [])]


@pytest.mark.parametrize(
    ("field", "old", "new", "told"),
    [
        ("hp", 7, 0, "Goblin 3 is down to 0 hp, from 7."),
        ("kills", 0, 1, "Goblin 3 is up to 1 kill, from 0."),
        ("berries", 2, 1, "Goblin 3 is down to 1 berry, from 2."),
        ("hit_dice", 2, 1, "Goblin 3 is down to 1 hit die, from 2."),
        ("stress", 0, 1, "Goblin 3 is up to 1 stress, from 0."),
        ("beaten", False, True, "Goblin 3 is now beaten."),
        ("can_fly", True, False, "Goblin 3 can no longer fly."),
        ("has_cover", False, True, "Goblin 3 now has cover."),
    ],
)
def test_a_change_is_a_sentence(field, old, new, told):
    assert list(Wording(str).change("Goblin 3", field, old, new, None)) == [told]


def test_a_snapshot_with_arrows_is_compared_in_its_own_words_until_it_is_updated(play, cli):
    Path("bell.yaml").write_text("rules: spar.house\nevents: [{event: bell}]\n")
    snapshot = Path("bell.transcript.txt")
    snapshot.write_text("Bell\n  bouts 0 → 2\n", "utf-8")
    assert "+   bouts 0 → 1" in cli("test", "bell.yaml").out
    snapshot.write_text("Bell\n  bouts 0 → 1\n", "utf-8")
    assert cli("test", "bell.yaml").status == 0
    cli("test", "bell.yaml", "--update")
    assert snapshot.read_text("utf-8") == "Bell\n  Bouts are up to 1, from 0.\n"


@pytest.mark.parametrize(
    ("flag", "told"),
    [
        ("inspiration", "Ann now has inspiration."),
        ("pack_advantage", "Ann now has pack advantage."),
        ("has_resistance", "Ann now has resistance."),
        ("in_position", "Ann is now in position."),
        ("can_advance", "Ann can now advance."),
        ("beaten", "Ann is now beaten."),
    ],
)
def test_a_flag_that_is_a_noun_is_had(flag, told):
    assert list(Wording(str).change("Ann", flag, False, True, None)) == [told]


@pytest.mark.parametrize(
    ("said", "told"),
    [
        ("Fire falls on Ann, Bo, Cy.", "Fire falls on Ann, Bo and Cy."),
        ("Harm comes to Ann, Bo from Cy.", "Harm comes to Ann and Bo from Cy."),
        ("Ann, Bo and the mule flee.", "Ann, Bo and the mule flee."),
        ("It hits Ann, Bob.", "It hits Ann, Bob."),
    ],
)
def test_a_list_of_an_events_entities_has_and_except_in_old_snapshots(said, told):
    groups = [("Ann", "Bo"), ("Ann", "Bo", "Cy")]
    assert Wording(str).sentence(said, groups) == told
    assert Arrows(str).sentence(said, groups) == said


def test_a_label_spells_initials_in_capitals():
    names = "ac", "max_hp", "dc_in_use", "ki", "to_hit"
    assert list(map(labelled, names)) == ["AC", "Max HP", "DC in use", "Ki", "To hit"]
