"""What the plan editor offers to each of the cast."""

import pytest

RULES = """
track coins: number = 0
entity trader:
    has_stall: flag = no
event day:
    who: trader
rule trade on day when who.has_stall:
    ask stall(who)
rule windfall on day when coins > 1000:
    ask treasure(who)
prompt stall(who: trader) to who:
    "What do you do?"
    default option beg "Hold out a hat"
    option sell "Sell":
        ask price(who)
prompt price(who: trader) to who:
    "For how much?"
    answer sum: number from 8 to 11 = 10
prompt treasure(who: trader) to who:
    "Keep it?"
    answer keeps: flag = yes
"""
MARKET = """
cast: {ann: {has_stall: yes}, bo: {}}
events: [{event: day, who: ann}, {event: day, who: bo}]
"""
TROLLS = """
cast:
  thorin-oak: {from: fighter-6}
  ilsa: {from: wizard-6}
  maeve: {from: cleric-6}
  troll: {from: troll, count: 2}
events: [{event: fight}]
"""


def offered(bench, draft, text):
    found = bench.call("encounter/planning", draft=draft, script={"text": text})["choices"]
    return {
        who: {e["choice"]: [o["words"] or o["option"] for o in e["offers"]] for e in choices}
        for who, choices in found.items()
    }


def test_each_has_its_own_choices_and_those_they_lead_to_and_any_that_is_rare(bench):
    found = offered(bench, {"rules": "./mine.house", "unsaved": {"./mine.house": RULES}}, MARKET)
    assert found["bo"] == {"treasure": ["yes", "no"]}
    assert found["ann"] == {
        "price": ["8", "9", "10", "11"],
        "stall": ["Hold out a hat", "Sell"],
        "treasure": ["yes", "no"],
    }


@pytest.mark.slow
def test_a_creature_is_offered_only_what_it_can_choose(bench):
    found = offered(bench, {"rules": "srd-encounters", "unsaved": {}}, TROLLS)
    assert found["troll"].keys() == {"action", "target"}
    assert found["troll"]["action"] == ["bite", "claw", "dodge"]
    assert sorted(found["troll"]["target"]) == ["ilsa", "maeve", "thorin-oak"]
    assert found["thorin-oak"]["action"] == [
        "action surge", "dodge", "javelin", "longsword", "second wind",
    ]  # fmt: skip
    assert found["ilsa"]["target"] == ["troll"] and "shield" in found["ilsa"]
    assert "potent cantrip" not in found["ilsa"]["action"]
    assert sorted(found["maeve"]["friend"]) == ["ilsa", "maeve", "thorin-oak"]
