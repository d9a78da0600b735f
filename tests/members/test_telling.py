"""Members in `show`, `--why`, coverage, the handout and the formatter."""

from types import SimpleNamespace

import pytest

import houserule
from houserule.cli.options import link_rules
from houserule.diagnostics import Source
from houserule.syntax.formatter import format_source
from houserule.syntax.tokens import classify

HOMEBREW = """
    setting volume: number = 3
    amend kind feature:
        ## For authors: a hint.
        worth: number = 0
        loud: flag = no
    ## Shout, and gain {volume} hit points.
    feature "War Cry":
        takes: bonus_action
        uses: who.level
        cost: volume
        ac_bonus: max(1, who.level / 4)
        loud: yes
        worth: 9
        event cry for use
        on use:
            add volume to who.hp
        ## It echoes while you are hurt.
        on tick when who.hp < 10:
            say "Echo."
        on attack.damage(attacker: who) when raging in who.effects:
            if amount > 5:
                add 1 to amount
    ## A rage is rarer.
    amend feature rage:
        uses: 1
    replace effect raging:
        ac_bonus: -volume
    remove spell shield
"""


def lines(text):
    return [" ".join(line.split()) for line in text.splitlines()]


def section(out, heading):
    [found] = [each for each in out.split("\n\n") if each.startswith(heading)]
    return lines(found)[1:]


