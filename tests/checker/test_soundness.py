"""A check that passes over what is known of the bases says just what a full check does."""

import textwrap

import pytest

import houserule
from houserule.checker.checker import check_ruleset
from houserule.limits import DEFAULT_LIMITS
from houserule.linker.files import Files
from houserule.loader.building import read_rules
from houserule.loader.examining import diagnosed

BASE = {
    "base/ruleset.yaml": "name: base\nrules: [base.house]\ntable: {out: is_down(who)}\n",
    "base/presets/heroes.yaml": "monk: {gifts: [calm], nick: Mo}\n",
    "base/base.house": """
        setting share: number = 2
        setting loud: flag = no
        track rounds: number = 0
        enum stance: low, high
        record tool:
            weight: number = heft
        entity hero:
            hp: number = 10
            nick: text = ""
            rival: hero or none
            ally: hero or none
            stance: stance = low
            gifts: list of gift = []
            marks: list of mark = []
        kind mark(who: hero) in who.marks:
            depth: number = 1
        kind gift(who: hero) in who.gifts:
            cost: number = 1
            leaves: mark or none
            tool: tool or none
        mark scar:
            depth: 2
        gift calm:
            leaves: scar
            tool: tool()
            on rest:
                add scar to who.marks until next tick()
        gift fury:
            cost: 3
            after strike(target: who) when loud:
                say "{bonus + 1}"
        table wounds on d2:
            | roll | harm: number |
            | 1    | 1            |
            | 2    | 2            |
        define heft = 1
        define bonus = 2
        define is_down(who: hero) = who.hp <= 0
        define partner(who: hero) = who.ally
        define foe_hp(who: hero) = (partner(who).hp otherwise 0) + bonus
        define which = wounds
        event tick
        event nap
        situation dark = rounds > 3
        rule doze on nap when dark:
            say "Zzz."
        event wake
        event rest:
            who: hero
        event sigh:
            who: hero
        event strike:
            target: hero
            amount: number = 1
        prompt brace(who: hero):
            "Brace?"
            option stand "Stand"
            option duck "Duck"
        rule hurt on strike:
            ask brace(who: target) as choice
            if choice is not duck and target.stance is high:
                subtract amount / share from target.hp
            do rest(who: target)
        rule taunt after strike when target.rival is not none:
            do sigh(who: target)
            say "{target.rival.hp}"
        rule lean after rest when partner(who) is not none:
            set who.rival to none
            say "{partner(who).hp}"
        rule wound after tick:
            roll wound on which plus 1
            say "{natural(wound)}"
        rule echo after sigh:
            do nap() at next wake()
    """,
}

