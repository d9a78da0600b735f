import re

import pytest

BASE = """## Tavern fights.

## How many times you may rally.
setting rallies: number = 1
## Stools count as weapons.
setting stools: flag = yes
setting bouncer: flag = no
setting fine: number = 5

entity brawler:
    ## What is left of their nerve.
    grit: number

event swing:
    target: brawler

blow stool_swing on swing:
    require stools else "There are no stools."
    require target.grit > 0 else "Not against {target}."

## Every swing costs `max_grit`.
## For authors: keep this rule first.
rule bruise on swing:
    subtract rallies + fine from target.grit
    ask flee(target)
    if bouncer:
        ask bribe(target)

## You are thrown out.
rule eject after swing when target.grit < 0 and bouncer:
    roll landing on landings

## The landlord fines you {fine} coins{if bouncer}, and so does the bouncer{else} himself{end}.
rule tally after swing:
    say "Noted."

prompt flee(target: brawler) to target:
    "Does {target} run?"
    default option stay "Stand firm"
    ## Out by the back door.
    option run_off "Leg it"
    option shield "Raise a stool" when stools

prompt bribe(target: brawler):
    "Pay the bouncer?"
    default option pay "Pay"

table landings on d2:
    | roll | place  |
    | 1-2  | Gutter |
"""
SECTION = '## Know when to go.\nsection going "Running away": flee, tally\n'


@pytest.fixture
def on(cli, tmp_path):
    (tmp_path / "base.house").write_text(BASE + SECTION)

    def run(command, text, *flags):
        (tmp_path / "rules.house").write_text(text, encoding="utf-8")
        result = cli(command, tmp_path / "rules.house", *flags)
        return result.out + result.err

    return run


def test_a_player_reads_the_rule_and_then_when_things_happen_and_the_choices(on):
    assert on("export", BASE) == (
        "# rules\n\nTavern fights.\n\n"
        "## What happens, and when\n\n"
        "- Every swing costs max grit.\n"
        "- The landlord fines you 5 coins himself.\n"
        "- **Rallies (1)**: How many times you may rally.\n"
        "- Stools count as weapons.\n\n"
        "## Choices\n\n"
        "- **Stool swing**: Not against the target.\n\n"
        "### Flee\n\nDoes the target run?\n\n"
        "- **Stand firm**\n- **Leg it**: Out by the back door.\n- **Raise a stool**\n"
    )


def test_all_that_a_setting_switches_off_goes_and_comes_with_it(on):
    behind_the_bouncer = ["thrown out", "Pay the bouncer?", "Gutter", "so does the bouncer"]
    page = on("export", BASE, "--set", "bouncer=yes", "--set", "stools=no", "--set", "fine=9")
    assert [each for each in behind_the_bouncer if each not in page] == []
    assert "fines you 9 coins" in page
    assert "stool" not in page.lower()
    assert "thrown out" in on("export", BASE, "--reference")


def test_notes_for_authors_are_only_in_the_reference(on):
    assert "keep this rule first" in on("export", BASE, "--reference")
    assert "keep this rule first" not in on("export", BASE)


def test_a_section_tells_of_what_it_names_in_that_order_and_once(on):
    page = on("export", BASE + SECTION)
    assert "## Running away\n\nKnow when to go.\n\nDoes the target run?\n" in page
    assert page.index("Leg it") < page.index("landlord") < page.index("Every swing")
    assert page.count("Leg it") == 1


def test_a_variant_takes_the_text_away_with_the_rule_and_can_replace_a_section(on):
    page = on("export", 'extends "base.house"\nremove rule tally\n')
    assert "Know when to go." in page
    assert "landlord" not in page
    page = on("export", 'extends "base.house"\nreplace section going "Flight": flee\n')
    assert "## Flight" in page
    assert "Know when to go." not in page


def test_changes_tell_what_a_changed_setting_does_and_what_is_gone(on):
    variant = 'extends "base.house"\nset fine to 7\nset stools to no\nremove rule bruise\n'
    page = on("export", variant, "--changes")
    assert "fines you 7 coins" in page
    assert "**No longer so**: Stools count as weapons." in page
    assert "**No longer so**: Every swing costs" in page
    assert "Leg it" not in page


@pytest.mark.parametrize("text", ["{target}", "{2d6}", "{else} {end}", "{if late} a", "{ }", "a {"])
def test_braces_that_name_no_setting_are_the_authors_own_text(on, text):
    assert text in on("export", f"## So {text} it is.\n\n", "--format", "html")


def test_a_section_that_names_nothing_known_is_a_mistake(on):
    assert "did you mean `flee`?" in on("check", BASE + 'section s "S": fle\n')
    assert "title is plain words" in on("check", BASE + 'section s "Pay {fine}"\n')


def test_section_is_still_a_name_for_anything_else(on):
    text = "entity a:\n    section: number\nevent section:\n    section: a\n"
    text += "rule section on section:\n    set section.section to 1\n"
    assert "no mistakes" in on("check", text)


def test_check_lists_what_the_handout_leaves_unexplained(on):
    text = BASE.replace("{fine} coins", "{fien} coins").replace("`max_grit`", "max_grit")
    text = text.replace("## Tavern fights.\n", "") + 'rule wink after swing:\n    say "Hi."\n'
    assert "no mistakes" in on("check", text)
    assert re.findall(r"warning: (.*)", on("check", text, "--handout")) == [
        "the handout has no opening",
        "the handout does not explain the setting `fine`",
        "the handout does not explain the blow `stool_swing`",
        "a player would not know `max_grit`",
        "`{fien}` would be printed as it is",
        "the handout does not explain the prompt `flee`",
        "the handout does not explain the rule `wink`",
    ]


@pytest.mark.parametrize("name", ["srd-5e", "giving-quarter", "oh-injury", "quarter-and-injury"])
def test_the_bundled_handouts_leave_nothing_unexplained_and_show_no_code(cli, name):
    assert cli("check", name, "--handout").out == f"{name}: no mistakes\n"
    page = cli("export", name).out
    assert re.findall(r"\w_\w|[`‹{]|For authors|^-\s*$", page, re.MULTILINE) == []


@pytest.mark.parametrize(
    ("name", "setting"),
    [("giving-quarter", each) for each in ("heroes_use_tables=yes", "merciful_criticals=no")]
    + [("giving-quarter", f"{each}=no") for each in ("punches_deal_d4", "undead_are_destroyed")]
    + [("giving-quarter", each) for each in ("massive_damage_kills=yes", "lasting_injuries=no")]
    + [("oh-injury", f"{each}=yes") for each in ("decliner_can_reopen", "hurt_after_declined_kill")]
    + [("oh-injury", each) for each in ("hurt_again=no", "opening_for_anyone=no", "morale_dc=14")],
)
def test_each_setting_of_the_house_rules_changes_the_handout(cli, name, setting):
    assert cli("export", name, "--set", setting).out != cli("export", name).out


def test_without_lasting_injuries_no_healing_is_owed(cli):
    page = cli("export", "giving-quarter", "--set", "lasting_injuries=no").out
    assert re.findall("healing|days", page, re.IGNORECASE) == []


def test_familiar_rules_are_left_out_of_a_variants_handout(cli):
    assert "natural 20" in cli("export", "srd-5e").out
    assert "natural 20" not in cli("export", "oh-injury").out
