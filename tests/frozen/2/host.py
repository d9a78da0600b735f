"""A program that uses what the second release added to the public API."""

import sys
from pathlib import Path

import houserule

here = Path(sys.argv[1])
rules = houserule.load(here / "variant.house", addons=[here / "omens"])
game = rules.start(seed=7)
game.send({"event": "enter", "id": "ilsa", "from": "wizard"})
step = game.send({"event": "ward", "who": "ilsa"})
assert step.lines[0] == "Ward: ilsa"
assert step.players_lines == step.lines
assert game.state["entities"]["ilsa"]["omens"] == 1

scenario = {
    "cast": {"ilsa": {"from": "wizard"}, "rat": {"from": "stirge", "count": 2}},
    "events": [{"event": "volley", "attacker": "ilsa"}],
}
odds = houserule.chances(rules, scenario, of=["alarmed"], given="ilsa.hp > 0")
assert (odds.method, odds.of["alarmed"]) == ("exact", {"true": 1})
print("all held")
