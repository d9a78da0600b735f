"""On small rules that between them use the whole language, the odds are those of real play."""

from textwrap import dedent

import pytest
from engines import assert_engines_agree

from houserule import chances
from houserule.odds.asking import ask
from houserule.scenarios.opening import scenario_under

UNITS = """
entity unit:
    hp: number = 4
    mark: number = 0
    foe: unit or none = none
track score: number = 0
event go:
    who: unit
"""
CAST = "cast: {ann: {}, bob: {hp: 3}}\n"
TWICE = "events: [{event: go, who: ann}, {event: go, who: bob}]"
ASKED = ["ann.hp", "bob.hp", "score"]

# Each is rules to follow UNITS, a scenario to follow CAST, and what to count.
CASES = {
    "an event that is attempted in one place and simply done in another": (
        """
        internal event rise:
            who: unit
        internal event all_rise
        rule pay on rise:
            add who.hp to score
            require who.hp > 2 else "Too weak."
        rule everyone on all_rise:
            for each in every unit where each.hp > 2:
                do rise(who: each)
        rule fall on go:
            roll n = d2
            subtract n from who.hp
            do rise(who) if able
            do all_rise
        """,
        TWICE,
        ["rise"],
    ),
    "stop and cancel": (
        """
        rule first before go:
            roll a = d3
            if a is 1:
                stop
            add 1 to score
            if a is 2:
                cancel
        rule second on go:
            roll b = d2
            subtract b from who.hp
        rule third after go when who.hp < 3:
            add 10 to score
        """,
        TWICE,
        ["go"],
    ),
    "a stop that only a flavour roll decides": (
        """
        rule chatter on go:
            roll mood = d2
            let is_quiet = mood is 1
            if is_quiet:
                say "..."
                stop
            add 1 to score
            roll aside = d2
            if aside is 1:
                stop
            say "Nothing that matters comes after this."
        """,
        TWICE,
        [],
    ),
    "loops with rolls, stops and conditions": (
        """
        rule sweep on go:
            for other in every unit where other.hp > 2:
                repeat 2 times while other.hp > 1:
                    add 1 to score
                    roll cut = d2
                    subtract cut from other.hp
                    if other.hp is 0:
                        stop
            add 100 to score
        rule plain after go:
            roll n = d2
            for step in [1, 2, 3]:
                if step > n:
                    cancel
                add step to who.hp
        """,
        TWICE,
        [],
    ),
    "a refusal undoes its event and its counts": (
        """
        internal event poke:
            who: unit
        rule spend on go:
            add 1 to score
            do poke(who)
            do poke(who)
        rule sting on poke:
            roll sting = d3
            subtract sting from who.hp
            require who.hp >= 0 else "{who} cannot bear it."
        """,
        TWICE,
        ["go", "poke"],
    ),
    "thresholds, with unless and when": (
        """
        threshold out on go: who.hp falls to 0
        threshold hurt on go: who.hp falls to 2 unless out when who.name is not "bob" or score > 0
        threshold rich on go: score rises to 1
        rule harm on go:
            roll harm = d4
            subtract harm from who.hp
            add harm / 4 to score
        rule rally on hurt:
            roll back = d2
            add back to who.hp
        rule reward on rich:
            add 5 to score
        """,
        "events: [{repeat: [{event: go, who: ann}], times: 2}, {event: go, who: bob}]",
        ["hurt", "rich"],
    ),
    "a crossing inside a nested run of its own event": (
        """
        threshold low on go: who.hp falls to 2
        rule chain on go:
            subtract 1 from who.hp
            roll again = d2
            if again is 2 and who.hp > 0:
                do go(who)
        rule tally on low:
            add 1 to score
        """,
        TWICE,
        ["go", "low"],
    ),
    "blows, defaults, `this` and `as`": (
        """
        event swing:
            who: unit
            force: dice = 1d2 + who.hp / 4
            dealt: number = 0
        internal event land:
            swing: swing
            bonus: number = swing.dealt * 2
        default blow light on swing
        blow heavy on swing:
            require who.hp > 3 else "Too weak."
            set force to more_dice(force, 2)
        rule connect on swing:
            roll dealt_now = force by who
            set dealt to dealt_now
            do land(swing: this) as landed
            add landed.bonus to score
        rule glance on land when swing.blow is heavy:
            roll slip = d2
            subtract slip from bonus
        """,
        """
        events:
          - {event: swing, who: ann, blow: heavy}
          - {event: swing, who: bob, blow: heavy}
          - {event: swing, who: bob}
        """,
        ["swing", "land"],
    ),
    "tables, records and lists": (
        """
        record scar:
            place: text
            days: number
            ache: number = days * 2
        amend entity unit:
            scars: list of scar = []
        table light of scar on d3:
            | roll | place | days |
            | 1    | arm   | 1    |
            | 2    | leg   | 1    |
            | 3    | arm   | 2    |
        table grave of scar on 2d2:
            | roll | place | days |
            | 2-3  | head  | 5    |
            | 4    | arm   | 2    |
        table fees by number:
            | days | fee: number |
            | 1-2  | 1           |
            | 3+   | 7           |
        rule wound on go:
            roll found on (light if who.hp > 3 else grave) plus who.mark
            add found to who.scars
            add 1 to who.mark
            roll longer = d2
            add scar(place: "rib", days: longer) to who.scars
            set who.scars[1] to who.scars[1] with (days: who.scars[1].days + longer)
            remove scar(place: "rib", days: 2) from who.scars
            add fees[found.days].fee + sum([each.ache for each in who.scars]) to score
        """,
        TWICE,
        [],
    ),
    "each die, in order and not": (
        """
        rule pool on go:
            roll faces = each 3d2
            add count([f for f in faces where f is 2]) + max(faces) to score
            roll pair = each 2d2
            subtract pair[1] * 2 - pair[2] from who.hp
            roll best = 2d3kh1
            add best to who.hp
        """,
        "events: [{event: go, who: ann}]",
        [],
    ),
    "scripted rolls": (
        """
        rule thrice on go:
            repeat 3 times:
                roll step = 1d2 + who.mark
                add step to score
            roll flavour = d2
            roll faces = each 2d2
            subtract faces[1] from who.hp
            roll gift = d2
            set who.mark to gift - 1
        """,
        """
        events:
          - {event: go, who: ann, rolls: {Step: [2, 1], faces: {faces: [2, 1]}, flavour: 1}}
          - {event: go, who: ann, rolls: {step: 1, faces: {faces: [1, 2]}, flavour: 2, gift: 1}}
          - {event: go, who: bob, rolls: {step: [1, 1, 1], flavour: 3}}
        """,
        ["go"],
    ),
    "options: the event's, standing and default": (
        """
        rule offer on go:
            roll harm = d3
            subtract harm from who.hp
            ask react(who) as first
            ask react(who)
            ask rare(who) as other
            if first is rest and other is none:
                add 100 to score
        prompt react(who: unit) to who:
            "Well, {who}?"
            option rest "Rest"
            default option brace "Brace" when who.hp > 1:
                add 1 to score
            option dash "Dash" when who.hp > 0:
                roll far = d2
                add 10 * far to score
                if note is "quick":
                    add 1 to who.hp
        prompt rare(who: unit):
            "Only sometimes."
            option yes_please "Yes" when who.hp is 2
        """,
        """
        answers: {react: [{choice: dash, note: quick}]}
        events:
          - {event: go, who: ann}
          - {event: go, who: bob, answers: {react: brace}}
        """,
        ["react", "rare", "go"],
    ),
    "asked values": (
        """
        table gifts on d2:
            | roll | name | worth: number |
            | 1    | cup  | 1             |
            | 2    | ring | 5             |
        rule bargain on go:
            roll most = d3
            ask coins(most) as paid
            add (paid otherwise 50) to score
            ask rival(who)
            ask gift
        prompt coins(most: number):
            "How many?"
            answer n: number from 2 to most = 9
        prompt rival(who: unit):
            "Whom?"
            answer other: unit in [u for u in every unit where u.hp >= score / 2]:
                subtract 1 from other.hp
        prompt gift:
            "Which?"
            answer row: gifts:
                add row.worth to score
        """,
        """
        answers: {coins: 2, rival: bob, gift: ring}
        events: [{event: go, who: ann}, {event: go, who: bob, answers: {coins: 3, gift: cup}}]
        """,
        ["coins", "rival"],
    ),
    "when, times and nested untils": (
        """
        rule harm on go:
            roll harm = d2
            subtract harm - 1 from who.hp
            add 1 to score
        """,
        """
        events:
          - times: 2
            until: bob.hp < 2
            repeat:
              - times: 2
                until: ann.hp < 3
                repeat:
                  - {event: go, who: bob}
                  - {event: go, who: ann, when: bob.hp < 3}
              - {event: go, who: ann}
          - {times: 0, repeat: [{event: go, who: ann}]}
          - {times: 3, repeat: [{event: go, who: ann, when: score is 6}]}
        """,
        ["go"],
    ),
    "enter, leave and override": (
        """
        amend entity unit:
            rank: number = score + count(every unit)
        event pair:
            who: unit
            other: unit
        rule harm on go:
            roll harm = d2
            subtract harm from who.hp
            add sum([u.rank + (u.foe.hp otherwise 0) for u in every unit]) + harm to score
        rule remember on pair:
            set who.foe to other
        """,
        """
        events:
          - {event: go, who: ann}
          - {event: enter, id: cat, hp: 9, when: ann.hp is 2}
          - {event: pair, who: bob, other: cat}
          - times: 2
            repeat:
              - {event: go, who: cat}
              - {event: leave, id: cat}
              - {event: enter, id: cat, hp: 7}
          - {event: override, id: bob, rank: 20, when: cat.hp is 7}
          - {event: go, who: cat}
          - {event: override, score: 0, when: score > 80}
        """,
        ["go", "pair"],
    ),
    "a field chosen from a list that changes": (
        """
        record tool:
            name: text
            power: number
        amend entity unit:
            tools: list of tool = [tool(name: "rock", power: 1)]
        event use:
            who: unit
            owner: unit = who
            tool: tool in owner.tools
            spare: tool or none
        rule find on go:
            roll luck = d3
            if luck > 1:
                add tool(name: "big axe", power: luck) to who.tools
        rule work on use:
            add tool.power + (spare.power otherwise 0) to score
        """,
        """
        events:
          - {event: go, who: ann}
          - {event: use, who: ann, tool: Big-Axe}
          - {event: use, who: bob, tool: rock, spare: {name: pin, power: 10}}
          - {event: use, who: nobody, tool: rock, refused: nobody}
        """,
        ["use"],
    ),
    "names that are shown and compared": (
        """
        rule rename on go:
            roll n = d2
            set who.name to "{who} {n}"
        rule look after go:
            if "{every unit}" is "ann 2, bob" or "bob 1" in every unit:
                add 1 to score
            if all([u.hp > 3 for u in every unit where u is not "bob 2"]):
                add 10 to score
        """,
        TWICE,
        [],
    ),
}


