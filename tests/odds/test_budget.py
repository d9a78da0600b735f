"""Which fights are solved, and how much of its budget the solver spends on those that are not."""

import pytest

import houserule
from houserule.odds.asking import ask
from houserule.odds.inquiry import Inquiry, Method
from houserule.scenarios.opening import scenario_under

pytestmark = pytest.mark.slow


def tried(rules, cast, of):
    """The method, and the share of the budget that was used."""
    members = {f"c{at}": {"from": each} for at, each in enumerate(cast.split())}
    turns = [{"event": "auto_turn", "who": each} for each in members]
    events = [{"until": "fight_over", "repeat": turns}, {"event": "fight_ends"}]
    fight = {"cast": members, "events": [{"event": "fight"}] if of == "heroes_win" else events}
    inquiry = Inquiry(ask(scenario_under(houserule.load(rules), fight), of, ()), Method(seed=1))
    steps = []
    list(inquiry.steps(solving=steps.append))
    return inquiry.odds().method, max((each.share for each in steps), default=0)


@pytest.mark.parametrize(
    "fight",
    [
        ("srd-5e", "fighter cleric ranger bandit guard goblin", "c0.status"),
        ("srd-encounters", "fighter-1 goblin", "heroes_win"),
        ("srd-encounters", "fighter-5 goblin", "heroes_win"),
    ],
)
def test_a_fight_within_the_budget_is_solved(fight):
    assert tried(*fight)[0] == "exact"


@pytest.mark.parametrize(
    "fight",
    [
        ("srd-5e", "fighter cleric ranger wizard bandit", "c4.status"),
        ("oh-injury", "fighter cleric bandit goblin", "c0.status"),
        ("srd-encounters", "fighter-5 ogre", "heroes_win"),
        ("srd-encounters", "fighter-3 cleric-3 ogre", "heroes_win"),
    ],
)
def test_a_hopeless_fight_is_sampled_long_before_the_budget_is_spent(fight):
    method, used = tried(*fight)
    assert method == "sampled" and used < 0.4
