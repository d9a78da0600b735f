"""The bundled scenarios notice any small change to the bundled rules that alters play.

One mutant in sixteen is tried. With HOUSERULE_LONG_TESTS=1 every one is, and `-s` shows the tally.
`equivalent.yaml` lists those that alter nothing.
"""

import os
import re
import zlib

import pytest
from fates import FOLDERS, complaints, equivalent_in, killers
from mutants import mutants_of

import houserule
from houserule.scenarios.opening import open_scenario
from houserule.scenarios.testing import trial

LONG = bool(os.environ.get("HOUSERULE_LONG_TESTS"))
# The rulesets whose mutants have all been gone through.
WHOLE = """
    srd-5e giving-quarter oh-injury quarter-and-injury
    degrees-of-success dying-value exhausting-falls faction-standing feats-and-curses group-morale
    harm-slots maximum-criticals minions quick-potions secret-death-saves soak-or-suffer
    strength-and-scars swapped-tables wild-die
""".split()  # noqa: SIM905
# Of `srd-encounters`, these files of its core have been, and these blocks.
CORE = """
    actions casting characters checks conditions creatures effects flight healing kinds
    lasting-spells outcomes powers questions rests saves shapes steps table targets turns uses
""".split()  # noqa: SIM905
BLOCKS = """
    shield hunters_mark bless counterspell haste hold_person magic_missile sanctuary sleep
    spiritual_weapon
    rage sneak_attack action_surge aura_of_protection divine_smite evasion lay_on_hands
    relentless_endurance second_wind stunning_strike uncanny_dodge
    cloak_of_displacement potion_of_healing sun_blade wand_of_fireballs wand_of_magic_missiles
    swallowed legendary_resistance pack_tactics parry regeneration
""".split()  # noqa: SIM905
# But for what of a block belongs with the tactics.
TACTICAL = re.compile(
    "benefit|aimed_at|has_tactics|typical_healing|adds_.*|worth(_.*)?|sleepers_in|thirds_for"
    "|opens_turn|closes_turn|choose_action|choose_target|raises_the_fallen"
)


def is_gone_through(name, mutant):
    file = mutant.file.relative_to(FOLDERS[name]).with_suffix("").as_posix()
    is_core = file == "conditions" or file.removeprefix("core/") in CORE
    is_in_block = mutant.declaration in BLOCKS and not TACTICAL.fullmatch(mutant.part)
    return name in WHOLE or is_core or is_in_block


def is_sampled(mutant):
    """By its name alone, so that no edit to anything else brings it in or takes it out."""
    return zlib.crc32(mutant.name.encode()) % 16 == 0


@pytest.mark.slow
@pytest.mark.parametrize("name", [*WHOLE, "srd-encounters"])
def test_only_a_change_that_alters_nothing_goes_unnoticed(name):
    mutants = [each for each in mutants_of(FOLDERS[name]) if is_gone_through(name, each)]
    equivalent = equivalent_in(name)
    assert equivalent - {each.name for each in mutants} == set(), "take these off the list"
    assert name in WHOLE or set(BLOCKS) <= {each.declaration for each in mutants}
    if not LONG:
        # A survivor costs every scenario, and a ruleset for each of their add-ons.
        mutants = [each for each in mutants if is_sampled(each) and each.name not in equivalent]
    assert complaints(name, mutants) == []


RULES = """
table fate on d6:
    | roll | gain: number |
    |------|--------------|
    | 1-2  | 1            |
    | 3-4  | 2            |
    | 5-6  | 3            |

setting most: number = 4

entity pot:
    size: number = 1
    lid: number or none = none
    open: flag = yes

event pour:
    pot: pot

rule fill on pour when pot.open or pot.size in [7]:
    roll luck on fate
    repeat 2 times while pot.size < most:
        add luck.gain to pot.size until next pour(pot)
    if pot.lid is none:
        stop
    for each in every pot where each.size > 0:
        set each.open to each.open
    if pot.size >= pot.lid and not pot.size <= -1:
        say "{count([each for each in every pot where each.size > 1])} of them are full."
"""
SCENARIO = """
cast: {a: {}, b: {lid: 4}, c: {open: no}}
events:
  - {event: pour, pot: a, rolls: {luck: 2}}
  - {event: pour, pot: b, rolls: {luck: 5}, expect: b.size is 4}
  - {event: pour, pot: c}
"""


def test_a_switch_does_what_the_edit_does(write, tmp_path):
    """Each mutant is also written out, and compiled like any other ruleset."""
    write({"ruleset.yaml": "name: pots\nrules: [pots.house]\n", "pots.house": RULES})
    scenario = write({"tests/pouring.yaml": SCENARIO})
    snapshot = trial(open_scenario(scenario)).transcript
    write({"tests/pouring.transcript.txt": snapshot})
    killed = killers([tmp_path], list(mutants_of(tmp_path)))

    def is_noticed(mutant):
        text = mutant.node.span.source.text
        for span, new in reversed(mutant.edits):
            text = text[: span.start] + new + text[span.end :]
        mutant.file.write_text(text, encoding="utf-8")
        try:
            played = trial(open_scenario(scenario))
        except houserule.Error:
            return True
        return bool(played.failures) or played.transcript != snapshot

    assert {m.name: bool(killed[m]) for m in killed} == {m.name: is_noticed(m) for m in killed}
    kinds = {"flip", "constant", "always", "drop", "cell", "border"}
    assert {each.kind for each in killed if killed[each]} == kinds
    assert {each.kind for each in killed if not killed[each]} == kinds