@pytest.fixture(params=CASES)
def case(request, fight):
    rules, scenario, count = CASES[request.param]
    return *fight(UNITS + dedent(rules), CAST + dedent(scenario), nested_events=6), count


@pytest.mark.parametrize("of", [ASKED, ["score"]], ids=["several", "one"])
def test_the_solver_equals_brute_force(case, enumerated, of):
    rules, path, count = case
    count = count if len(of) > 1 else []
    odds = chances(rules, path, of=of, count=count, fractions=True)
    assert (odds.of, odds.counts) == enumerated(rules, path, of, count)
    assert len(odds.of["score"]) > 1


@pytest.mark.slow
def test_floats_and_samples_agree_with_fractions(case, assert_agree):
    rules, path, count = case
    exact = chances(rules, path, of=ASKED, count=count, fractions=True)
    rounded = chances(rules, path, of=ASKED, count=count)
    assert rounded.counts == pytest.approx(exact.counts)
    assert rounded.of == {text: pytest.approx(exact.of[text]) for text in ASKED}
    assert_agree(exact, chances(rules, path, of=ASKED, count=count, sample=2000, seed=1))


def test_both_engines_and_real_play_agree_fight_by_fight(case):
    rules, path, count = case
    assert_engines_agree(ask(scenario_under(rules, path), ASKED, count), fights=60)
