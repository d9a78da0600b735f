"""Rules in force, Change this, Fix, completion and hover, each on everything that it applies to."""

from pathlib import Path

import pytest

from houserule import bundled

SAMPLE = (Path(__file__).parent / "sample.house").read_text("utf-8")
FIGHT = {"text": "with: [srd-encounters]\n"}


def draft(text, name="./mine.house"):
    return {"rules": name, "unsaved": {name: text}}


def errors(bench, text, script=None):
    found = bench.call("writing/check", draft=draft(text), script=script)["problems"]
    return [each for each in found if each["severity"] == "error"]


def items(bench, text, script=None):
    found = bench.call("contents/listing", draft=draft(text), script=script)["items"]
    return {f"{each['kind']} {each['name']}": each for each in found}


def once(function):
    results = []

    def remembered(*arguments):
        results[:] = results or [function(*arguments)]
        return results[0]

    return remembered


def change_everything(bench, text, script=None):
    asked = {"draft": draft(text), "script": script}
    listed = bench.call("contents/listing", **asked)["items"]
    keys = [each["key"] for each in listed if each["is_changeable"]]
    added = [bench.call("contents/change", **asked, key=key, file="./mine.house") for key in keys]
    assert [each for each in added if "failed" in each] == []
    # Those that ask for the same `extends` are checked together.
    found = []
    for bases in {tuple(each["extends"]) for each in added}:
        lines = [each["text"] for each in added if tuple(each["extends"]) == bases]
        found += errors(bench, text + "\n".join([*(f"extends {e}" for e in bases), *lines]))
    return len(keys), [f"{each['place']} {each['message']}" for each in found]


def test_change_this_gives_sound_lines_for_every_kind_of_item(bench, tmp_path):
    (tmp_path / "sample.house").write_text(SAMPLE, "utf-8")
    count, mistakes = change_everything(bench, 'extends "sample.house"\n')
    assert (count > 20, mistakes) == (True, [])


@pytest.mark.slow
@pytest.mark.parametrize("name", bundled.rulesets())
def test_change_this_gives_sound_lines_for_every_item_of_a_bundled_ruleset(
    bench, name, monkeypatch
):
    from houserule.web.api import contents

    # The rules are the same at each press, and reading them a thousand times would take minutes.
    for step in "_linked", "check_ruleset":
        monkeypatch.setattr(contents, step, once(getattr(contents, step)))
    script = FIGHT if name in ("giving-quarter", "oh-injury") else None
    count, mistakes = change_everything(bench, f"extends {name}\n", script)
    assert count and not mistakes, "\n".join(mistakes)


def test_a_setting_is_listed_with_the_value_that_the_variant_gives_it(bench, tmp_path):
    (tmp_path / "base.house").write_text("setting dc: number = 10\nenum mood: calm\n")
    found = items(bench, 'extends "base.house"\nset dc to 15\namend enum mood: cross\n')
    assert found["setting dc"]["head"] == "setting dc: number = 15"
    assert found["setting dc"]["where"] == "In base, where it is 10"
    assert found["enum mood"]["head"] == "enum mood: calm, cross"


def test_a_variant_is_shown_nothing_private_and_a_member_with_its_rules(bench, tmp_path):
    (tmp_path / "sample.house").write_text(SAMPLE, "utf-8")
    found = items(bench, text := 'extends "sample.house"\n')
    assert {"knack iron_skin", "kind knack", "step aim", "modifier tough"} <= set(found)
    assert [name for name in found if "luck" in name or "rule knack" in name] == []
    asked = {"draft": draft(text), "script": None, "file": "./mine.house"}
    assert bench.call("contents/change", **asked, key=found["knack iron_skin"]["key"])["text"] == (
        "amend knack iron_skin:\n    cost: 2\n    uses: who.most / 3\n"
        "    replace before hit.aim(target):\n        add 1 to target.dents\n"
        '    # replace after hit(target) when lucky(target):\n    #     say "Clang."\n'
    )


@pytest.mark.slow
def test_a_member_that_began_as_a_row_is_offered_with_its_cells(bench):
    found = items(bench, text := "extends srd-5e\n", FIGHT)["spell fireball"]
    asked = {"draft": draft(text), "script": FIGHT, "file": "./mine.house"}
    added = bench.call("contents/change", **asked, key=found["key"])
    assert (found["head"], added["extends"]) == ("spell fireball", ["srd-encounters"])
    assert ": 8d6\n" in added["text"]


def test_what_is_internal_is_marked_as_inner_workings(bench):
    found = items(bench, SAMPLE)
    inner = {name for name, each in found.items() if each["is_inner"]}
    assert {"event stagger", "field marks", "field by"} <= inner
    assert not {"event hit", "field hp", "knack iron_skin"} & inner


@pytest.mark.parametrize(
    "lines",
    ["rule r after downed:\n    add 1 to target.exhaustion\n", "rule r after fight:\n    stop\n"],
)
def test_a_name_from_an_add_on_in_play_is_fixed_by_extending_it(bench, lines):
    [problem] = errors(bench, f"extends srd-5e\n{lines}", FIGHT)
    assert (problem["extends"], problem["fix"]) == ("srd-encounters", None)
    assert errors(bench, f"extends srd-5e\nextends srd-encounters\n{lines}", FIGHT) == []


def test_another_mistake_keeps_its_own_cure(bench):
    [problem] = errors(bench, "extends srd-5e\nrule r after dies:\n    set killer.hp to 1\n", FIGHT)
    assert problem["extends"] is None


def test_an_own_add_on_is_named_from_the_file_that_needs_it(bench, tmp_path):
    (tmp_path / "luck.house").write_text("track luck: number = 0\n")
    rules = draft("event go\nrule r on go:\n    add 1 to luck\n", "./a/mine.house")
    found = bench.call("writing/check", draft=rules, script={"text": "with: luck.house"})
    assert [each["extends"] for each in found["problems"]] == ['"../luck.house"']


def ask_at(bench, route, before, after):
    asked = {"draft": draft(""), "name": "./mine.house", "before": before, "after": after}
    reply = bench.call(f"assistance/{route}", **asked)
    assert "failed" not in (reply or {}), (before, reply)
    return reply


@pytest.mark.slow
@pytest.mark.parametrize("is_typed", [False, True], ids=["whole", "being typed"])
def test_completion_and_hover_answer_at_every_position(bench, is_typed):
    assert errors(bench, SAMPLE) == []
    offered = described = 0
    for at in range(len(SAMPLE) + 1):
        before, after = SAMPLE[:at], "" if is_typed else SAMPLE[at:]
        offered += bool(ask_at(bench, "complete", before, after)["offers"])
        described += bool(ask_at(bench, "hover", before, after))
    # Half of a declaration has little to describe.
    assert offered > len(SAMPLE) / 2
    assert described > (0 if is_typed else len(SAMPLE) / 10)


def test_a_built_in_event_is_offered_and_described(bench):
    start = "entity soul:\n    hp: number = 1\nrule x after e"
    assert "enter" in [each["text"] for each in ask_at(bench, "complete", start, "")["offers"]]
    said = ask_at(bench, "hover", start, "nter:\n    stop\n")["said"]
    assert said["code"].startswith("event enter")
