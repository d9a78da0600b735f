"""Each who enters in a scenario: what holds where it says nothing, and what it says amiss."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from houserule.errors import Error, Invalid
from houserule.game import roster
from houserule.game.ruleset import Ruleset
from houserule.ir.types import Entity, innermost
from houserule.names import fold
from houserule.session.controls import Filled, as_filled, controls_of


@dataclass(frozen=True)
class Mistake:
    """The path starts at the field that is at fault, if one is."""

    path: list[str | int]
    message: str


@dataclass
class Entrant:
    """`kept` has the lists that the scenario can only add to, with what they hold without it."""

    id: str
    preset: str
    entity: str = ""
    usual: Filled = field(default_factory=dict)
    kept: Filled = field(default_factory=dict)
    mistakes: list[Mistake] = field(default_factory=list)


def entrants(data: dict[str, Any], rules: Ruleset) -> Iterator[Entrant]:
    for id, fields in (data.get("cast") or {}).items():
        yield _entrant(rules, id, fields or {})
    for event in data.get("events") or ():
        if fold(str(event.get("event"))) == "enter":
            yield _entrant(rules, str(event.get("id")), event)


def _entrant(rules: Ruleset, id: str, written: dict[str, Any]) -> Entrant:
    """A refused field is left out, so that all the others still have their figures."""
    given = {fold(key): value for key, value in written.items()} | {"id": id, "event": "enter"}
    found = Entrant(id, str(given.get("from") or ""))
    while True:
        try:
            declared, ready, _ = roster.with_preset(rules.program, rules.presets, given)
            found.entity, controls = declared.name, controls_of(declared, {})
            found.usual = as_filled(controls, ready)
            # A preset's own words are briefer than the records that they stand for.
            found.usual = as_filled(controls, _entered(rules, given)) | found.usual
            break
        except Error as error:
            path = list(error.path) if isinstance(error, Invalid) else []
            found.mistakes.append(Mistake(path, "; ".join(filter(None, (error.text, error.cure)))))
            if not path or path[0] in ("id", "from") or given.pop(path[0], None) is None:
                return found
    emptied: dict[str, Any] = {each.name: [] for each in controls if each.item}
    with suppress(Error):
        left = as_filled(controls, _entered(rules, given | emptied))
        found.kept = {name: left[name] for name in emptied if left[name]}
    return found


def _entered(rules: Ruleset, event: dict[str, Any]) -> dict[str, Any]:
    """One of a crowd, and alone: whom its fields refer to is for the odds to check."""
    game = rules.start(seed=0)
    declared, _, _ = roster.newcomers(rules, rules.machine.new_world(), event)
    others = [n for n, each in declared.fields.items() if isinstance(innermost(each.type), Entity)]
    left_out = others if "count" in declared.fields else [*others, "count"]
    game.send({key: each for key, each in event.items() if key not in left_out})
    while game.prompt:
        game.answer()
    return dict(next(iter(game.state["entities"].values()), {}))
