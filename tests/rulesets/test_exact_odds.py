"""The chances that the rulesets' manual pages promise, from the shipped files."""

import json

import pytest

FOE = {"max_hp": 13, "ac": 13}


@pytest.fixture
def odds(cli, tmp_path):
    def odds(rules, cast, events, *words):
        path = tmp_path / "fight.json"
        path.write_text(json.dumps({"cast": cast, "events": events}))
        result = cli("odds", rules, path, "--format", "json", *words)
        assert result.status == 0, result.err
        found = json.loads(result.out)
        assert found["method"] == "exact"
        return found

    return odds


def blow(kind):
    return {"event": "attack", "attacker": "a", "target": "b", "blow": kind}


def test_unaided_death_saves_kill_3239_in_8000(odds):
    events = [{"event": "damage", "target": "a", "amount": 12}, {"event": "fight_ends"}]
    found = odds("srd-5e", {"a": {"from": "fighter"}}, events, "--of", "a.status", "--fractions")
    assert found["of"]["a.status"]["dead"] == "3239/8000"


@pytest.mark.parametrize(("kind", "dead"), [("mortal", "11697/20000"), ("merciful", "7239/80000")])
def test_each_table_kills_its_share_of_the_untended(odds, kind, dead):
    cast = {"a": {"from": "fighter"}, "b": FOE | {"hp": 1}}
    events = [blow(kind) | {"hit": True}, {"event": "fight_ends"}]
    found = odds("giving-quarter", cast, events, "--of", "b.status", "--fractions")
    assert found["of"]["b.status"]["dead"] == dead


@pytest.mark.parametrize(("kind", "attacks"), [("mortal", 3.343), ("merciful", 6.679)])
def test_mercy_takes_twice_the_attacks(odds, kind, attacks):
    cast = {"a": {"from": "fighter"}, "b": FOE}
    events = [{"until": "fight_over", "repeat": [blow(kind)]}]
    found = odds("giving-quarter", cast, events, "--of", "b.hp", "--count", "attack")
    assert found["counts"]["attack"] == pytest.approx(attacks, abs=0.0005)


def test_a_duel_is_solved_exactly_and_always_settled(odds, ruleset):
    turns = [{"event": "auto_turn", "who": who} for who in "ab"]
    events = [{"until": "fight_over", "repeat": turns}, {"event": "fight_ends"}]
    cast = {"a": {"from": "fighter"}, "b": {"from": "bandit"}}
    found = odds(ruleset, cast, events, "--of", "a.status")["of"]["a.status"]
    assert set(found) == {"fighting", "stable", "dead"}
    assert sum(found.values()) == pytest.approx(1)


def test_odds_give_a_merciful_archer_her_melee_weapon(odds):
    cast = {"a": {"from": "ranger"}, "b": FOE}
    found = odds("giving-quarter", cast, [blow("merciful") | {"hit": True}], "--of", "b.hp")
    assert list(found["of"]["b.hp"]) == ["6", "7", "8", "9"]