# Each with a few words of what a check says of it.
VARIANTS = {
    'rule r after strike:\n    say "{target.hp}"': "no mistakes",
    'rule r after strike:\n    say "{target.hq}"': "has no `hq`",
    "set loud to yes": "no mistakes",
    "replace define bonus = 3": "no mistakes",
    "replace define bonus = yes": "base.house",
    "replace define partner(who: hero) = 3": "base.house",
    "replace define bonus = sum([foe_hp(h) for h in every hero])": "depends on itself",
    "define n(who: hero) = foe_hp(who) if foe_hp(who) else 0": "but this is a number",
    "rule r on rest when partner(who) is not none:\n    set who.ally to none\n    say partner(who).name": "may be none",  # noqa: E501
    "replace define bonus(n: number) = n": "needs values",
    "replace define is_down(who: hero) = who.hp": "ruleset.yaml",
    "replace define heft = 1 / (share - 2)": "cannot be worked out",
    "replace define heft = rounds": "cannot read `rounds`",
    "replace define heft = calm.cost": "cannot read any gift",
    "replace define partner(who: hero) = who.rival": "may be none",
    "replace define which = [wounds][1]": "`natural` needs",
    "rule r on sigh:\n    set who.rival to none": "may be none",
    "rule r on rest:\n    do strike(target: who)": "can raise itself",
    "rule r on nap:\n    do wake()": "can raise itself",
    "rule r on mark_ends:\n    do tick()": "can raise itself",
    "amend gift fury:\n    cost: 4": "no mistakes",
    "amend gift fury:\n    cost: yes": "needs a number",
    "amend gift fury:\n    cost: 1 / (share - 2)": "cannot be worked out",
    "amend gift fury:\n    kost: 2": "did you mean `cost`",
    "amend mark scar:\n    depth: calm.cost": "cannot read any",
    "amend kind gift:\n    twin: number = fury.cost": "mine.house",
    "gift zeal:\n    leaves: scarr": "did you mean `scar`",
    "gift zeal:\n    leaves: scar": "no mistakes",
    "setting half: number = 6 / (fury.cost - 3)": "cannot be worked out",
    "remove gift calm": "no mistakes",
    "amend entity hero:\n    replace nick: number = 0": "the preset `monk`",
    "remove mark scar": "has been removed",
    "remove situation dark": "base.house",
    "replace situation dark(who: hero) = yes": "needs values",
    "remove rule hurt": "no mistakes",
    "amend prompt brace:\n    remove option duck": "base.house",
    'replace prompt brace(who: hero, why: text):\n    "?"\n    option duck "Duck"': "needs `why`",
    'amend event strike:\n    replace amount: text = ""': "base.house",
    "amend entity hero:\n    luck: number = 0": "no mistakes",
    "amend table wounds:\n    | roll | harm |\n    | 3    | 3    |": "no mistakes",
    "enum stance: odd": "goes on using its own",
}


def diagnostics(check, path):
    files = Files(DEFAULT_LIMITS)
    checked = check(read_rules(files, files.find(path)))
    return checked, [*map(str, checked.diagnostics)]


def in_full(linked):
    return check_ruleset(linked, DEFAULT_LIMITS)


def quickly(linked):
    return diagnosed(linked, with_values=False)


@pytest.mark.parametrize("text", VARIANTS)
def test_check_says_the_same_as_with_nothing_known(text, write, cli, monkeypatch):
    write(BASE)
    # What was learnt from another variant must not excuse this one.
    assert cli("check", write({"other.house": 'extends "base"\n'})).status == 0
    path = write({"mine.house": f'extends "base"\n{text}\n'})
    quick = cli("check", path)
    monkeypatch.setenv("HOUSERULE_CACHE", "")
    assert quick == cli("check", path)
    assert VARIANTS[text] in quick.out + quick.err


def test_only_the_rules_and_rows_that_a_variant_can_break_are_checked_again(write):
    write(BASE)
    text = 'extends "base"\namend gift fury:\n    cost: 4\namend enum stance: wide\n'
    reuse = diagnostics(quickly, write({"mine.house": text}))[0].reuse
    assert set(reuse.rows_passed_over) == {("mark", "scar"), ("gift", "calm")}
    assert len(reuse._values) == 2
    assert set(reuse._carried) == {
        "hurt",
        "echo",
        "doze",
        "gift calm on rest",
        "gift fury after strike",
    }


@pytest.mark.slow
def test_so_it_is_for_variants_of_the_whole_library(write):
    variants = """
        rule rattled after damage:
            do damage(target, amount: 1)

        amend spell fireball:
            level: 2

        remove spell fireball

        amend entity fighter:
            luck: number = 0
        amend condition prone:
            before attack(attacker: who):
                set who.luck to nonesuch

        rule drop after attack:
            set attacker.concentration to none
    """
    for text in textwrap.dedent(variants).split("\n\n"):
        path = write({"mine.house": f"extends srd-encounters\n{text}\n"})
        assert diagnostics(quickly, path)[1] == diagnostics(in_full, path)[1], text
    reuse = diagnostics(quickly, write({"mine.house": "extends srd-encounters\n"}))[0].reuse
    program = houserule.load("srd-encounters").program
    assert len(reuse._carried) > 0.9 * sum(len(each.rules) for each in program.events.values())
    assert len(reuse.rows_passed_over) > 500