@pytest.fixture
def on(cli, variant, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def on(command, *words, text=HOMEBREW):
        result = cli(command, variant(text).name, *words)
        return result.out + result.err

    return on


def test_show_lists_members_by_kind_and_hooks_under_their_steps(on):
    out = on("show")
    assert section(out, "Members of feature") == [
        "rage library.house:45, amended at top.house:26",
        "war_cry top.house:9",
    ]
    assert section(out, "Members of spell") == ["fire_bolt"]
    assert section(out, "Members of mark") == ["dazed, prone"]
    assert section(out, "event attack") == [
        "on step attack.damage library.house:41",
        "feature war_cry top.house:22",
        "on land library.house:42",
    ]
    assert section(out, "event cry") == []
    assert section(out, "Modifiers") == ["modifier worn library.house:31"]


def test_show_leaves_out_private_and_shadowed_names(on):
    out = on("show", text="define rage_bonus = 1\nprivate define mine = 1\n")
    assert section(out, "Defines") == ["define rage_bonus top.house:2", "define mine top.house:3"]
    assert "@" not in out
    assert "neither use nor replace it" in on("show", "secret")


@pytest.mark.parametrize("name", ["rage", "raging", "war cry", "Fire Bolt", "prone"])
def test_a_member_that_is_shown_can_be_copied_into_a_variant(on, write, name):
    [copy] = [e for e in on("show", name).split("# From ") if "\nevent " not in e and e]
    write({"copy.house": 'extends "top"\n' + ("# " if "house:" in copy else "") + copy})
    was, now = houserule.load("top.house"), houserule.load("copy.house")
    assert now.warnings == ()
    fights = []
    for game in was.start(1), now.start(1):
        game.send({"event": "enter", "id": "a", "features": ["rage", "war cry"]})
        fights.append([game.send({"event": e, "who": "a"}).lines for e in ("rage", "cry")])
    assert fights[0] == fights[1]


def test_a_plain_row_is_shown_as_a_block(on):
    assert on("show", "fire bolt") == 'amend spell "Fire Bolt":\n    level: 0\n'


def test_a_kind_is_shown_with_all_its_entries(on):
    assert lines(on("show", "mark"))[2:] == [
        "kind mark(who: hero) in who.marks:",
        "heavy: flag = no",
    ]
    assert lines(on("show", "feature"))[-2:] == ["worth: number = 0", "loud: flag = no"]


def test_every_name_can_be_shown(on, variant):
    linked, _ = link_rules(SimpleNamespace(rules=variant(HOMEBREW), addons=[], settings=[]))
    for _, name in linked.entries:
        if " " not in name:
            assert "error" not in (out := on("show", name)) and "relayed" not in out


SCENE = """
    cast:
      ann: {features: [war cry]}
      bob: {hp: 5}
    events:
      - {event: tick}
      - {event: attack, attacker: bob, target: bob}
      - {event: attack, attacker: ann, target: bob}
      - {event: cry, who: ann}
"""


def test_why_points_into_the_block_and_is_silent_about_what_nobody_holds(on, write):
    write({"scene.yaml": SCENE})
    assert [
        line for line in lines(on("run", "scene.yaml", "--why")) if line[:1] in "✓✗" and line
    ] == [
        "✗ feature war_cry on tick needs `who.hp < 10`, but who.hp is 10 (top.house:20)",
        "✓ fired: land",
        "✓ fired: land",
        "✗ feature war_cry on attack.damage needs `raging in who.effects`, but who.effects is empty"
        " (top.house:22)",
        "✓ fired: feature war_cry on use",
    ]


def test_coverage_counts_a_hook_only_when_it_has_run_for_a_holder(cli, on, write):
    on("check")
    write({"scene.yaml": "rules: top.house\n" + SCENE.replace("\n    ", "\n")})
    out = lines(cli("test", "top.house", "--coverage").out)
    assert [line for line in out if line.startswith("not reached")] == [
        "not reached: rule `on tick` of war_cry (top.house:20)",
        "not reached: rule `on attack.damage` of war_cry (top.house:22)",
        "not reached: branch `if amount > 5` of `on attack.damage` of war_cry (top.house:23)",
    ]


def test_a_handout_has_each_member_as_a_rules_page_would(on):
    assert on("export", "--changes", "--set", "volume=4").split("\n\n")[2:] == [
        "## Features",
        "### Rage",
        "*Changed · Uses: 1*",
        "A rage is rarer.",
        "### War Cry",
        "*Takes: bonus action · Uses: your level · Cost: 4 · AC bonus: varies · Loud*",
        "Shout, and gain 4 hit points.",
        "- It echoes while you are hurt.",
        "## Effects",
        "### Raging",
        "*Changed · AC bonus: -4*",
        "## No longer in play",
        "- **Shield**: This spell is gone.\n",
    ]


def test_a_section_can_name_a_member(on):
    out = on("export", "--changes", text=HOMEBREW + '    section noise "Noise": war_cry, shield\n')
    assert out.index("## Noise") < out.index("War Cry") < out.index("Shield") < out.index("## Feat")


def test_the_reference_has_members_with_what_is_for_authors(on):
    out = on("export", "--reference")
    assert "Loud · Worth: 9*" in out
    assert "feature war" not in out.lower() and "secret" not in out.lower()


def test_a_member_with_rules_and_no_description_is_a_gap(on):
    text = "feature plain:\n    cost: 1\nfeature odd:\n    on use:\n        stop\n"
    out = on("check", "--handout", text=text)
    assert [line for line in lines(out) if "explain" in line] == [
        "warning: the handout does not explain the feature `odd`"
    ]


def test_a_block_is_laid_out_as_other_declarations_are():
    untidy = (
        "kind  a or b ( who:hero )in who.xs ,who.ys :\n\tuses ( who ):number=1 from  most\n"
        'amend  a "B c" :\n  uses:x.uses (who)+-1\n  held  when(yes)\n  # Why.\n  b  inner :\n'
        "     on hit . late ( target:who )when yes :skip  to the (n)th hit  for hero . xs\n"
    )
    assert format_source(Source("", untidy)) == (
        "kind a or b(who: hero) in who.xs, who.ys:\n    uses(who): number = 1 from most\n"
        'amend a "B c":\n    uses: x.uses(who) + -1\n    held when (yes)\n    # Why.\n'
        "    b inner:\n"
        "        on hit.late(target: who) when yes: skip to the (n)th hit for hero.xs\n"
    )


def test_an_entrys_value_is_coloured_as_a_value_and_a_fields_type_as_a_type():
    text = "spell zap:  # Loud.\n    takes: action\n    field n: number = 1\n    on use: stop\n"
    assert [
        (span.text, kind) for span, kind in classify(Source("", text)) if span.text.isalpha()
    ] == [
        *[("spell", "keyword"), ("zap", "declaration"), ("takes", "field"), ("action", "name")],
        *[("field", "keyword"), ("n", "declaration"), ("number", "type")],
        *[("on", "keyword"), ("use", "name"), ("stop", "keyword")],
    ]
